/** A task is stored as an agent subject, for its key, its lock and its events. As with a space, no caller can name it as one. */
export const TASK_MARK = '\x1d';

export const subjectIdOfTask = (name: string): string => TASK_MARK + name;

/** Undefined for a subject that is not a task. */
export const taskNameOf = ({ id }: { id: string }): string | undefined =>
  id.startsWith(TASK_MARK) ? id.slice(TASK_MARK.length) : undefined;

export const MODALITIES = ['table', 'timeseries', 'sequence', 'image', 'volume', 'question'] as const;

export type Modality = (typeof MODALITIES)[number];

/** Goes with every answer to a case. */
export const RESEARCH_NOTICE = 'Research output, not a diagnosis.';
