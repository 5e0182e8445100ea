import { Inject, Injectable, UnprocessableEntityException } from '@nestjs/common';
import type { InRecord } from '@carethread/bus';
import { sourceOf, UnreadableFileError } from '@carethread/formats';
import { Importer } from '../imports/importer';
import { RecordRouter } from '../routing/record-router';
import type { Effect } from './actions';
import type { RecordEvent } from './in-event';

/** Imports a file for the event's subject, or without one, for whoever its identifiers name. */
@Injectable()
export class RecordEvents {
  constructor(
    @Inject(Importer) private readonly importer: Importer,
    @Inject(RecordRouter) private readonly router: RecordRouter,
  ) {}

  /** The import is named after the delivery, so that taking it up again after a crash finds the same one. */
  async take(record: InRecord, event: RecordEvent, deliveryId: string): Promise<Effect> {
    const { subject, file, options } = event;
    if (subject === undefined) return { result: await this.route(record, event) };
    const { filename, backfill, mapping, dateorder: dateOrder, timezone: timeZone } = options;
    const result = await this.importer.take(
      { tenantId: record.tenantId, externalId: subject },
      { body: file },
      { id: deliveryId, filename, backfill, mapping, dateOrder, timeZone },
    );
    return { result };
  }

  private async route({ tenantId, appendedAt: sentAt }: InRecord, { file, options }: RecordEvent): Promise<object> {
    const { filename, backfill, enrol, locale, timezone: timeZone } = options;
    try {
      return await this.router.route(tenantId, sourceOf(file, filename), { timeZone, locale, enrol, backfill, sentAt });
    } catch (error) {
      throw error instanceof UnreadableFileError ? new UnprocessableEntityException(error.message) : error;
    }
  }
}
