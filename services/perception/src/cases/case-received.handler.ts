import { Controller, Inject } from '@nestjs/common';
import { OnEvent } from '@carethread/bus';
import { encodeCase, packFeatures, UnreadableCaseError } from '@carethread/cases';
import type { Encoders } from '@carethread/cases';
import { misfitOf } from '@carethread/contracts';
import type { CaseContent, DomainEvent, TaskBody } from '@carethread/contracts';
import { pretrainedEncoders } from '@carethread/models';
import { SETTINGS } from '@carethread/runtime';
import type { Settings } from '@carethread/runtime';
import { Store } from '@carethread/store';
import { log } from '@carethread/telemetry';

@Controller()
export class CaseReceivedHandler {
  private readonly encoders: Encoders;

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(SETTINGS) settings: Settings,
  ) {
    this.encoders = pretrainedEncoders({
      cacheDir: settings.CARETHREAD_MODEL_CACHE,
      imageModel: settings.CARETHREAD_IMAGE_MODEL,
      proteinModel: settings.CARETHREAD_PROTEIN_MODEL,
      onUnavailable: ({ message }) =>
        log.warn({ cause: message }, 'an encoder is unavailable, so cases are encoded without it'),
    });
  }

  @OnEvent('perception', 'case.received')
  async handle(event: DomainEvent<'case.received'>): Promise<void> {
    const { task, found } = await this.store.tasks.read(event, async ({ task, cases }) => ({
      task,
      found: await cases.get('id', event.data.caseId, 'content'),
    }));
    if (found?.step !== 'received') return;
    try {
      const features = await this.encode(task, { ...found.content, outcome: found.verdict?.outcome });
      await this.store.tasks.change(event, ({ steps }) => steps.encoded(found, features));
    } catch (error) {
      if (!(error instanceof UnreadableCaseError)) throw error;
      const refusal = { cause: 'unreadable', detail: error.message } as const;
      await this.store.tasks.change(event, ({ steps }) => steps.refuse(found, refusal));
    }
  }

  /** A question is kept as its words, which are split only when it is known what the tables hold. */
  private async encode(task: TaskBody, content: CaseContent): Promise<Uint8Array> {
    // A case that came with a moved subject has not passed the gateway's check.
    const misfit = misfitOf(task, content);
    if (misfit) throw new UnreadableCaseError(misfit);
    const { fields, sequence, question = '', file } = content;
    if (task.modality === 'question') return Buffer.from(question);
    const input = { fields, sequence, file: file && { name: file.name, bytes: Buffer.from(file.base64, 'base64') } };
    return packFeatures(await encodeCase(task.modality, input, this.encoders));
  }
}
