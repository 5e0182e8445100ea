import type { XmlElement } from '../text';

type Maybe = XmlElement | undefined;

export const elementsOf = (parent: Maybe): XmlElement[] =>
  (parent?.children ?? []).filter((node) => typeof node !== 'string');

/** Every element at the end of a path of children's names. */
export const all = (parent: Maybe, ...path: string[]): XmlElement[] =>
  path.reduce(
    (found, name) => found.flatMap(elementsOf).filter((child) => child.name === name),
    parent ? [parent] : [],
  );

export const one = (parent: Maybe, ...path: string[]): Maybe => all(parent, ...path)[0];

export const attribute = (element: Maybe, name: string): string | undefined =>
  element?.attributes[name]?.trim() || undefined;

export const codeAt = (parent: Maybe, name: string): string | undefined => attribute(one(parent, name), 'code');

/** The outermost elements of these names, at any depth. */
export const within = (parent: Maybe, ...names: string[]): XmlElement[] =>
  elementsOf(parent).flatMap((child) => (names.includes(child.name) ? [child] : within(child, ...names)));

/** The observations that an act is related to, in one of these ways or in any. */
export const related = (act: Maybe, ...types: string[]): XmlElement[] =>
  all(act, 'entryRelationship')
    .filter((link) => types.length === 0 || types.includes(attribute(link, 'typeCode') ?? ''))
    .flatMap((link) => all(link, 'observation'));

export const isNegated = (act: Maybe): boolean => /^(?:true|1)$/i.test(attribute(act, 'negationInd') ?? '');

const INLINE = ['content', 'sub', 'sup', 'linkHtml'];
const LONGEST_TEXT = 4_000;
const texts = new WeakMap<XmlElement, string>();

/** Its words, less those struck out. Many entries may point at one element, so each is read once. */
export function wordsIn(element: Maybe): string {
  return element ? rawText(element).replace(/\s+/g, ' ').trim() : '';
}

function rawText(element: XmlElement): string {
  if (element.attributes.revised === 'delete') return '';
  const pieces = () =>
    element.children.map((node) =>
      typeof node === 'string' ? node : INLINE.includes(node.name) ? rawText(node) : ` ${rawText(node)} `,
    );
  const text = texts.get(element) ?? pieces().join('').replace(/\s+/g, ' ').slice(0, LONGEST_TEXT);
  texts.set(element, text);
  return text;
}
