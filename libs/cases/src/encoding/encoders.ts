/** Rows from the top, with three bytes (red, green, blue) a pixel. */
export interface Picture {
  width: number;
  height: number;
  rgb: Uint8Array;
}

export interface PretrainedEncoder<Input> {
  /** Names the model and all else that changes its vectors. */
  readonly name: string;
  encode(input: Input): Promise<Float32Array>;
}

/** Each is asked for when a case needs it, and gives nothing if its model cannot be had. */
export interface Encoders {
  image?(): Promise<(PretrainedEncoder<Picture> & { readonly side: number }) | undefined>;
  protein?(): Promise<PretrainedEncoder<string> | undefined>;
}
