import { deserialize, serialize } from 'node:v8';
import type { Features } from './case';

export const packFeatures = (features: Features): Uint8Array => serialize(features);
export const unpackFeatures = (bytes: Uint8Array): Features => deserialize(bytes) as Features;
