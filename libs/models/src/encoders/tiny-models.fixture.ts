// Models of the real architectures, small enough to build in a test, with weights from a formula.
const [WIDTH, WIDE, LAYERS, PATCH, GRID] = [16, 64, 2, 2, 5];

type Shapes = Record<string, number[]>;

const dense = (name: string, outputs = WIDTH, inputs = WIDTH): Shapes => ({
  [`${name}.weight`]: [outputs, inputs],
  [`${name}.bias`]: [outputs],
});
const norm = (name: string): Shapes => ({ [`${name}.weight`]: [WIDTH], [`${name}.bias`]: [WIDTH] });
const attention = (name: string): Shapes => ({
  ...dense(`${name}.query`),
  ...dense(`${name}.key`),
  ...dense(`${name}.value`),
});
const layers = (shapesOf: (layer: number) => Shapes): Shapes =>
  Object.assign({}, ...Array.from({ length: LAYERS }, (_, layer) => shapesOf(layer)));

function filesOf(config: object, shapes: Shapes): Record<string, Buffer> {
  const index: Record<string, unknown> = {};
  let count = 0;
  for (const [name, shape] of Object.entries(shapes)) {
    const size = shape.reduce((all, side) => all * side);
    index[name] = { dtype: 'F32', shape, data_offsets: [4 * count, 4 * (count += size)] };
  }
  const values = Float32Array.from({ length: count }, (_, at) => (((at * at * 31 + at * 7) % 1009) / 1009 - 0.5) * 2);
  const header = Buffer.from(JSON.stringify(index));
  const length = Buffer.alloc(8);
  length.writeBigUInt64LE(BigInt(header.length));
  const shared = {
    hidden_size: WIDTH,
    num_attention_heads: 2,
    num_hidden_layers: LAYERS,
    layer_norm_eps: 1e-5,
    hidden_act: 'gelu',
  };
  return {
    'config.json': Buffer.from(JSON.stringify({ ...shared, ...config })),
    'model.safetensors': Buffer.concat([length, header, Buffer.from(values.buffer)]),
  };
}

export const TINY_DINOV2 = filesOf(
  { model_type: 'dinov2', patch_size: PATCH, image_size: PATCH * GRID },
  {
    'embeddings.cls_token': [1, 1, WIDTH],
    'embeddings.position_embeddings': [1, 1 + GRID ** 2, WIDTH],
    'embeddings.patch_embeddings.projection.weight': [WIDTH, 3, PATCH, PATCH],
    'embeddings.patch_embeddings.projection.bias': [WIDTH],
    ...layers((layer) => ({
      ...norm(`encoder.layer.${layer}.norm1`),
      ...attention(`encoder.layer.${layer}.attention.attention`),
      ...dense(`encoder.layer.${layer}.attention.output.dense`),
      [`encoder.layer.${layer}.layer_scale1.lambda1`]: [WIDTH],
      ...norm(`encoder.layer.${layer}.norm2`),
      ...dense(`encoder.layer.${layer}.mlp.fc1`, WIDE),
      ...dense(`encoder.layer.${layer}.mlp.fc2`, WIDTH, WIDE),
      [`encoder.layer.${layer}.layer_scale2.lambda1`]: [WIDTH],
    })),
    ...norm('layernorm'),
  },
);

export const TINY_ESM2 = filesOf(
  {
    model_type: 'esm',
    position_embedding_type: 'rotary',
    emb_layer_norm_before: false,
    token_dropout: true,
    vocab_size: 33,
    intermediate_size: WIDE,
    pad_token_id: 1,
    mask_token_id: 32,
  },
  {
    'esm.embeddings.word_embeddings.weight': [33, WIDTH],
    ...layers((layer) => ({
      ...norm(`esm.encoder.layer.${layer}.attention.LayerNorm`),
      ...attention(`esm.encoder.layer.${layer}.attention.self`),
      ...dense(`esm.encoder.layer.${layer}.attention.output.dense`),
      ...norm(`esm.encoder.layer.${layer}.LayerNorm`),
      ...dense(`esm.encoder.layer.${layer}.intermediate.dense`, WIDE),
      ...dense(`esm.encoder.layer.${layer}.output.dense`, WIDTH, WIDE),
    })),
    ...norm('esm.encoder.emb_layer_norm_after'),
  },
);
