import type { Encoders } from '@carethread/cases';

export const DEFAULT_IMAGE_MODEL = 'facebook/dinov2-small';
export const DEFAULT_PROTEIN_MODEL = 'facebook/esm2_t6_8M_UR50D';

export interface PretrainedOptions {
  cacheDir: string;
  /** A name on the model hub, a folder in the hub's layout, or `none`. */
  imageModel?: string;
  proteinModel?: string;
  /** Told when a model cannot be had. Cases are then encoded without it. */
  onUnavailable?(error: Error): void;
}

/** Nothing is fetched or loaded until a case needs it. */
export function pretrainedEncoders(_options: PretrainedOptions): Encoders {
  return {};
}
