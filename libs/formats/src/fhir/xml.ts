// FHIR's XML form, rewritten as its JSON form so that one reader serves both.
import { type Source, sourceOf } from '../reader';
import { type XmlElement, xmlRootOf, xmlTree } from '../text';

const LIMIT_BYTES = 32 * 2 ** 20;
const NAMESPACE = /xmlns(?::\w{1,20})?\s?=\s?["']http:\/\/hl7\.org\/fhir["']/;
/** XML does not say what is a list. Elsewhere the reader takes a lone value for a list of one. */
const LISTS = ['entry', 'contained'];
const BOOLEAN = /Boolean$|^(?:doNotPerform|isActive)$/;

export const isFhirXml = (text: string): boolean =>
  ![undefined, 'ClinicalDocument'].includes(xmlRootOf(text)) && NAMESPACE.test(text);

export async function asJson(source: Source): Promise<Source> {
  return sourceOf(JSON.stringify(resourceOf(await xmlTree(source, LIMIT_BYTES))), source.name);
}

const resourceOf = (element: XmlElement): object => ({ resourceType: element.name, ...fieldsOf(element) });

const elementsIn = ({ children }: XmlElement) => children.filter((child) => typeof child !== 'string');

function fieldsOf(element: XmlElement): object {
  const fields = new Map<string, unknown[]>();
  for (const child of elementsIn(element).filter(({ name }) => name !== 'div')) {
    const value = valueOf(child);
    if (!fields.get(child.name)?.push(value)) fields.set(child.name, [value]);
  }
  const own = [...fields].map(([name, values]) => [
    name,
    values.length > 1 || LISTS.includes(name) ? values : values[0],
  ]);
  return { url: element.attributes.url, ...Object.fromEntries(own) };
}

function valueOf(element: XmlElement): unknown {
  const { value } = element.attributes;
  if (value !== undefined) return BOOLEAN.test(element.name) ? value === 'true' : value;
  // Only a resource's name has a capital.
  const [inner] = elementsIn(element);
  return inner && /^[A-Z]/.test(inner.name) ? resourceOf(inner) : fieldsOf(element);
}
