import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { appleExport, appleRecord, lines, read, zipOf } from '../files.fixture';
import { countedOnce } from '../overlap';

describe('Apple Health', () => {
  it('converts units, and counts a correlation and its records once', async () => {
    const pressure = appleRecord('BloodPressureSystolic', 128, 'mmHg', '07:00');
    const { readings } = await read(
      appleExport(
        appleRecord('BloodGlucose', 6, 'mmol&lt;180.1558800000541&gt;/L', '07:00'),
        appleRecord('OxygenSaturation', 0.96, '%', '07:00'),
        appleRecord('BodyTemperature', 100.4, 'degF', '07:00'),
        pressure,
        `<Correlation>${pressure}</Correlation>`,
      ),
    );
    expect(readings).toEqual(
      ['glucose 108.1', 'spo2 96', 'temperature 38', 'systolic 128'].map((each) => `${each} 2025-05-09T07:00`),
    );
  });

  it('reads past a broken DTD and a repeated attribute', async () => {
    const dtd = "<!DOCTYPE HealthData [\n<!ATTLIST Me a CDATA #IMPLIED\n<!-- it's <odd> -->\n>\n>\n]>\n";
    const file =
      dtd +
      appleExport('<WorkoutStatistics startDate="a" startDate="b"/>', appleRecord('BodyMass', 150, 'lb', '07:00'));
    expect((await read(file)).readings).toEqual(['weight 68.04 2025-05-09T07:00']);
  });

  it.each([
    ['the same walk', [[2000, '08:00', '08:20']], [[2040, '08:00', '08:20']], 2040],
    ['the same walk, a little apart', [[2000, '08:02', '08:22']], [[2040, '08:00', '08:20']], 2040],
    [
      'the same walk, cut differently',
      [[2050, '08:00', '08:20']],
      [
        [1500, '08:00', '08:10'],
        [500, '08:10', '08:20'],
      ],
      2050,
    ],
    ['a walk inside an idle hour', [[2000, '08:00', '09:00']], [[2040, '08:00', '08:20']], 2040],
    ['different walks', [[2000, '08:00', '08:20']], [[900, '12:00', '12:10']], 2900],
    ['a walk that one carried on', [[2000, '08:00', '08:20']], [[3000, '08:10', '08:40']], 4000],
  ] as const)('counts a phone and a watch on %s', async (_, phone, watch, steps) => {
    const records = Object.entries({ phone, watch }).flatMap(([source, walks]) =>
      walks.map(([count, start, end]) => appleRecord('StepCount', count, 'count', start, end, source)),
    );
    expect((await read(appleExport(...records))).entries).toMatchObject([
      { metric: 'steps', value: steps, dayTotal: true },
    ]);
  });

  it('never counts more for a second device that saw just the same', () => {
    const walks = fc.array(fc.tuple(fc.nat(50), fc.integer({ min: 1, max: 20 }), fc.nat(999)));
    fc.assert(
      fc.property(walks, (all) => {
        const of = (source: number) =>
          all.map(([start, length, amount]) => ({ start, end: start + length, amount, source }));
        expect(countedOnce([...of(0), ...of(1)])).toBeCloseTo(countedOnce(of(0)));
      }),
      { seed: 1 },
    );
  });

  it('adds up the stages of a night on the day of waking, without time in bed or awake', async () => {
    const stage = (name: string, start: string, end: string, source?: string) =>
      appleRecord('SleepAnalysis', `HKCategoryValueSleepAnalysis${name}`, '', start, end, source);
    const file = appleExport(
      stage('InBed', '2025-05-08 22:00', '07:00', 'Phone'),
      stage('AsleepCore', '2025-05-08 22:30', '2025-05-08 23:30'),
      stage('Awake', '2025-05-08 23:30', '00:00'),
      stage('AsleepDeep', '00:00', '06:00'),
      stage('AsleepUnspecified', '01:00', '05:00', 'Ring'),
    );
    expect((await read(file)).readings).toEqual(['sleep 7 2025-05-09']);
  });
});

describe('glucose sensors', () => {
  it("keeps Clarity's Low and High at the sensor's bounds, and no alert setting", async () => {
    const file = await read(
      lines(
        'Index,Timestamp (YYYY-MM-DDThh:mm:ss),Event Type,Glucose Value (mg/dL),Glucose Rate of Change (mg/dL/min),Transmitter ID',
        '1,,Alert,250,,',
        '2,2025-05-09T01:00:00,EGV,Low,,T',
        '3,2025-05-09T09:00:00,EGV,High,30,T',
        '4,2025-05-09T10:00:00,Calibration,190,,T',
      ),
    );
    expect(file).toMatchObject({
      format: 'dexcom-clarity',
      readings: ['glucose <40 2025-05-09T01:00', 'glucose >400 2025-05-09T09:00', 'glucose 190 2025-05-09T10:00'],
      skipped: [{ place: 'line 2' }],
    });
  });

  it.each([
    [
      'Device,Device Timestamp,Record Type,Historic Glucose mg/dL,Scan Glucose mg/dL',
      '05-20-2025',
      '05-09-2025 01:00 PM',
    ],
    [
      "Appareil,Horodatage de l'appareil,Type d'enregistrement,Historique de la glycémie mg/dL,Numérisation de la glycémie mg/dL",
      '20-05-2025',
      '09-05-2025 13:00',
    ],
  ])("takes LibreView's date order from its title: %s", async (header, made, time) => {
    const file = await read(
      lines(`Export,Made,${made} 09:00 UTC`, header, `Libre,${time},0,110,`, `Libre,${time},1,,HI`),
    );
    expect(file).toMatchObject({
      format: 'libreview',
      readings: ['glucose 110 2025-05-09T13:00', 'glucose >500 2025-05-09T13:00'],
    });
  });

  it("reads Glooko's sensor and meter, but not what was typed into the pump", async () => {
    const member = (heading: string, value: number) =>
      lines('Name:A B,Date Range:2025-05-01 - 2025-05-09', `Timestamp,${heading}`, `2025-05-09 08:00,${value}`);
    const file = zipOf({
      'cgm.csv': member('CGM Glucose Value (mg/dl)', 2001),
      'bg.csv': member('Glucose Value (mg/dl)', 420),
      'bolus.csv': member('Blood Glucose Input (mg/dl)', 300),
    });
    expect(await read(file)).toMatchObject({
      format: 'glooko',
      readings: ['glucose >400 2025-05-09T08:00', 'glucose 420 2025-05-09T08:00'],
      warnings: [expect.stringContaining('bolus.csv')],
    });
  });
});

