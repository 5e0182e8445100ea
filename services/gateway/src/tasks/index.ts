import { CaseDesk } from './case-desk';
import { CasesController } from './cases.controller';
import { LearningController } from './learning.controller';
import { ReferencesController } from './references.controller';
import { TaskEventsHandler, TaskWaits } from './task-waits';
import { TasksController } from './tasks.controller';

export const TASK_CONTROLLERS = [
  TasksController,
  CasesController,
  LearningController,
  ReferencesController,
  TaskEventsHandler,
];

export const TASK_PROVIDERS = [CaseDesk, TaskWaits];
