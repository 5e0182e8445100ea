import { describe, expect, it } from 'vitest';
import { hear, held } from '../perceive.fixture';

const medications = (messages: string | string[]): string[] =>
  held(hear(messages), 'medication').map(({ drug, change, doses, factor }) =>
    [drug.key, change, ...doses.map(({ value, unit }) => `${value}${unit}`), ...(factor ? [`x${factor}`] : [])].join(
      ' ',
    ),
  );

describe('medications', () => {
  it.each([
    ['My doctor put me on 25mg of spironolactone', ['spironolactone started 25mg']],
    ['Insulin glargine 20 units in the morning and 12 at night', ['insulin-glargine taking 20units 12units']],
    ['I take ramipril, B12 and iron', ['ramipril taking', 'vitamin-b12 taking', 'iron taking']],
    ['I take ramipril and my potassium is fine', ['ramipril taking']],
    ['Medications: magnesium.', ['magnesium taking']],
    ['I take Zorvaxin 20 mg at night', ['zorvaxin taking 20mg']],
    ['Is it ok to take Advil with my Coumadin?', ['warfarin taking']],
    ["Can't remember if I mentioned I'm on methotrexate 15mg", ['methotrexate taking 15mg']],
    ['每晚睡前打甘精胰岛素十八个单位', ['insulin-glargine taking 18单位']],
    ['I was prescribed tramadol but never took it', []],
    ['I was on Accutane in high school', []],
    ['A neighbour keeps telling me to take aspirin', []],
    ["They'd prescribe insulin if diet fails", []],
    ['同事劝我吃布洛芬', []],
    ['但愿能用司美格鲁肽', []],
    ['再疼我就吃布洛芬', []],
    ['氯雷他定能晚上吃不', []],
    ['Omeprazole is typically taken once a day', []],
    ['奥美拉唑通常每天吃一次', []],
    ['Everybody in my choir takes ibuprofen', []],
    ['I can take ibuprofen without any trouble', []],
    ['打头孢从未出过皮疹', []],
    ['不要给我用吗啡', []],
    ["I couldn't cope without omeprazole", ['omeprazole taking']],
    ["I'm three weeks into citalopram", ['citalopram taking']],
    ['优甲乐我一天都没断', ['levothyroxine taking']],
    ['Metformin is a common drug', []],
    ['医生建议我吃他汀，我没吃', []],
    ['normally 10mg at night', []],
    ['调整成每天10mg', []],
    ["I haven't needed my inhaler in years", []],
    ["I'm on Vitabiotics Wellwoman once a day", ['vitabiotics-wellwoman taking']],
    ['我在吃金匮肾气丸', ['金匮肾气丸 taking']],
    ['吃二甲双瓜500mg', ['metformin taking 500mg']],
    ["I'm on 7.5 of mirtazapine", ['mirtazapine taking 7.5']],
  ])('%s', (text, expected) => {
    expect(medications(text)).toEqual(expected);
  });

  it.each([
    ['The clinic dropped it to 2.5', ['amlodipine changed 2.5mg']],
    ['Doc doubled my blood pressure pill', ['amlodipine changed x2']],
    ["Haven't taken the Norvasc in three months", ['amlodipine stopped']],
    ['didnt take my amlodipine this morning', ['amlodipine missed']],
    ['Now on felodipine 10mg instead', ['amlodipine stopped', 'felodipine started 10mg']],
    ['脚肿，医生给换成缬沙坦80mg了', ['amlodipine stopped', 'valsartan started 80mg']],
    ['那个药我不吃了', ['amlodipine stopped']],
    ["I haven't stopped the amlodipine", []],
    ['Should I stop the amlodipine?', []],
    ['My wife stopped her amlodipine', []],
    ['不吃氨氯地平我就头晕', []],
    ['No dizziness on amlodipine', []],
    ['There is plenty of amlodipine left over', []],
    ['Should say, the codeine left me queasy', []],
    ['The usual one clashes with my amlodipine. Got doxycycline instead.', ['doxycycline started']],
    ["Can't have that one because of the amlodipine. Started doxycycline instead.", ['doxycycline started']],
    ['那个药和氨氯地平有冲突，改吃多西环素了', ['doxycycline started']],
    ['Amlodipine has been struck off my repeats', ['amlodipine stopped']],
    ['Amlodipine was my previous pill', ['amlodipine stopped']],
    ['终于告别了氨氯地平', ['amlodipine stopped']],
    ['氨氯地平疗程已经走完了', ['amlodipine stopped']],
    ['差点忘了吃氨氯地平', []],
    ['Knocked the amlodipine on the head', ['amlodipine stopped']],
    ['氨氯地平已经没吃好久了', ['amlodipine stopped']],
    ["It's 10 mg, mornings", ['amlodipine taking 10mg']],
    ['去年这时候氨氯地平还是2.5mg', []],
  ])('with amlodipine on record: %s', (text, expected) => {
    expect(medications(['I take amlodipine 5 mg', text])).toEqual(expected);
  });

  it.each([
    ['Been taking Tylenol for this cold', true],
    ['Doc gave me a Medrol dose pack', true],
    ['发烧了在吃退烧药', true],
    ['I have a cold, and I take tramadol 50mg every day', false],
    ['I take naproxen 500mg for my knee', false],
  ])('%s lapses: %s', (text, lapses) => {
    expect(held(hear(text), 'medication').map(({ validTo }) => validTo !== undefined)).toEqual([lapses]);
  });

  it('ends a course, and does not read its length as a frequency', () => {
    expect(held(hear('They gave me Valtrex 1g three times a day for a week'), 'medication')).toMatchObject([
      { brand: 'Valtrex', frequency: 'three times a day', validTo: '2025-06-27T12:00:00.000Z' },
    ]);
  });
});

it.each(['I doubled my digoxin by accident', 'Had an extra dose of digoxin this morning', '不小心把地高辛加倍了'])(
  'does not take "%s" for a new dose',
  (text) => {
    const changes = held(hear(['I take digoxin 125 mcg daily', text]), 'medication').map(({ change }) => change);
    expect(changes.filter((change) => change !== 'taken-once')).toEqual([]);
  },
);
