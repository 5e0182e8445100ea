export interface TopicFetch {
  topic: string;
  partitions: { partition: number; fetchOffset: string }[];
}

export interface SessionFetch {
  sessionId: number;
  sessionEpoch: number;
  topics: TopicFetch[];
}

/** A broker that keeps no sessions gives no id, or 0. */
export interface SessionAnswer {
  sessionId?: number;
  errorCode?: number;
}

/** This epoch asks for a new session, and closes the one that is named. */
const OPENING = 0;
const LAST_EPOCH = 2 ** 31 - 1;

const placeOf = (topic: string, partition: number) => `${topic}/${partition}`;

/**
 * Kafka's incremental fetches (KIP-227), for one consumer and one broker. The broker remembers the partitions, so a fetch
 * names only those that have moved, and its answer only those with news. Without them every record costs every partition.
 */
export class FetchSession {
  private id = 0;
  private epoch = OPENING;
  private offsets = new Map<string, string>();

  async fetch<T extends SessionAnswer>(wanted: TopicFetch[], send: (fetch: SessionFetch) => Promise<T>): Promise<T> {
    const offsets = new Map(
      wanted.flatMap(({ topic, partitions }) =>
        partitions.map((one) => [placeOf(topic, one.partition), one.fetchOffset]),
      ),
    );
    const dropsSome = [...this.offsets.keys()].some((place) => !offsets.has(place));
    const sessionEpoch = dropsSome ? OPENING : this.epoch;
    const topics = sessionEpoch === OPENING ? wanted : this.movedAmong(wanted);
    // Until it is answered, there is no knowing what the broker remembers.
    this.epoch = OPENING;
    const answer = await send({ sessionId: this.id, sessionEpoch, topics });
    this.id = answer.errorCode ? 0 : (answer.sessionId ?? 0);
    this.offsets = offsets;
    if (this.id !== 0) this.epoch = (sessionEpoch % LAST_EPOCH) + 1;
    return answer;
  }

  private movedAmong(wanted: TopicFetch[]): TopicFetch[] {
    return wanted
      .map(({ topic, partitions }) => ({
        topic,
        partitions: partitions.filter((one) => this.offsets.get(placeOf(topic, one.partition)) !== one.fetchOffset),
      }))
      .filter(({ partitions }) => partitions.length > 0);
  }
}
