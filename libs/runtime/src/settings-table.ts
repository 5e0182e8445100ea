import { z } from 'zod';

function defaultOf(schema: z.core.$ZodType): unknown {
  if (schema instanceof z.ZodDefault) return schema.def.defaultValue;
  return schema instanceof z.ZodPipe ? defaultOf(schema.def.in) : undefined;
}

function rowOf([name, schema]: [string, z.ZodType]): string {
  if (!schema.description) throw new Error(`${name} needs .describe('…') as the last call of its schema`);
  const usual = [defaultOf(schema) ?? []].flat().map((value) => `\`${String(value)}\``);
  return `| \`${name}\` | ${usual.join(', ')} | ${schema.description} |`.replace('|  |', '| |');
}

/** The table of docs/settings.md. */
export const settingsTable = (shape: Record<string, z.ZodType>): string =>
  ['| Variable | Default | Meaning |', '| --- | --- | --- |', ...Object.entries(shape).map(rowOf)].join('\n');
