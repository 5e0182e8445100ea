import { describe, expect, it } from 'vitest';
import { answerQuestion, type LookupProcedure, reviseLookups } from '.';
import { about, DRUGS, PHARMACY, table, verified } from './pharmacy.fixture';

const NEW = DRUGS[34]!;
const LAST = DRUGS[35]!;
const partnerOf = (at: number) => DRUGS[(at + 18) % 36]!;

function taught(pairs: string[][], references = PHARMACY) {
  const cases = verified(pairs);
  const { procedure, evidence } = reviseLookups(cases, references);
  const stored = JSON.parse(JSON.stringify(procedure)) as LookupProcedure;
  return { cases, procedure, evidence, ask: (question: string) => answerQuestion(stored, cases, references, question) };
}

describe('look-ups learned from verified cases', () => {
  const { ask, evidence, procedure, cases } = taught([
    ...about(({ brand, name }) => [`What is the generic name of ${brand}?`, name]),
    ...about(({ brand, name }) => [`${brand}的通用名是什么？`, name], 6),
    ...about(({ name, brand, shelf }, at) => [`On which shelf is ${at % 3 ? name : brand} kept?`, `S${shelf}`]),
    ...about(({ name, status }) => [`Does ${name} need a prescription?`, status === 'open' ? 'no' : 'yes']),
    ...about(({ name, maker }) => [`Who makes ${name}?`, maker]),
    ...about(({ name, country }) => [`Which country does ${name} come from?`, country]),
    ...about(({ illness, name }, at) => [`Which drugs treat ${illness}?`, `${name}; ${partnerOf(at).name}`]),
    ...about(({ illness, code }, at) => [`Codes to order for ${illness}`, `${code} + ${partnerOf(at).code}`]),
    ...about(({ name }, at) => [`What was the first batch of ${name}?`, `batch ${at * 37}`]),
  ]);

  it.each([
    ['one of several values in a cell', `What is the generic name of ${NEW.brand} Forte?`, NEW.name],
    ['any case and spacing', `what is the  GENERIC name of "${NEW.brand.toUpperCase()}"`, NEW.name],
    ['a Chinese wording, in traditional characters', `${NEW.brand}的通用名是什麼`, NEW.name],
    ['a prefix', `On which shelf is ${NEW.name} kept?`, `S${NEW.shelf}`],
    ['falling through to a brand', 'On which shelf is Oldex kept?', 'S99'],
    ['a name before a brand', `On which shelf is ${LAST.name} kept?`, `S${LAST.shelf}`],
    ['a mapped value', `Does ${NEW.name} need a prescription?`, 'yes'],
    ['another mapped value', `Does ${LAST.name} need a prescription?`, 'no'],
    ['two hops', `Who makes ${NEW.name}?`, NEW.maker],
    ['three hops', `Which country does ${NEW.name} come from?`, NEW.country],
    ['a list', `Which drugs treat ${NEW.illness}?`, `${partnerOf(34).name}; ${NEW.name}`],
    ['a list through a join', `Codes to order for ${NEW.illness}`, `${partnerOf(34).code} + ${NEW.code}`],
    ['a rewording', `Please tell me the manufacturer of ${NEW.name}`, NEW.maker],
    ['a translation', `${NEW.name}来自哪个国家？`, NEW.country],
  ])('answers with %s', (_, question, answer) => {
    expect(ask(question)).toMatchObject({ answer, basis: 'lookup' });
  });

  it.each([
    ['an unknown key', 'Who makes nothingol?'],
    ['a kind that no table answers', `What was the first batch of ${NEW.name}?`],
    ['a kind that was never verified', `How heavy is ${NEW.name}?`],
    ['a negated kind', `Who never makes ${NEW.name}?`],
    ['a key with words that change it', `Who makes counterfeit ${NEW.name}?`],
    ['no words', '?!'],
    ['a very long question', 'drug '.repeat(6000)],
  ])('abstains on %s', (_, question) => {
    expect(ask(question)).toMatchObject({ answer: null, confidence: 0, basis: 'none' });
  });

  it('shows the rows of each hop', () => {
    expect(ask(`Who makes ${NEW.name}?`).hops).toMatchObject([
      { table: 'drugs', from: 'name', to: 'code', keys: [NEW.name], rows: [{ row: 36, cells: { code: NEW.code } }] },
      { table: 'supply', keys: [NEW.code], values: [NEW.maker], rowCount: 1 },
    ]);
  });

  it('is less sure of a rewording', () => {
    const sure = ask(`Which country does ${NEW.name} come from?`).confidence;
    expect(sure).toBeGreaterThan(0.9);
    expect(ask(`Country of ${NEW.name}?`).confidence).toBeLessThan(sure);
  });

  it('quotes no verified question in the reason for a rewording', () => {
    const { basis, reason } = ask(`Please tell me the manufacturer of ${NEW.name}`);
    expect(basis).toBe('lookup');
    expect(reason).not.toMatch(/who makes|…/i);
  });

  it('reports each kind, with wordings that share a look-up as one', () => {
    const kindOf = (wording: string) => evidence.kinds.find(({ wordings }) => wordings.includes(wording));
    expect(kindOf('what is the generic name of …')).toMatchObject({ wordings: { length: 2 }, accuracy: 1 });
    expect(kindOf('what was the first batch of …')).toMatchObject({ lookups: [], accuracy: 0 });
  });

  it('reads the tables as they are now', () => {
    const question = `Who makes ${NEW.name}?`;
    const supply = table('supply', [
      ['maker', 'item'],
      ['Gale Generics', NEW.code],
    ]);
    expect(answerQuestion(procedure, cases, [PHARMACY[0]!, supply], question).answer).toBe('Gale Generics');
    expect(answerQuestion(procedure, cases, [PHARMACY[0]!], question).answer).toBeNull();
  });
});

