import { loadCues } from '../cues/cue-file';
import en from './en.yaml?raw';
import zh from './zh.yaml?raw';

export const moodCues = loadCues({ en, zh }, [
  'question',
  'questionOpener',
  'telling',
  'aside',
  'statementOpener',
  'hypothetical',
  'hypotheticalAfter',
  'makeBelieve',
  'figurative',
  'impersonal',
  'planned',
  'uncertain',
  'uncertainAfter',
  'unsettled',
]);

export const negationCues = loadCues({ en, zh }, ['negation', 'negationAfter', 'pseudoNegation', 'scopeEnd']);

export const personCues = loadCues({ en, zh }, [
  'kin',
  'person',
  'family',
  'nobody',
  'self',
  'patient',
  'pronoun',
  'clinician',
  'prescribing',
  'company',
  'reporting',
  'personalVerb',
  'notName',
  'firstName',
  'elidedThird',
  'beneficiary',
  'caring',
  'likewise',
  'both',
  'quotation',
  'ownWords',
  'stranger',
  'notPerson',
  'patientVerb',
  'proxy',
  'nameVerb',
  'ailing',
  'attribution',
  'ownElision',
]);
