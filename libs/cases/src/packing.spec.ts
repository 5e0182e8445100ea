import { expect, it } from 'vitest';
import { featuresOf } from './cases.fixture';
import { packFeatures, sharingUnpacker } from './packing';

it('gives each case back as it was, whichever names it shares with others', () => {
  const cases = [featuresOf({ age: 71, ward: 'renal' }, [0.5, 2]), featuresOf({ ward: '心内科', pulse: 60 })];
  expect(cases.map(packFeatures).map(sharingUnpacker())).toEqual(cases);
});
