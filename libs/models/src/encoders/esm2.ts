import { z } from 'zod';
import type { Weights } from './safetensors';
import { openSession } from './session';
import { type LayerNames, meanState, Transformer, TransformerConfig } from './transformer';

const Config = TransformerConfig.extend({
  model_type: z.literal('esm'),
  position_embedding_type: z.literal('rotary'),
  emb_layer_norm_before: z.literal(false),
  token_dropout: z.boolean(),
});

const LAYER: LayerNames = {
  attentionNorm: 'attention.LayerNorm',
  attention: 'attention.self',
  attentionOut: 'attention.output.dense',
  feedNorm: 'LayerNorm',
  feedIn: 'intermediate.dense',
  feedOut: 'output.dense',
};

/** Every ESM-2 model has this vocabulary: four special tokens, and then the residues. */
const [START, END, UNKNOWN, FIRST_RESIDUE] = [0, 2, 3, 4];
const RESIDUES = 'LAGVSERTIDPKQNFYMHWCXBUZO';
/** Training zeroed 12% of the tokens, and a model that expects it has its embeddings scaled to match. */
const KEPT_IN_TRAINING = 0.88;
/** What is read of a long protein. Targeting signals lie at its ends, and the middle is a sample of the rest. */
const [HEAD, MIDDLE, TAIL] = [80, 70, 40];
const LEADER = 30;

/** A protein's vector is the mean of its residues' states, followed by the mean of the first thirty. */
export async function esm2(givenConfig: unknown, weights: Weights) {
  const config = Config.parse(givenConfig);
  const { hidden_size: width, num_attention_heads: heads } = config;
  const model = new Transformer(config, weights);
  const { graph } = model;

  const { shape, values } = weights('esm.embeddings.word_embeddings.weight');
  const table = config.token_dropout ? values.map((value) => value * KEPT_IN_TRAINING) : values;
  const tokens = graph.standard('Gather', [graph.constant(shape, table), graph.input('int')]);

  const [longest, pairs] = [HEAD + MIDDLE + TAIL + 2, width / heads / 2];
  const angles = Float32Array.from(
    { length: longest * pairs },
    (_, at) => Math.floor(at / pairs) / 10_000 ** ((at % pairs) / pairs),
  );
  const rotation = [
    graph.integers(0),
    ...[Math.cos, Math.sin].map((of) => graph.constant([longest, pairs], angles.map(of))),
  ];
  const turn = (value: string) => graph.fused('RotaryEmbedding', [value, ...rotation]);
  const last = await model.layers(tokens, 'esm.encoder.layer', LAYER, turn);
  const run = await openSession(graph.finish(model.norm(last, 'esm.encoder.emb_layer_norm_after')));

  return {
    async encode(sequence: string): Promise<Float32Array> {
      const residues = [...excerptOf(sequence)].map((letter) =>
        RESIDUES.includes(letter) ? FIRST_RESIDUE + RESIDUES.indexOf(letter) : UNKNOWN,
      );
      const states = await run(Int32Array.of(START, ...residues, END), [1, residues.length + 2]);
      const meanOfFirst = (count: number) => meanState(states, width, 1, 1 + Math.min(count, residues.length));
      return Float32Array.of(...meanOfFirst(Infinity), ...meanOfFirst(LEADER));
    },
  };
}

function excerptOf(sequence: string): string {
  const spare = sequence.length - HEAD - MIDDLE - TAIL;
  if (spare <= 0) return sequence;
  const middle = HEAD + (spare >> 1);
  return sequence.slice(0, HEAD) + sequence.slice(middle, middle + MIDDLE) + sequence.slice(-TAIL);
}
