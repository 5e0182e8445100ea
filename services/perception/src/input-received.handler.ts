import { Controller, Inject, type OnModuleInit } from '@nestjs/common';
import { OnEvent } from '@carethread/bus';
import { Lexicon } from '@carethread/clinical';
import type { Clearance, DomainEvent, RawUtterance, Subject } from '@carethread/contracts';
import type { LanguageModel } from '@carethread/models';
import { LANGUAGE_MODEL, mayConsult } from '@carethread/runtime';
import { warmUp } from '@carethread/language';
import { Store } from '@carethread/store';
import type { OpenInput } from '@carethread/store';
import { ImportSteps } from './imports/import-steps';
import { underLegalHold } from './legal-hold';
import { withProposals } from './propose';
import { observationsIn, readUtterances } from './read-utterances';
import type { Reader } from './read-utterances';
import { storeReadings } from './store-readings';
import { givenLabelsOf } from '@carethread/memory';
import { SENSITIVITY_LABELS } from '@carethread/contracts';

function wordsOf({ id, request }: OpenInput, { memories }: Reader): RawUtterance[] {
  if (request.kind === 'message') return [request.utterance];
  if (request.kind === 'memories') return request.utterances;
  if (request.kind !== 'amendment' || request.change.action !== 'correct') return [];
  // A correction says what was true all along, so it is read as of the memory's own time.
  const target = memories.get(request.memoryId);
  if (!target) return [];
  const { text, speaker } = request.change;
  return [
    {
      sourceId: id,
      episodeId: id,
      occurredAt: target.validFrom,
      speaker,
      text,
      tasks: target.fingerprint.tasks,
      entities: [],
      labels: givenLabelsOf(target, memories),
    },
  ];
}

const NO_CONSENT =
  'no language model was used: it is outside this deployment, and the subject has not consented to that';

/** A stranger's words are not completed from memory, since the reply says back what it understood. */
const clearanceFor = ({ request, clearance }: OpenInput, { kind }: Subject): Clearance | undefined =>
  kind === 'person' && request.kind === 'message' && request.utterance.speaker.role === 'other'
    ? { withheld: [...SENSITIVITY_LABELS], closed: true }
    : clearance;

@Controller()
export class InputReceivedHandler implements OnModuleInit {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Lexicon) private readonly lexicon: Lexicon,
    @Inject(LANGUAGE_MODEL) private readonly model: LanguageModel | null,
    @Inject(ImportSteps) private readonly importSteps: ImportSteps,
  ) {}

  onModuleInit(): void {
    warmUp(this.lexicon);
  }

  @OnEvent('perception', 'input.received')
  async handle(event: DomainEvent<'input.received'>): Promise<void> {
    const { input, reader, model } = await this.store.read(event, async (scope) => {
      const input = await scope.inputs.open(event.data.inputId);
      // Most inputs are a device's or an import's, and have no words to read against the subject's memories.
      if (!input || ['observations', 'import'].includes(input.request.kind)) return { input, model: null };
      const { subject, memories, triggers } = await scope.within(clearanceFor(input, scope.subject));
      return {
        input,
        model: this.model && mayConsult(this.model, scope) ? this.model : null,
        reader: {
          subject,
          lexicon: this.lexicon,
          memories: (await memories.load()).set,
          triggers: await triggers.list(),
        },
      };
    });
    if (!input) return;
    const { request } = input;
    if (request.kind === 'import') return this.importSteps.take(event, input, request.importId);
    if (request.kind === 'observations')
      return this.store.handleOnce('perception', event, (scope) => storeReadings(scope, input, request));
    if (!reader) return;
    const read = await readUtterances(wordsOf(input, reader), reader);
    const permitted = await underLegalHold(read, () => this.store.read(event, ({ legalHolds }) => legalHolds.list()));
    const barred = model !== this.model && read.length > 0 ? NO_CONSENT : undefined;
    const { utterances, warning = barred } = await withProposals(permitted, request, reader, model);
    if (warning) input.outcome.warnings = [...(input.outcome.warnings ?? []), warning];

    await this.store.handleOnce('perception', event, async ({ inputs, mailbox }) => {
      // Readings that were said are stored by induction, with their episode, so that the reply does not see them twice.
      await inputs.save({ ...input, utterances, observations: utterances.flatMap(observationsIn) });
      await mailbox.emit(request.kind === 'message' ? 'context.perceived' : 'episode.completed', event.data);
    });
  }
}
