import { expect, it } from 'vitest';
import type { When } from '@carethread/contracts';
import en from '../wording/en.json';
import { formatsFor } from '../wording/formats';
import zh from '../wording/zh.json';
import { conditionOf } from './condition';

const low: When = { metric: 'glucose', op: '<', value: 3.9, unit: 'mmol/L' };

it.each<[When, RegExp, RegExp]>([
  [{ at: '2030-03-01T01:00:00Z' }, /1 Mar 2030.*09:00/, /2030年3月1日.*9:00/],
  [{ every: '0 19 * * *' }, /7:00 PM.*every day/, /7:00.*每天/],
  [{ every: 'P1D', from: '2030-03-01T00:00:00Z' }, /^Every day at 0?8:00$/, /^每天 0?8:00$/],
  [{ ...low, count: 2, within: 'P3D' }, /glucose is below 3.9 mmol\/L, 2× within 3 days/, /血糖低于 3.9.*3天内 2 次/],
  [{ silence: 'P2D', metric: 'weight' }, /Weight not measured for 2 days/, /2天未测体重/],
  [{ all: [{ any: [low, { event: 'fall' }] }, { not: low }] }, /^\(.* or .*fall”\) and not /, /或者.*并且并非/],
])("words %j on the person's clock", (when, english, chinese) => {
  expect(conditionOf(when, en, formatsFor('en-GB', 'Asia/Shanghai'))).toMatch(english);
  expect(conditionOf(when, zh, formatsFor('zh-CN', 'Asia/Shanghai'))).toMatch(chinese);
});
