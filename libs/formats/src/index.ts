export type * from './entry';
export * from './reader';
