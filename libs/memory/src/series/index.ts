export { byDay, dayAround } from './days';
export { type DaySummary, daySummaries, type Shares, sharesOf } from './summaries';
export { countOf, meanOf, thinned } from './thinning';
export { type Target, targetOf, usualTargetOf } from './targets';
