export { backgroundAt } from './background';
export { dailyTotals } from './daily-totals';
export * from './lifetime';
export { MemorySet } from './memory-set';
export * from './recall';
export * from './series';
export * from './sensitivity';
export { type GrantedMemories, spanning } from './spanning';
