import { sourceOf, wholeText } from '@carethread/formats';
import { type Block, type CaseInput, type Features, type LearnedModality, UnreadableCaseError } from '../case';
import type { Encoders } from './encoders';
import { fieldsBlock } from './fields';
import { DESCRIBED_SIDE, imageDescriptors } from './image/image-descriptors';
import { pictureOf } from './image/picture';
import { isNucleic, residuesOf } from './sequence/sequence';
import { nucleicDescriptors, proteinDescriptors } from './sequence/sequence-descriptors';
import { seriesOf } from './series/series';
import { seriesDescriptors } from './series/series-descriptors';
import { volumeOf } from './volume/npy';
import { volumeDescriptors } from './volume/volume-descriptors';

const LARGEST_FASTA = 2 ** 20;

/** Depends on this case alone, so what it gives can be stored once and learned from many times. */
export async function encodeCase(
  modality: LearnedModality,
  input: CaseInput,
  encoders: Encoders = {},
): Promise<Features> {
  if (input.sequence !== undefined && modality !== 'sequence') throw wrongShape(modality, 'takes no sequence');
  const fields = fieldsBlock(input.fields ?? {});
  if (modality === 'table' && fields.names.length === 0) throw wrongShape(modality, 'needs a field that has a value');
  return { blocks: [fields, ...(await blocksOf(modality, input, encoders))] };
}

async function blocksOf(modality: LearnedModality, input: CaseInput, encoders: Encoders): Promise<Block[]> {
  const bytes = (kind: string) => {
    if (!input.file) throw wrongShape(modality, `needs ${kind}`);
    if (input.file.bytes.length === 0) throw new UnreadableCaseError('The file is empty.');
    return input.file.bytes;
  };
  switch (modality) {
    case 'table':
      if (input.file) throw wrongShape(modality, 'takes fields, and no file');
      return [];
    case 'timeseries':
      return [seriesDescriptors(await seriesOf(bytes('a CSV file')))];
    case 'volume':
      return [volumeDescriptors(volumeOf(bytes('an .npy file')))];
    case 'image':
      return imageBlocks(bytes('a PNG or JPEG file'), encoders);
    case 'sequence':
      if (input.sequence !== undefined && input.file)
        throw wrongShape(modality, 'takes a sequence or a file, not both');
      return sequenceBlocks(input.sequence ?? (await fastaText(bytes('a sequence, or a FASTA file'))), encoders);
  }
}

async function imageBlocks(bytes: Uint8Array, encoders: Encoders): Promise<Block[]> {
  const picture = await pictureOf(bytes, DESCRIBED_SIDE);
  const descriptors = imageDescriptors(picture);
  const encoder = await encoders.image?.();
  if (!encoder) return [descriptors];
  const fitting = encoder.side === picture.width ? picture : await pictureOf(bytes, encoder.side);
  return [descriptors, { source: encoder.name, vector: await encoder.encode(fitting) }];
}

async function sequenceBlocks(text: string, encoders: Encoders): Promise<Block[]> {
  const residues = residuesOf(text);
  if (isNucleic(residues)) return [nucleicDescriptors(residues)];
  const descriptors = proteinDescriptors(residues);
  const encoder = await encoders.protein?.();
  return encoder ? [descriptors, { source: encoder.name, vector: await encoder.encode(residues) }] : [descriptors];
}

async function fastaText(bytes: Uint8Array): Promise<string> {
  if (bytes.length > LARGEST_FASTA) throw new UnreadableCaseError('The FASTA file is larger than the limit of 1 MB.');
  return wholeText(sourceOf(bytes), LARGEST_FASTA);
}

const wrongShape = (modality: LearnedModality, fault: string) =>
  new UnreadableCaseError(`A case of the modality ${modality} ${fault}.`);
