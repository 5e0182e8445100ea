import { BulkImportsController } from './bulk/bulk-imports.controller';
import { BulkRunner } from './bulk/bulk-runner';
import { Filing } from './filing';
import { Merger } from './merges/merger';
import { MergesController } from './merges/merges.controller';
import { MllpListener } from './mllp/mllp-listener';
import { QuarantineController } from './quarantine/quarantine.controller';
import { Releases } from './quarantine/releases';
import { RecordRouter } from './record-router';

export const ROUTING_CONTROLLERS = [BulkImportsController, QuarantineController, MergesController];

export const ROUTING_PROVIDERS = [RecordRouter, Filing, Merger, Releases, BulkRunner, MllpListener];
