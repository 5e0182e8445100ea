import { Parser } from '@asyncapi/parser';
import { expect, it } from 'vitest';
import { IN_EVENTS, OUT_EVENTS, RECORD_EVENT } from '@carethread/contracts';
import { asyncApiDocument } from './async-api';

it('passes the official parser, and lists every type of event', async () => {
  const { document, diagnostics } = await new Parser().parse(JSON.stringify(asyncApiDocument()));
  const WARNING = 1;
  expect(diagnostics.filter(({ severity }) => Number(severity) <= WARNING)).toEqual([]);
  const typesOn = (channel: string) =>
    document
      ?.channels()
      .get(channel)
      ?.messages()
      .all()
      .map((message) => message.name());
  expect(typesOn('in')).toEqual([...Object.keys(IN_EVENTS), RECORD_EVENT]);
  expect(typesOn('out')).toEqual(Object.keys(OUT_EVENTS));
});
