import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { Recollection } from '@carethread/runtime';
import { AccessGuard } from './access/access.guard';
import { Authenticator } from './access/authenticator';
import { FirstKey } from './access/first-key';
import { Gate } from './access/gate';
import { KeysController } from './access/keys.controller';
import { Limits } from './access/limits/limits';
import { AccessLog } from './access/log/access-log';
import { AccessLogController } from './access/log/access-log.controller';
import { RequestLog } from './access/log/request-log';
import { ConsentCheck } from './consent/consent-check';
import { ConsentsController } from './consent/consents.controller';
import { EmergencyController } from './consent/emergency.controller';
import { GrantsController } from './consent/grants.controller';
import { Importer } from './imports/importer';
import { ImportsController } from './imports/imports.controller';
import { Admission } from './inputs/admission';
import { Housekeeping } from './inputs/housekeeping';
import { InputSettledHandler } from './inputs/input-settled.handler';
import { Intake } from './inputs/intake';
import { Settlements } from './inputs/settlements';
import { Submissions } from './inputs/submissions';
import { SeriesController } from './observations/series.controller';
import { McpController } from './mcp/mcp.controller';
import { AdministrationController } from './routes/administration.controller';
import { ConsolidationsController } from './routes/consolidations.controller';
import { DemotionsController } from './routes/demotions.controller';
import { ErasureController } from './routes/erasure.controller';
import { ExportController } from './routes/export.controller';
import { FhirController } from './routes/fhir.controller';
import { GroupTriggersController } from './routes/group-triggers.controller';
import { KnowledgeController } from './routes/knowledge.controller';
import { MemoriesController } from './routes/memories.controller';
import { MessagesController } from './routes/messages.controller';
import { ObservationsController } from './routes/observations.controller';
import { ProceduresController } from './routes/procedures.controller';
import { RecallController } from './routes/recall.controller';
import { RetentionController } from './routes/retention.controller';
import { RulesController } from './routes/rules.controller';
import { SubjectsController } from './routes/subjects.controller';
import { ToolsController } from './routes/tools.controller';
import { TriggersController } from './routes/triggers.controller';
import { WebhooksController } from './routes/webhooks.controller';
import { WorklistController } from './routes/worklist.controller';
import { ROUTING_CONTROLLERS, ROUTING_PROVIDERS } from './routing';
import { TOPIC_PROVIDERS } from './topics/providers';
import { MembershipController } from './spaces/membership.controller';
import { SpacesController } from './spaces/spaces.controller';
import { TASK_CONTROLLERS, TASK_PROVIDERS } from './tasks';
import { RestoreController } from './moving/restore.controller';

@Module({
  controllers: [
    SubjectsController,
    MessagesController,
    MemoriesController,
    RecallController,
    ObservationsController,
    ImportsController,
    ...ROUTING_CONTROLLERS,
    SeriesController,
    ProceduresController,
    ConsolidationsController,
    DemotionsController,
    ToolsController,
    TriggersController,
    GroupTriggersController,
    WorklistController,
    WebhooksController,
    SpacesController,
    MembershipController,
    ...TASK_CONTROLLERS,
    ExportController,
    RestoreController,
    FhirController,
    ErasureController,
    RetentionController,
    KnowledgeController,
    RulesController,
    AdministrationController,
    KeysController,
    McpController,
    AccessLogController,
    ConsentsController,
    GrantsController,
    EmergencyController,
    InputSettledHandler,
  ],
  providers: [
    { provide: APP_GUARD, useClass: AccessGuard },
    AccessLog,
    Admission,
    ConsentCheck,
    Authenticator,
    Gate,
    Limits,
    RequestLog,
    FirstKey,
    Housekeeping,
    Importer,
    ...ROUTING_PROVIDERS,
    Intake,
    Recollection,
    Settlements,
    Submissions,
    ...TASK_PROVIDERS,
    ...TOPIC_PROVIDERS,
  ],
})
export class GatewayModule {}
