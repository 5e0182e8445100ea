import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { lines, read, workbookOf } from '../files.fixture';

const AT = '2025-05-19T20:05';

describe('layouts', () => {
  it.each([
    ['Date,Time,SYS,DIA,Pulse', '2025-05-19,8:05 PM,131,84,66'],
    ['Datum;Uhrzeit;Blutdruck (mmHg);Puls', '19.05.2025;20:05;131/84;66'],
    ['Date et heure\tPression systolique\tPression diastolique\tPouls', '19 mai 2025 20h05\t131\t84\t66'],
    ['Fecha,Hora,Presión arterial,Pulso', '19/05/2025,8:05 p. m.,131 / 84 mmHg,66 bpm'],
    ['测量时间,高压（mmHg）,低压（mmHg）,心率(次/分)', '2025年5月19日 下午8:05,131,84,66'],
    ['測定日,最高血圧(mmHg),最低血圧(mmHg),脈拍(bpm),室温(°C)', '2025/05/19 20:05,131,84,66,35'],
    ['血压时间,血压,心率', '2025-05-19 20:05,131/84,66'],
    ['BP Date,BP Time,SYS,DIA,Pulse', '2025-05-19,20:05,131,84,66'],
    ['measured_at,bp', '1747685100,131/84/66'],
    ['Date,Time,Systolic (mmHg),Diastolic (mmHg),Pulse (bpm),Pulse pressure', '"May 19, 2025",08:05 pm,131,84,66,47'],
    ['Measurement Date,Time Zone,SYS,DIA,HR,Room temperature (°C)', '2025/05/20 05:05,Asia/Tokyo,131,84,66,33'],
  ])('reads %s', async (header, row) => {
    const { readings } = await read(lines(header, row));
    expect(readings).toEqual([`systolic 131 ${AT}`, `diastolic 84 ${AT}`, `heart-rate 66 ${AT}`]);
  });

  it('reads a long table, and counts the kinds that it does not keep', async () => {
    const rows = ['Weight,176,lb', 'Fasting glucose,5.5,mmol/L', 'Mood,4,', 'Mood,3,', 'LDL cholesterol,<70,mg/dL'];
    const file = await read(lines('Date,Type,Value,Unit', ...rows.map((row) => `2025-05-19,${row}`)));
    expect(file.readings).toEqual(['weight 79.83 2025-05-19', 'glucose 99.09 2025-05-19', 'ldl <70 2025-05-19']);
    expect(file.entries[1]).toMatchObject({ context: 'fasting', original: { value: 5.5, unit: 'mmol/L' } });
    expect(file.skipped).toMatchObject([{ place: 'line 4', count: 2 }]);
  });

  it('passes over titles, blank rows and repeated headers, and takes units from a second row', async () => {
    const file = lines(
      'sep=;',
      'My log, May',
      '',
      'Date;Weight',
      ';kg',
      '2025-05-19;"80,5"',
      ';',
      'Date;Weight',
      '2025-05-20;80,25',
    );
    expect(await read(file)).toMatchObject({
      readings: ['weight 80.5 2025-05-19', 'weight 80.25 2025-05-20'],
      skipped: [],
    });
  });

  it('follows a mapping, and names a column that it lacks', async () => {
    const file = lines('d,t,x', '2025-05-19,20:05,6.0');
    const columns = [{ column: 'x', metric: 'glucose', unit: 'mmol/L' }];
    expect((await read(file, { mapping: { time: 'd', clock: 't', columns } })).readings).toEqual([
      `glucose 108.1 ${AT}`,
    ]);
    await expect(read(file, { mapping: { time: 'when', columns } })).rejects.toThrow(/names "when".*"d", "t", "x"/);
  });

  it('reads the sheets of a workbook, with date cells', async () => {
    const file = await read(
      workbookOf({
        About: [['Kept by me']],
        Scale: [
          ['Date', 'Time', 'Weight (kg)'],
          [{ days: 45796 }, { days: 0.836805555 }, 80.125],
        ],
        Meter: [['Log'], ['时间', '血糖 mmol/L'], [{ days: 45796.836805555 }, 6]],
      }),
    );
    expect(file).toMatchObject({ format: 'spreadsheet', readings: [`weight 80.13 ${AT}`, `glucose 108.1 ${AT}`] });
    await expect(read(workbookOf({ Far: [['Date', 'Steps']] }, 900_000_000))).rejects.toThrow(/limit of \d+ cells/);
  });

  it.each([
    ['gbk', '日期,体重(kg)'],
    ['utf-16le', '\ufeff日期,体重(kg)'],
    ['utf-16be', 'Date,Weight (kg)'],
    ['windows-1252', 'Gerätezeitstempel,Körpergewicht (kg)'],
    ['utf-8', '\ufeffDate,Weight (kg)'],
  ])('decodes %s', async (encoding, header) => {
    expect((await read(iconv.encode(lines(header, '2025-05-19,80'), encoding))).readings).toEqual([
      'weight 80 2025-05-19',
    ]);
  });
});

