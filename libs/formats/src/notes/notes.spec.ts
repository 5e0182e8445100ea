import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { perceive } from '@carethread/language';
import type { Entry } from '../entry';
import { CONTEXT, entriesIn, only } from '../hl7/hl7.fixture';
import { UnreadableFileError } from '../reader';
import { LOCKED, pdfOf } from './pdf.fixture';

const CHINA = { locale: 'zh-CN', timeZone: 'Asia/Shanghai' };

/** What the entries assert of the subject, once their notes have been through the language pipeline. */
function factsIn(entries: Entry[]): string[] {
  const situation = {
    ...CONTEXT,
    subject: { ...CONTEXT, kind: 'person' as const },
    recent: [],
    facts: [],
    history: () => [],
  };
  const findings = [
    ...only('record', entries).flatMap((record) => record.findings),
    ...only('note', entries).flatMap(
      ({ text }) => perceive(text, { ...situation, speaker: { role: 'clinician' } }).findings,
    ),
  ];
  const facts = findings.flatMap((finding) => {
    if (finding.mood !== 'asserted' || finding.other) return [];
    if (finding.kind === 'allergy') return `allergy ${finding.substance.key}`;
    if (finding.kind === 'no-allergies') return `no allergies: ${finding.scope}`;
    if (finding.kind === 'medication') return `${finding.change} ${finding.drug.key}`;
    if (finding.kind === 'reading') return `${finding.metric} ${finding.value}`;
    return finding.kind === 'condition' ? finding.condition.key : [];
  });
  return [...facts, ...only('reading', entries).map(({ metric, value }) => `${metric} ${value}`)].sort();
}

const LETTER = `Willow Lane Surgery
14 March 2025

Patient: Nia Okoro    DOB: 23/04/1970    MRN: 448812

I reviewed her today. She has asthma, and on direct questioning there was no
history of epilepsy.

ALLERGIES
- Penicillin (rash), latex
- Codeine - vomiting

Current medications:
1. Montelukast 10 mg
   at night
2. Ramipril 5 mg daily

Stopped medications: ibuprofen

Family history:
Type 2 diabetes

Gout

Results
Test          Previous    Result    Units     Reference range
HbA1c         7.9         6.1       %         4.0-5.6
Potassium     3.9         4.4       mmol/L    3.5 - 5.1

Next visit: 20 June 2025
`;

const CHECK_UP = [
  ['青禾健康体检报告'],
  ['姓名：林小满', '性别：女', '体检日期：2025年4月8日'],
  ['过敏史：否认药物过敏史'],
  ['既往史：高血压'],
  ['家族史：糖尿病、冠心病'],
  ['生化检查'],
  ['项目名称', '结果', '单位', '参考范围'],
  ['空腹血糖', '6.5↑', 'mmol/L', '3.9-6.1'],
  ['体重', '61.5', 'kg'],
  ['血压', '138/86', 'mmHg'],
  ['尿常规'],
  ['葡萄糖', '阴性'],
  ['总检结论：轻度脂肪肝。'],
];
const CHECK_UP_FACTS = [
  'diastolic 86',
  'fatty-liver',
  'glucose 117.104',
  'hypertension',
  'no allergies: drug',
  'systolic 138',
  'weight 61.5',
];

