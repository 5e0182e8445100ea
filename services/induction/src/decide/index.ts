export { amend, type Amendment, type AmendmentInput } from './amend';
export { caseEpisodeOf } from './case-episode';
export { expire, forgetAgain } from './expiry';
export { induce, type Induction, type InductionInput } from './induce';
export { induceImport } from './import-step';
export { unsayReading } from './correct-reading';
