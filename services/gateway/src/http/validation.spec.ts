import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { observationsBody, recallBody, subjectBody, triggerBody } from '@carethread/contracts';
import { badRequestOf, checked, validationPipe } from './validation';

const reasoned = z.object({ why: z.string().optional() }).refine(({ why }) => why, { path: ['why'], error: 'say why' });

describe('a fault in a request', () => {
  it.each<[string, z.ZodType, unknown]>([
    ['timeZone: is required', subjectBody, { locale: 'en-GB' }],
    ['request: is required', recallBody, undefined],
    ['items[0].effectiveAt: is required', observationsBody, { items: [{ metric: 'pulse', value: 60, unit: 'bpm' }] }],
    ['when.not.op: is required', triggerBody, { when: { not: { metric: 'pulse', value: 1 } }, then: { text: 'Rest' } }],
    ['query: Invalid input: expected string, received null', recallBody, { query: null }],
    ['why: say why', reasoned, {}],
  ])('reads "%s"', async (message, schema, input) => {
    await expect(validationPipe.transform(input, { type: 'body', schema })).rejects.toMatchObject({ message });
    expect(() => checked(schema, input)).toThrow(message);
  });

  it("names a path's parameter", async () => {
    const checking = validationPipe.transform('x', { type: 'param', data: 'recall', schema: z.uuid() });
    await expect(checking).rejects.toThrow('recall: Invalid UUID');
  });

  it('words a missing field alike when another service found it', () => {
    expect(badRequestOf(recallBody.safeParse({}).error?.issues ?? []).message).toBe('query: is required');
  });
});
