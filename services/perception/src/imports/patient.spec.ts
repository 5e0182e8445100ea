import { describe, expect, it } from 'vitest';
import { admitPatient, Roll } from './patient';
import type { Knowledge, Patient } from './patient';

const ids = (...pairs: string[]) =>
  pairs.map((pair) => ({ authority: pair.split('|')[0] ?? '', value: pair.split('|')[1] ?? '' }));
const digest = (value: string) => `digest of ${value}`;
const [BORN, OTHERWISE] = ['1961-03-04', '1987-11-30'];

function verdict(patient: Patient, subject: Knowledge['subject'], earlier?: Patient): string {
  const adopted = earlier ? admitPatient(earlier, { subject, adopted: [], digest }).adopts : [];
  try {
    return admitPatient(patient, { subject, adopted, digest }).warning ? 'warned' : 'taken';
  } catch (error) {
    expect((error as Error).message).toMatch(/^The file is about another patient: /);
    return 'refused';
  }
}

describe('whose file it is', () => {
  it.each<[string, Patient, Knowledge['subject'], string]>([
    ['a subject of whom nothing is known', { identifiers: ids('elm|1') }, {}, 'taken'],
    ['one identifier in common', { identifiers: ids('oak|9', 'ELM|a1') }, { identifiers: ids('elm|A1') }, 'taken'],
    ['an OID as a URN', { identifiers: ids('urn:oid:1.2.3|7') }, { identifiers: ids('1.2.3|7') }, 'taken'],
    [
      'another number',
      { identifiers: ids('elm|2'), birthDate: BORN },
      { identifiers: ids('elm|1'), birthDate: BORN },
      'refused',
    ],
    ['the same number from elsewhere', { identifiers: ids('oak|1') }, { identifiers: ids('elm|1') }, 'refused'],
    [
      'only a birth date in common',
      { identifiers: ids('oak|5'), birthDate: BORN },
      { identifiers: ids('elm|1'), birthDate: BORN },
      'warned',
    ],
    ['another birth date', { identifiers: [], birthDate: OTHERWISE }, { birthDate: BORN }, 'refused'],
    [
      'the number, with a slip in the date',
      { identifiers: ids('elm|1'), birthDate: OTHERWISE },
      { identifiers: ids('elm|1'), birthDate: BORN },
      'warned',
    ],
    ['a year of birth alone', { identifiers: [], birthDate: '1961' }, { birthDate: BORN }, 'taken'],
    ['nobody in particular', { identifiers: [] }, { identifiers: ids('elm|1') }, 'taken'],
  ])('%s', (_, patient, subject, expected) => {
    expect(verdict(patient, subject)).toBe(expected);
  });

  it.each<[Patient, string]>([
    [{ identifiers: ids('elm|1') }, 'taken'],
    [{ identifiers: ids('elm|2') }, 'refused'],
    [{ identifiers: ids('oak|2'), birthDate: OTHERWISE }, 'refused'],
    [{ identifiers: ids('oak|2') }, 'warned'],
  ])('holds %j against the first file of a subject with no identifiers', (patient, expected) => {
    expect(verdict(patient, {}, { identifiers: ids('elm|1'), birthDate: BORN })).toBe(expected);
  });
});

describe('the patients of a file', () => {
  function rollOf(...patients: string[][]): Roll {
    const roll = new Roll();
    for (const [index, pairs] of patients.entries()) {
      roll.name({ type: 'patient', key: String(index), identifiers: ids(...pairs) });
      roll.noteEntry();
    }
    return roll;
  }

  it('are one when their identifiers, or a merge, link them', () => {
    expect(rollOf(['elm|1'], ['oak|2'], ['elm|1', 'oak|2']).only()?.identifiers).toHaveLength(2);
    const merged = rollOf(['elm|1'], ['elm|2']);
    expect(() => merged.only()).toThrow(/more than one patient/);
    merged.merge({ type: 'merge', survivor: ids('elm|1'), merged: ids('elm|2') });
    expect(merged.only()?.identifiers).toHaveLength(2);
  });

  it('do not include someone who is only named', () => {
    const roll = rollOf(['elm|1']);
    roll.name({ type: 'patient', key: 'mother', identifiers: ids('elm|2') });
    expect(roll.only()?.identifiers).toEqual(ids('elm|1'));
  });
});
