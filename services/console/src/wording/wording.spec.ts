import { expect, it } from 'vitest';
import en from './en.json';
import { fill, named } from './phrases';
import zh from './zh.json';

const placesIn = (value: unknown): unknown =>
  typeof value === 'string'
    ? [...value.matchAll(/\{\w+\}/g)].flat().sort()
    : Object.fromEntries(Object.entries(value as object).map(([name, inner]) => [name, placesIn(inner)]));

it('has the same phrases in both languages, with the same places to fill', () => {
  expect(placesIn(zh)).toEqual(placesIn(en));
});

it('takes values and codes as they are', () => {
  expect(fill('{a} and {b}', { a: '{b} $&', b: 0 })).toBe('{b} $& and 0');
  expect(named(en.authority, 'constructor')).toBe('constructor');
});
