export { ccdaReader } from './ccda-reader';
