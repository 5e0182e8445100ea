import type { CaseInput, Features, LearnedModality } from '../case';
import type { Encoders } from './encoders';
import { fieldsBlock } from './fields';

export async function encodeCase(_modality: LearnedModality, input: CaseInput, _encoders: Encoders = {}): Promise<Features> {
  return { blocks: [fieldsBlock(input.fields ?? {})] };
}