describe('a document', () => {
  it.each([
    'Discharge medications:\nNew\n- Apixaban 5 mg twice daily\nStop\n- Aspirin 75 mg\nContinue:\n- Ramipril 5 mg',
    'START taking these medications\nApixaban 5 mg\nSTOP taking these medications\nAspirin\nCONTINUE these medications which have NOT CHANGED\nRamipril 5 mg',
    '出院带药：\n新增：阿哌沙班 5mg\n停用：阿司匹林\n继续：雷米普利 5mg',
  ])('reads each part of a list of medications as its subheading says (%#)', async (text) => {
    expect(factsIn(await entriesIn(text))).toEqual(['stopped aspirin', 'taking apixaban', 'taking ramipril']);
  });

  it('that is FHIR inside other text is refused, and not read as a note', async () => {
    const fenced = '```json\n{\n  "resourceType": "Patient"\n}\n```';
    await expect(entriesIn(fenced)).rejects.toThrow(/holds FHIR, but other text comes first/);
  });

  it('that is a letter gives its lists and results, and neither its family history nor its letterhead', async () => {
    const entries = await entriesIn(LETTER);
    expect(factsIn(entries)).toEqual([
      'allergy codeine',
      'allergy latex',
      'allergy penicillin',
      'asthma',
      'hba1c 6.1',
      'potassium 4.4',
      'stopped ibuprofen',
      'taking montelukast',
      'taking ramipril',
    ]);
    expect(only('patient', entries)).toMatchObject([{ birthDate: '1970-04-23' }]);
    expect(JSON.stringify(entries)).not.toMatch(/Okoro|448812/);
  });

  it.each<[string, string | Uint8Array]>([
    ['aligned text', CHECK_UP.map((row) => row.join('    ')).join('\r\n')],
    ['single spaces', CHECK_UP.map((row) => row.join(' ')).join('\n')],
    ['GBK with tabs', iconv.encode(CHECK_UP.map((row) => row.join('\t')).join('\n'), 'gbk')],
    ['a PDF', pdfOf(CHECK_UP)],
  ])('that is a check-up report reads right as %s', async (_, content) => {
    const entries = await entriesIn(content, CHINA);
    expect(factsIn(entries)).toEqual(CHECK_UP_FACTS);
    expect(only('reading', entries)[0]?.effectiveAt).toBe('2025-04-08T04:00:00.000Z');
    expect(JSON.stringify(entries)).not.toContain('林小满');
  });

  it.each([
    ['Allergies: NKDA', ['no allergies: drug']],
    ['Allergies: none\nMedications: none', ['no allergies: all']],
    ['Allergies: not recorded\nShe has gout.', ['gout']],
    ['PMH: gout. FH: asthma. Allergies: sulfa.', ['allergy sulfa', 'gout']],
    [
      '过敏史：青霉素、磺胺\n目前用药：二甲双胍 0.5g 每日两次',
      ['allergy penicillin', 'allergy sulfa', 'taking metformin'],
    ],
    ['Glucose 112 mg/dL (70-99) H\nVitals: BP 132/84', ['diastolic 84', 'glucose 112', 'systolic 132']],
    ['Medications\nDrug      Dose     Frequency\nDigoxin   125 mcg   daily', ['taking digoxin']],
  ])('reads %j', async (text, facts) => {
    expect(factsIn(await entriesIn(text))).toEqual(facts);
  });

  it.each([
    ['DOB: 1970-01-02\nPrinted: 2025-05-09\nCollected: May 3, 2025', 'en-US', '2025-05-03', false],
    ['Date: 03/04/2025', 'en-GB', '2025-04-03', true],
    ['Date: 03/04/2025', 'en-US', '2025-03-04', true],
    ['Date: 03/04/2025\nDOB: 25/12/1960', 'en-US', '2025-04-03', false],
    ['Next visit: 2025-10-01', 'en-US', '2025-09-01', true],
  ])('headed %j in %s is dated %s', async (head, locale, day, warns) => {
    const entries = await entriesIn(`${head}\nShe has gout.`, { locale });
    expect([only('note', entries)[0]?.at.slice(0, 10), only('warning', entries).length > 0]).toEqual([day, warns]);
  });
});

it.each<[string | Uint8Array, RegExp]>([
  [pdfOf([]), /no text layer/],
  [pdfOf([['Gout']], LOCKED), /encrypted/],
  [pdfOf([['Gout']]).subarray(0, 400), /cut short/],
  ['{"resourceTy', /JSON/],
  ['<inventory><item>', /XML/],
  ['alpha,beta\n1,2\n3', /table|column/i],
  [Buffer.from(Array.from({ length: 900 }, (_, at) => (at * 37) % 256)), /binary|not recognised/],
])('refuses by its cause what is no note (%#)', async (content, cause) => {
  await expect(entriesIn(content)).rejects.toThrow(cause);
});

it('reads or refuses any damaged letter', async () => {
  const junk = fc.constantFrom('', '\n', ':', '\t', '  ', '(', '31/31/99', '项目 结果\n', 'Allergies:', '\0');
  const edits = fc.array(fc.tuple(fc.nat(LETTER.length), fc.nat(30), junk), { maxLength: 8 });
  const property = fc.asyncProperty(edits, async (list) => {
    const damaged = list.reduce((text, [at, length, put]) => text.slice(0, at) + put + text.slice(at + length), LETTER);
    await entriesIn(damaged).catch((error: unknown) => expect(error).toBeInstanceOf(UnreadableFileError));
  });
  await fc.assert(property, { seed: 7, numRuns: 60 });
});
