export { afterEvent, afterUse, bypassesDecay, decaysAt, holdsAt } from './decay';
export { fingerprintOf } from './fingerprint';
export { type Profile, profileAt } from './profile';
export { demotionOf, type Demotions, withDemotions } from './demotion';
export { freshness, trustAt, trustOf } from './trust';
export { conflictsAt } from './conflicts';
