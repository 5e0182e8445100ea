import type { Picture } from '@carethread/cases';
import { z } from 'zod';
import type { Weights } from './safetensors';
import { openSession } from './session';
import { type LayerNames, meanState, Transformer, TransformerConfig } from './transformer';

const Config = TransformerConfig.extend({
  model_type: z.literal('dinov2'),
  patch_size: z.int().positive(),
  use_swiglu_ffn: z.literal(false).optional(),
});

const LAYER: LayerNames = {
  attentionNorm: 'norm1',
  attention: 'attention.attention',
  attentionOut: 'attention.output.dense',
  attentionScale: 'layer_scale1.lambda1',
  feedNorm: 'norm2',
  feedIn: 'mlp.fc1',
  feedOut: 'mlp.fc2',
  feedScale: 'layer_scale2.lambda1',
};

/** Patches to a side. Cost grows with its square. */
const GRID = 8;
/** ImageNet's mean and deviation of red, green and blue, by which the model's training images were scaled. */
const CHANNELS = [
  [0.485, 0.229],
  [0.456, 0.224],
  [0.406, 0.225],
] as const;

/** A picture's vector is its class token, followed by the mean of its patches. */
export async function dinov2(givenConfig: unknown, weights: Weights) {
  const config = Config.parse(givenConfig);
  const { hidden_size: width, patch_size: patch } = config;
  const model = new Transformer(config, weights);
  const { graph } = model;

  const projection = ['weight', 'bias'].map((part) => model.tensor(`embeddings.patch_embeddings.projection.${part}`));
  const patches = graph.standard('Conv', [graph.input('float'), ...projection], { strides: { ints: [patch, patch] } });
  const positions = weights('embeddings.position_embeddings').values;
  const trainedGrid = Math.sqrt(positions.length / width - 1);
  const trained = graph.constant([1, trainedGrid, trainedGrid, width], positions.subarray(width));
  const resized = graph.standard(
    'Resize',
    [
      graph.standard('Transpose', [trained], { perm: { ints: [0, 3, 1, 2] } }),
      '',
      '',
      graph.integers(1, width, GRID, GRID),
    ],
    { mode: { text: 'cubic' } },
  );
  const flat = graph.standard('Reshape', [
    graph.standard('Add', [patches, resized]),
    graph.integers(1, width, GRID ** 2),
  ]);
  const first = weights('embeddings.cls_token').values.map((value, place) => value + (positions[place] ?? 0));
  const tokens = graph.standard(
    'Concat',
    [graph.constant([1, 1, width], first), graph.standard('Transpose', [flat], { perm: { ints: [0, 2, 1] } })],
    { axis: { int: 1 } },
  );
  const run = await openSession(
    graph.finish(model.norm(await model.layers(tokens, 'encoder.layer', LAYER), 'layernorm')),
  );

  const side = GRID * patch;
  return {
    side,
    async encode({ rgb }: Picture): Promise<Float32Array> {
      const planes = new Float32Array(rgb.length);
      for (const [channel, [mean, deviation]] of CHANNELS.entries()) {
        for (let pixel = 0; pixel < side * side; pixel++) {
          planes[channel * side * side + pixel] = ((rgb[pixel * 3 + channel] ?? 0) / 255 - mean) / deviation;
        }
      }
      const states = await run(planes, [1, 3, side, side]);
      return Float32Array.of(...states.subarray(0, width), ...meanState(states, width, 1, 1 + GRID ** 2));
    },
  };
}
