import { delimitersOf, type Delimiters } from './segment';

export interface Verdict {
  /** Accepted; in error, so that sending it again will not help; or rejected for now. */
  code: 'AA' | 'AE' | 'AR';
  cause?: string;
}

const STANDARD: Delimiters = { field: '|', component: '^', repetition: '~', escape: '\\', subcomponent: '&' };
/** MSA-3 takes no more. ERR holds the whole cause. */
const SHORT_TEXT = 80;

function escaped(text: string, { field, component, repetition, escape, subcomponent }: Delimiters): string {
  const letters = new Map(
    Object.entries({ F: field, S: component, R: repetition, E: escape, T: subcomponent }).map(([letter, mark]) => [
      mark,
      letter,
    ]),
  );
  return [...text.replace(/[^ -~]/g, '?')]
    .map((character) => (letters.has(character) ? escape + letters.get(character) + escape : character))
    .join('');
}

/** The ACK for a message, in its own delimiters. The fields that it echoes keep their bytes, whatever their encoding. */
export function acknowledgement(message: Buffer, { code, cause }: Verdict, id: string, now: Date): Buffer {
  const header = /MSH[ -\xff]*/.exec(message.toString('latin1', 0, 8192))?.[0] ?? '';
  const own = delimitersOf(header);
  const delimiters = own ?? STANDARD;
  const { field, component, repetition, escape, subcomponent } = delimiters;
  const fields = own ? header.split(field) : [];
  const msh = (position: number) => fields[position - 1] ?? '';
  // A sender in enhanced mode that wants the commit acknowledged waits for CA, CE or CR.
  const answer = msh(15) === 'AL' && msh(16) === 'NE' ? `C${code.charAt(1)}` : code;
  const text = (limit?: number) => escaped(cause?.slice(0, limit) ?? '', delimiters);
  const segments = [
    [
      'MSH',
      component + repetition + escape + subcomponent,
      ...[5, 6, 3, 4].map(msh),
      `${now.toISOString().replace(/\D/g, '').slice(0, 14)}+0000`,
      '',
      ['ACK', msh(9).split(component)[1] ?? '', 'ACK'].join(component),
      id,
      msh(11) || 'P',
      msh(12) || '2.5',
    ],
    ['MSA', answer, msh(10), ...(cause ? [text(SHORT_TEXT)] : [])],
    ...(code === 'AA'
      ? []
      : [['ERR', '', '', ['207', 'Application error', 'HL70357'].join(component), 'E', '', '', '', text()]]),
  ];
  return Buffer.from(segments.map((segment) => `${segment.join(field)}\r`).join(''), 'latin1');
}
