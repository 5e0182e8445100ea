import { type Source, UnreadableFileError } from '../reader';
import { refuseAbove } from './decode';
import { xmlEvents } from './xml-events';

export interface XmlElement {
  name: string;
  attributes: Record<string, string | undefined>;
  /** Elements and text, in document order. */
  children: (XmlElement | string)[];
  line: number;
}

const MAX_ELEMENTS = 1_000_000;

/** The root element of a document that is small enough to hold. */
export async function xmlTree(source: Source, limitBytes: number): Promise<XmlElement> {
  refuseAbove(source, limitBytes);
  const open: XmlElement[] = [];
  let root: XmlElement | undefined;
  let count = 0;
  for await (const batch of xmlEvents(source)) {
    for (const event of batch) {
      if (event.type === 'text') open.at(-1)?.children.push(event.text);
      else if (event.type === 'close') root = open.pop();
      else {
        if (++count > MAX_ELEMENTS) throw new UnreadableFileError(`The XML has more than ${MAX_ELEMENTS} elements.`);
        const element = { name: event.name, attributes: event.attributes, children: [], line: event.line };
        open.at(-1)?.children.push(element);
        open.push(element);
      }
    }
  }
  if (!root) throw new UnreadableFileError('The XML has no root element.');
  return root;
}