describe('forms of an answer', () => {
  it('learns from a single case, with little confidence', () => {
    const { answer, confidence } = taught(about(({ name, code }) => [`Code of ${name}?`, code], 1)).ask(
      `Code of ${NEW.name}?`,
    );
    expect(answer).toBe(NEW.code);
    expect(confidence).toBeLessThan(0.5);
  });

  it('learns what a miss means', () => {
    const { ask } = taught(
      about(({ name }, at) => (at % 2 ? [`Is ${name} stocked?`, 'Y'] : [`Is x${name} stocked?`, 'N']), 20),
    );
    expect(ask(`Is ${NEW.name} stocked?`)).toMatchObject({ answer: 'Y', basis: 'lookup' });
    expect(ask('Is nothingol stocked?')).toMatchObject({ answer: 'N', basis: 'commonest' });
  });

  it('keeps apart two wordings that map one column differently', () => {
    const { ask } = taught([
      ...about(({ name, status }) => [`Can anyone buy ${name}?`, status === 'open' ? 'yes' : 'no']),
      ...DRUGS.slice(15, 30).map(({ name, status }) => [`Is ${name} restricted?`, status === 'open' ? 'no' : 'yes']),
    ]);
    expect([ask(`Can anyone buy ${LAST.name}?`).answer, ask(`Is ${LAST.name} restricted?`).answer]).toEqual([
      'yes',
      'no',
    ]);
  });

  it('matches part of a value when the cases do', () => {
    const uses = table('uses', [['illness', 'drug'], ...DRUGS.map(({ name }) => [`${name}osis, type 2`, name])]);
    const { ask } = taught(
      about(({ name }) => [`What cures ${name}osis?`, name]),
      [uses],
    );
    expect(ask(`What cures ${NEW.name}osis?`)).toMatchObject({ answer: NEW.name, hops: [{ match: 'start' }] });
  });

  it('falls through to a table that agreed with the cases, though they never needed it', () => {
    const rows = DRUGS.map(({ name, code }) => [name, code]);
    const tables = [table('a', [['x', 'y'], ...rows.slice(0, 20)]), table('b', [['x', 'y'], ...rows.slice(8)])];
    expect(
      taught(
        about(({ name, code }) => [`Code of ${name}?`, code]),
        tables,
      ).ask(`Code of ${NEW.name}?`).answer,
    ).toBe(NEW.code);
  });

  it('is as sure as the table is right', () => {
    const { ask } = taught(about(({ name, code }, at) => [`Code of ${name}?`, at % 3 ? code : `new ${at}`], 30));
    expect(ask(`Code of ${NEW.name}?`).confidence).toBeCloseTo(2 / 3, 1);
  });
});

describe('verified cases alone', () => {
  const families = about(({ name, family }) => [`Which family is ${name} in?`, family], 30);

  it('guesses from keys that are spelled alike', () => {
    const answer = taught(families, []).ask('Which family is tavumycin in?');
    expect(answer).toMatchObject({ answer: 'anti infective', basis: 'nearest', similar: { length: 5 } });
  });

  it('says how rarely the commonest outcome is right', () => {
    const { ask } = taught(
      about((_, at) => [`Ward of bed ${at}?`, at % 3 ? `ward ${at}` : 'east'], 30),
      [],
    );
    expect(ask('Ward of bed 77?')).toMatchObject({
      answer: 'east',
      basis: 'commonest',
      confidence: expect.closeTo(1 / 3, 1),
    });
  });

  it('uses no table before the first revision', () => {
    const cases = verified([...families, ...about(({ name, code }) => [`Code of ${name}?`, code])]);
    const ask = (question: string) => answerQuestion(undefined, cases, PHARMACY, question).answer;
    expect(ask('Which family is tavopril in?')).toBe('pressure lowering');
    expect(ask(`Code of ${NEW.name}?`)).toBeNull();
    expect(ask('Which way is north?')).toBeNull();
  });

  it('repeats the latest outcome of the same question, over the table', () => {
    const { ask } = taught([
      ...about(({ name, code }) => [`Code of ${name}?`, code]),
      [`code of ${DRUGS[0]!.name}`, 'D-999'],
    ]);
    expect(ask(`CODE OF ${DRUGS[0]!.name} ?`)).toMatchObject({
      answer: 'D-999',
      basis: 'verified',
      confidence: expect.closeTo(0.5, 1),
    });
  });

  it('abstains with no cases', () => {
    expect(taught([]).ask(`Who makes ${NEW.name}?`).answer).toBeNull();
  });
});