describe('values', () => {
  it.each([
    ['Steps', '"12,345"', 'steps 12345'],
    ['Schritte', '12.345', 'steps 12345'],
    ['Steps', '12 345', 'steps 12345'],
    ['weight_kg', '"80,250"', 'weight 80.25'],
    ['Weight', '11 st 4 lb', 'weight 71.67'],
    ['体重（斤）', '１５０', 'weight 75'],
    ['Glucose,Glucose Unit', '22,mmol/L', 'glucose 396.35'],
    ['Sleep', '7:30', 'sleep 7.5'],
    ['睡眠时长', '7小时30分钟', 'sleep 7.5'],
    ['Minutes Asleep', '450', 'sleep 7.5'],
    ['SpO2', '0.97', 'spo2 97'],
    ['Temperature', '98.6', 'temperature 37'],
    ['Glucose (mg/dL)', 'HI', 'glucose >400'],
  ])('reads %s: %s', async (heading, cell, reading) => {
    expect((await read(lines(`Date,${heading}`, `2025-05-19,${cell}`))).readings).toEqual([`${reading} 2025-05-19`]);
  });

  it('takes a missing unit from the locale only with a warning', async () => {
    const file = lines('Date,Weight', '2025-05-19,120');
    expect(await read(file, { locale: 'en-US' })).toMatchObject({
      readings: ['weight 54.43 2025-05-19'],
      warnings: [expect.stringContaining('lb as usual in en-US')],
    });
    await expect(read(file, { locale: 'zh-CN' })).rejects.toThrow(/kg or 斤/);
  });

  it.each([
    ['Glucose (mg/dL)', 190, 48],
    ['Steps', 9400, 310],
  ])('takes a real fall in the last cell of a file: %s', async (heading, first, last) => {
    expect((await read(`Date,${heading}\n2025-05-19,${first}\n2025-05-20,${last}`)).readings).toHaveLength(2);
  });

  it('takes one glucose value from a LibreView record', async () => {
    const header = 'Device Timestamp,Record Type,Historic Glucose mg/dL,Other Sensor Glucose mg/dL';
    expect((await read(lines(header, '2025-05-19 20:05,0,112,87'))).readings).toEqual([`glucose 112 ${AT}`]);
  });

  it('names each row that it skips', async () => {
    const rows = [
      '2025-05-19,80',
      '2025-02-30,80',
      '2025-05-20,heavy',
      '2025-05-21,8000',
      '2025-05-22,80,5',
      '2025-05-23,81',
    ];
    const { readings, skipped } = await read(lines('Date,Weight (kg)', ...rows));
    expect(readings).toHaveLength(2);
    expect(skipped.map(({ place }) => place)).toEqual(['line 3', 'line 4', 'line 5', 'line 6']);
  });
});

describe('dates', () => {
  const days = async (dates: string[], options = {}) => {
    const file = await read(lines('Date,Pulse', ...dates.map((date) => `${date},60`)), options);
    return [file.readings[0]?.slice(14, 24), file.warnings.length];
  };

  it.each([
    ['a later row', ['03/04/2025', '13/04/2025'], { locale: 'en-US' }, ['2025-04-03', 0]],
    ['a run across midnight', ['03/04/2025 23:55', '04/04/2025 00:00'], { locale: 'en-US' }, ['2025-04-03', 0]],
    ['full stops', ['03.04.25'], { locale: 'en-US' }, ['2025-04-03', 0]],
    ['the option', ['03/04/2025'], { locale: 'en-GB', dateOrder: 'mdy' }, ['2025-03-04', 0]],
    ['the locale, with a warning', ['03/04/25'], { locale: 'en-GB' }, ['2025-04-03', 1]],
  ])('settles the order by %s', async (_, dates, options, expected) => {
    expect(await days(dates, options)).toEqual(expected);
  });

  it('settles the order of a date that stands beside a full time', async () => {
    const file = lines('Date,Start,Sleep (h)', '05/02/2025,1746136800,7', '05/13/2025,1747087200,8');
    expect((await read(file, { locale: 'en-GB' })).readings).toEqual(['sleep 7 2025-05-02', 'sleep 8 2025-05-13']);
  });

  it.each([
    ['oldest first', (rows: string[]) => rows],
    ['newest first', (rows: string[]) => rows.toReversed()],
  ])('keeps both passes of the repeated hour, %s', async (_, arrange) => {
    const rows = ['01:40,60', '02:10,61', '02:40,62', '02:09,63', '02:40,64', '03:10,65'].map(
      (row) => `2025-10-26 ${row}`,
    );
    const { readings } = await read(lines('Time,Pulse', ...arrange(rows)), { timeZone: 'Europe/Paris' });
    expect(readings.sort().map((each) => each.slice(-5))).toEqual([
      '23:40',
      '00:10',
      '00:40',
      '01:09',
      '01:40',
      '02:10',
    ]);
  });
});

it.each([
  ['Date,Pulse\n03/04/2025,60\n', /"03\/04\/2025" \(line 2\) is ambiguous.*dateOrder/],
  ['Date,Pulse\n13/04/2025,60\n04/14/2025,60\n', /different orders/],
  ['Date,Glucose\n2025-05-19,27\n', /no unit.*mg\/dL or mmol\/L/],
  ['Date,Ferritin (ng/mL)\n2025-05-19,1.234\n', /"1.234" \(line 2\) is ambiguous/],
  ['Date,SYS,DIA\n2025-05-19,120,80\n2025-05-20,12', /truncated: line 3/],
  ['Date,Weight (kg)\n2025-05-19,74.2\n2025-05-20,7', /line 3 seems to stop inside the number "7"/],
  ['Date,Weight (kg)\n2025-05-19,74.', /truncated/],
  ['Date,Pulse\n2025-05-19,"6', /truncated/],
  ['Date,Patient,Pulse\n2025-05-19,A,60\n2025-05-19,B,70\n', /more than one person/],
  ['Date,Pulse\n', /empty of readings/],
  ['Date,Pulse\nsoon,60\n', /line 2: "soon" is not a date/],
  ['Pulse date,Pulse,Weight date,Weight (kg)\n2025-05-19,60,2025-04-02,71\n', /not recognised.*mapping/],
  ['part,bin\nbolt,4\nnut,5\n', /"part", "bin" are not recognised.*mapping/],
])('refuses %j', async (file, cause) => {
  await expect(read(file)).rejects.toThrow(cause);
});
