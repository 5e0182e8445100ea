import { Controller, Get, Header, Inject, ServiceUnavailableException } from '@nestjs/common';
import { registry } from '@carethread/telemetry';
import { Embeddings } from './embeddings';
import { Gauges } from './gauges';
import { Readiness } from './readiness';

@Controller()
export class HealthController {
  constructor(
    @Inject(Readiness) private readonly readiness: Readiness,
    @Inject(Gauges) private readonly gauges: Gauges,
    @Inject(Embeddings) private readonly embeddings: Embeddings,
  ) {}

  /** It waits for nothing: a restart mends neither load nor another server's outage. */
  @Get('healthz')
  alive() {
    return { status: 'alive' };
  }

  @Get('readyz')
  async ready() {
    const { checks, faults } = await this.readiness.look();
    if (faults.length > 0) throw new ServiceUnavailableException(faults.join('; '));
    return { status: 'ready', embedder: this.embeddings.state, checks };
  }

  @Get('metrics')
  @Header('content-type', registry.contentType)
  async metrics() {
    await this.gauges.refresh();
    return registry.metrics();
  }
}
