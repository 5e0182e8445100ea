import { SERVICES } from '../rig/stack';
import { redeliver, type Poison } from './bad-events';
import { addReplica, crashKafka, crashPostgres, flushRedis, kill, removeReplica, type Fault } from './faults';

/** Rounds follow one another, and the faults of one round strike together. */
export type Plan = Fault[][];

export const fullPlan = (poison: Poison): Plan => [
  ...SERVICES.map((service) => [kill(service)]),
  [crashKafka],
  [crashPostgres],
  [flushRedis],
  SERVICES.map(addReplica),
  // With two replicas, the survivor must take over what the other was in the middle of.
  [kill('induction')],
  [redeliver],
  SERVICES.map(removeReplica),
  [poison],
  [flushRedis, kill('trigger'), crashPostgres],
];

const SCALED = ['gateway', 'induction'];

/** Every kind of fault, in few rounds, since a dead replica keeps its partitions for ten seconds. */
export const shortPlan = (poison: Poison): Plan => [
  [flushRedis, ...SERVICES.map(kill)],
  [crashPostgres],
  [...SCALED.map(addReplica), redeliver],
  SCALED.map(removeReplica),
  [poison],
  [crashKafka],
];
