import type { Decay, Priority } from './memory';
import type { Contribution } from './space';
import type { Statement } from './statement';
import type { Instant, Speaker } from './subject';
import type { SensitivityLabel } from './consent';

/** One message, or one item of a batch of memories, as perception hands it on. */
export interface Utterance {
  /** The caller's id for it. */
  sourceId: string;
  /** The id that its episode will have. */
  episodeId: string;
  occurredAt: Instant;
  speaker: Speaker;
  /** The words less identifiers, off-the-record parts and quoted instructions. Empty when nothing may be kept. */
  text: string;
  statements: Statement[];
  tasks: string[];
  entities: string[];
  confidence?: number;
  /** Those that the caller gave. The rest are worked out on reading. */
  labels?: SensitivityLabel[];
  /** What the caller said about it, on the memories route. */
  given?: {
    reasoning?: string;
    authority?: string;
    trust?: number;
    decay?: Decay;
    priority?: Priority;
    usedAt?: Instant;
  };
  /** For a text written to a space. */
  contribution?: Contribution;
  /** For an item or a note of an imported file. */
  imported?: {
    id: string;
    /** When the file arrived. */
    at: Instant;
    /** Its statements come from codes and statuses, and were not read from words. */
    coded: boolean;
    /** The file does not say when it was written, so `at` stands in for that. */
    undated?: true;
  };
}
