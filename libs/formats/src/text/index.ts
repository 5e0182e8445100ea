export { decoded, detached, headOf, wholeBytes, wholeText } from './decode';
export { type XmlEvent, xmlEvents, xmlRootOf } from './xml-events';
export { type XmlElement, xmlTree } from './xml-tree';
