// One running product for all the suites, since the real stack takes a while to start.
import { afterAll, beforeAll, describe } from 'vitest';
import { CLUSTER, Product } from './product.fixture';
import { accessSuite } from './suites/access';
import { backupSuite } from './suites/backup';
import { badInputSuite } from './suites/bad-input';
import { consolidationSuite } from './suites/consolidation';
import { conversationSuite } from './suites/conversation';
import { erasureSuite } from './suites/erasure';
import { faultsSuite } from './suites/faults';
import { intentionsSuite } from './suites/intentions';
import { memoriesSuite } from './suites/memories';
import { operationsSuite } from './suites/operations';
import { seriesSuite } from './suites/series';
import { sharedLayersSuite } from './suites/shared-layers';
import { staffSuite } from './suites/staff';
import { storageSuite } from './suites/storage';
import { streamingSuite } from './suites/streaming';
import { toolsSuite } from './suites/tools';
import { tracesOfTextSuite } from './suites/traces-of-text';
import { triggersSuite } from './suites/triggers';

describe(CLUSTER ? 'on Kafka, PostgreSQL and Redis' : 'embedded', () => {
  const product = new Product();
  beforeAll(() => product.create());
  afterAll(() => product.destroy());

  describe('conversation', () => conversationSuite(product));
  describe('streaming', () => streamingSuite(product));
  describe('memories', () => memoriesSuite(product));
  describe('consolidation', () => consolidationSuite(product));
  describe('observations and triggers', () => triggersSuite(product));
  describe('series and corrections', () => seriesSuite(product));
  describe('rules and knowledge', () => sharedLayersSuite(product));
  describe('staff', () => staffSuite(product));
  describe('tools', () => toolsSuite(product));
  describe('triggers in words', () => intentionsSuite(product));
  describe('bad input', () => badInputSuite(product));
  describe('access', () => accessSuite(product));
  describe('erasure', () => erasureSuite(product));
  describe('operations', () => operationsSuite(product));
  describe('storage', () => storageSuite(product));
  describe('traces of text', () => tracesOfTextSuite(product));
  describe('backup', () => backupSuite(product));
  describe('faults', () => faultsSuite(product));
});
