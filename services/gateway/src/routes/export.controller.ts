import { Controller, Get, Inject } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { responses } from '@carethread/contracts';
import type { Memory } from '@carethread/contracts';
import { Store } from '@carethread/store';
import type { SubjectName } from '@carethread/store';
import { TheSubject } from '../access/access.guard';
import { Needs } from '../access/needs';
import { AboutSubject, Answers, SUBJECT_PATH } from '../http/documented';
import { stateOf } from '../moving/exported-state';
import { withReadings } from '../moving/streamed-export';
import { now } from './presentation';

@ApiTags('Subjects')
@AboutSubject()
@Controller(SUBJECT_PATH)
export class ExportController {
  constructor(@Inject(Store) private readonly store: Store) {}

  @Get('export')
  @Needs('memory:export')
  @Answers('Everything stored about the subject, as one document', responses.subjectExport)
  export(@TheSubject() name: SubjectName) {
    // Under the lock, so that the document is of one moment.
    return this.store.change(name, async (scope) => {
      const { set, stamps } = await scope.memories.load();
      const earlier = new Map<string, Memory[]>(set.all().map(({ id }) => [id, []]));
      for (const revision of await scope.memories.earlierRevisions()) earlier.get(revision.id)?.push(revision);
      // The database keeps finer times than the document does.
      const recalls = (await scope.recalls.read()).sort((a, b) => (a.recordedAt + a.id < b.recordedAt + b.id ? -1 : 1));
      const document = {
        format: 'carethread-subject',
        version: 1,
        exportedAt: now(),
        subject: scope.subject,
        restricted: scope.clearance && true,
        memories: set
          .all()
          .map((memory) => ({ ...memory, ...stamps.get(memory.id), earlierRevisions: earlier.get(memory.id) })),
        triggers: await scope.triggers.list(),
        notifications: await scope.triggers.notifications(),
        worklist: await scope.worklist.latest(),
        consolidations: await scope.windows.logs(),
        recalls,
        imports: [],
        permits: [],
        inputs: await scope.inputs.remembered(),
      };
      return withReadings(this.store, scope, {
        ...document,
        ...(!scope.clearance && (await stateOf(scope, document))),
      });
    });
  }
}
