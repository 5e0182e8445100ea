import { EventEmitter } from 'node:events';
import { expect, it } from 'vitest';
import { dieOnUnhandledSignals } from './signals';

it('exits on a signal only until something else handles it', () => {
  const codes = [];
  const self = Object.assign(new EventEmitter(), { exit: (code) => codes.push(code) });
  dieOnUnhandledSignals(self);
  self.emit('SIGTERM');
  self.once('SIGTERM', () => codes.push('drained'));
  self.emit('SIGTERM');
  self.emit('SIGINT');
  expect(codes).toEqual([143, 'drained', 130]);
});
