import { loadCues } from '@carethread/language';
import en from './cues.en.yaml?raw';
import zh from './cues.zh.yaml?raw';

export const cues = loadCues({ en, zh }, [
  'nameColumn',
  'statusColumn',
  'strengthColumn',
  'directionsColumn',
  'reactionColumn',
  'stoppedColumn',
  'active',
  'ended',
  'mistaken',
  'refuted',
  'uncertain',
  'none',
  'nothing',
  'anySubstance',
]);
