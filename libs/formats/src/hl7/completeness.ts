import { type Message, refusal } from './messages';

/** The last field that a segment is of no use without. */
const NEEDED: Record<string, number> = { MSH: 10, PID: 5, OBX: 5, AL1: 3, IAM: 3, DG1: 3, RXE: 3, RXA: 5, MRG: 1 };
/** What each kind of message is sent for. */
const CONTENT: Record<string, string[]> = {
  ORU: ['OBX', 'OBR'],
  RDE: ['ORC', 'RXE'],
  SIU: ['SCH'],
  ADT: ['PID', 'NPU'],
};
const RESULT_STATUS = 11;

/** HL7 has no end mark, so a cut shows only in what is missing. */
export function requireWhole({ header, segments, open }: Message, type: string): void {
  const last = segments.at(-1) ?? header;
  const results = segments.filter(({ name }) => name === 'OBX');
  const endsEarly =
    last.length < (NEEDED[last.name] ?? 0) ||
    (last.name === 'OBX' && last.length === NEEDED['OBX'] && ['NM', 'SN'].includes(last.code(2))) ||
    (last.name === 'OBX' && last.length < RESULT_STATUS && (results.at(-2)?.length ?? 0) >= RESULT_STATUS) ||
    (type === 'ORU' && results.length === 0 && last.code(25) === '');
  if (open && endsEarly) throw refusal(last.line, `the file is cut short, within the ${last.name} segment`);
  const content = CONTENT[type];
  if (segments.length === 0 || (content && !segments.some(({ name }) => content.includes(name))))
    throw refusal(header.line, `the message has no ${content?.[0] ?? 'other'} segment, so it is incomplete`);
}
