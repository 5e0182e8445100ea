import { setImmediate as nextTurn } from 'node:timers/promises';
import { z } from 'zod';
import { OnnxGraph } from './onnx-graph';
import type { Weights } from './safetensors';

export const TransformerConfig = z.object({
  hidden_size: z.int().positive(),
  num_attention_heads: z.int().positive(),
  num_hidden_layers: z.int().positive(),
  layer_norm_eps: z.number(),
  hidden_act: z.literal('gelu'),
});

/** What a family of models calls the parts of a layer. */
export interface LayerNames {
  attentionNorm: string;
  /** Followed by `.query`, `.key` and `.value`. */
  attention: string;
  attentionOut: string;
  attentionScale?: string;
  feedNorm: string;
  feedIn: string;
  feedOut: string;
  feedScale?: string;
}

/** Seven bits, not eight: without VNNI, x86 adds pairs of products in 16 bits, which full bytes overflow. */
const LARGEST_WEIGHT = 63;

/** Builds a transformer encoder that normalises before each block, with its matrices as integers. */
export class Transformer {
  readonly graph = new OnnxGraph();

  constructor(
    private readonly config: z.infer<typeof TransformerConfig>,
    private readonly weights: Weights,
  ) {}

  /** `turn` is applied to queries and keys, for a model that tells positions by rotation. */
  async layers(input: string, prefix: string, names: LayerNames, turn = (value: string) => value): Promise<string> {
    const { graph, config } = this;
    let state = input;
    for (let layer = 0; layer < config.num_hidden_layers; layer++) {
      const at = (name: string) => `${prefix}.${layer}.${name}`;
      const add = (change: string, scale?: string) =>
        graph.standard('Add', [state, scale ? graph.standard('Mul', [change, this.tensor(at(scale))]) : change]);

      const normal = this.norm(state, at(names.attentionNorm));
      const part = (name: string) => this.dense(normal, at(`${names.attention}.${name}`));
      const attended = graph.fused('MultiHeadAttention', [turn(part('query')), turn(part('key')), part('value')], {
        num_heads: { int: config.num_attention_heads },
      });
      state = add(this.dense(attended, at(names.attentionOut)), names.attentionScale);

      const wide = graph.fused('Gelu', [this.dense(this.norm(state, at(names.feedNorm)), at(names.feedIn))]);
      state = add(this.dense(wide, at(names.feedOut)), names.feedScale);
      await nextTurn();
    }
    return state;
  }

  norm(input: string, name: string): string {
    return this.graph.standard(
      'LayerNormalization',
      [input, this.tensor(`${name}.weight`), this.tensor(`${name}.bias`)],
      { epsilon: { float: this.config.layer_norm_eps } },
    );
  }

  tensor(name: string): string {
    const { shape, values } = this.weights(name);
    return this.graph.constant(shape, values);
  }

  private dense(input: string, name: string): string {
    const { shape, values } = this.weights(`${name}.weight`);
    const [outputs = 0, inputs = 0] = shape;
    const scales = new Float32Array(outputs);
    const transposed = new Int8Array(values.length);
    for (let output = 0; output < outputs; output++) {
      const row = values.subarray(output * inputs, (output + 1) * inputs);
      const scale = row.reduce((most, value) => Math.max(most, Math.abs(value)), 1e-12) / LARGEST_WEIGHT;
      scales[output] = scale;
      for (let at = 0; at < inputs; at++) transposed[at * outputs + output] = Math.round((row[at] ?? 0) / scale);
    }
    const matrix = this.graph.constant([inputs, outputs], transposed);
    const scale = this.graph.constant([outputs], scales);
    return this.graph.fused('DynamicQuantizeMatMul', [input, matrix, scale, '', this.tensor(`${name}.bias`)]);
  }
}

/** The mean state of the tokens from `start` up to, and without, `end`. */
export function meanState(states: Float32Array, width: number, start: number, end: number): Float32Array {
  return Float32Array.from({ length: width }, (_, place) => {
    let sum = 0;
    for (let token = start; token < end; token++) sum += states[token * width + place] ?? 0;
    return sum / (end - start);
  });
}