describe('Huawei and Xiaomi', () => {
  const MORNING = Date.UTC(2025, 4, 9, 6);
  const HOUR = 3_600_000;

  it("reads Huawei's sample points", async () => {
    const point = (key: string, value: object | string, hoursBefore = 0) => ({
      samplePoints: [
        { key, value: value && JSON.stringify(value), startTime: MORNING - hoursBefore * HOUR, endTime: MORNING },
      ],
    });
    const file = JSON.stringify([
      point('BLOOD_OXYGEN_SATURATION', { avgSaturation: 95 }),
      point('BLOODPRESSURE', { BLOOD_PRESSURE_SYSTOLIC: 125, BLOOD_PRESSURE_DIASTOLIC: 81 }),
      point('PROFESSIONAL_SLEEP_DEEP', '', 7),
      point('PROFESSIONAL_SLEEP_WAKE', '', 9),
    ]);
    const measured = ['spo2 95', 'systolic 125', 'diastolic 81'].map((each) => `${each} 2025-05-09T06:00`);
    expect((await read(file)).readings).toEqual([...measured, 'sleep 7 2025-05-09']);
    await expect(read(file.slice(0, -1))).rejects.toThrow(/truncated/);
    await expect(read(file.slice(0, -40))).rejects.toThrow(/truncated or malformed in record 4/);
  });

  it('adds up a day of Huawei steps that is spread over files, and repeated', async () => {
    const minute = (startTime: number, steps: number) =>
      JSON.stringify([
        { sportDataUserData: [{ startTime, endTime: startTime + 60_000, sportBasicInfos: [{ steps }] }] },
      ]);
    const file = zipOf({
      'a.json': minute(MORNING, 30),
      'b.json': minute(MORNING + HOUR, 50),
      'c.json': minute(MORNING, 30),
    });
    expect((await read(file)).readings).toEqual(['steps 80 2025-05-09']);
  });

  it("reads Zepp's files, and does not add the minutes to the day's total", async () => {
    const file = zipOf({
      'ACTIVITY.csv': lines('date,steps,distance,runDistance,calories', '2025-05-09,500,400,0,20'),
      'ACTIVITY_MINUTE.csv': lines(
        'date,time,steps',
        '2025-05-09,08:00,90',
        '2025-05-09,08:01,95',
        '2025-05-10,08:01,7',
      ),
      'BODY.csv': lines('time,weight,height,bmi,fatRate', '2025-05-09 06:00:00+0000,101.5,0,null,null'),
      'HEARTRATE_AUTO.csv': lines('date,time,heartRate', '2025-05-09,08:00,77'),
      'SLEEP.csv': lines(
        'date,deepSleepTime,shallowSleepTime,wakeTime,start,stop,REMTime,naps',
        '2025-05-09,90,270,15,2025-05-08 22:00:00+0000,2025-05-09 05:15:00+0000,60,[{"a":1,"b":2}]',
      ),
    });
    expect(await read(file, { locale: 'en-US' })).toMatchObject({
      format: 'zepp',
      readings: [
        'weight 101.5 2025-05-09T06:00',
        'heart-rate 77 2025-05-09T08:00',
        'steps 500 2025-05-09',
        'steps 7 2025-05-10',
        'sleep 7 2025-05-09',
      ],
    });
  });

  it('knows Mi Fitness with its columns in another order', async () => {
    const file = lines('UpdateTime,Value,Time,Key,Sid,Uid', `1,"{""bpm"":58}",${MORNING / 1000},heart_rate,band,1`);
    expect(await read(file)).toMatchObject({
      format: 'mi-fitness',
      readings: [expect.stringContaining('heart-rate 58')],
    });
  });

  it("reads Mi Fitness's JSON values", async () => {
    const seconds = MORNING / 1000;
    const row = (key: string, value: object, source = 'band') =>
      `1,${source},${key},${seconds},"${JSON.stringify(value).replaceAll('"', '""')}",1`;
    const file = lines(
      'Uid,Sid,Key,Time,Value,UpdateTime',
      row('heart_rate', { bpm: 58 }),
      row('steps', { steps: 40 }),
      row('steps', { steps: 38 }, 'phone'),
      row('sleep', { bedtime: seconds - 28_800, wake_up_time: seconds, duration: 450 }),
      row('stress', { stress: 20 }),
    );
    expect(await read(file)).toMatchObject({
      format: 'mi-fitness',
      readings: ['heart-rate 58 2025-05-09T06:00', 'steps 40 2025-05-09', 'sleep 7.5 2025-05-09'],
      skipped: [{ reason: 'Not kept: stress.' }],
    });
  });
});
