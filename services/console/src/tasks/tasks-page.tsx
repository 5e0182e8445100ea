import { Play } from 'lucide-react';
import { useState } from 'react';
import type { Task, TaskProcedure, TaskReport } from '@carethread/contracts';
import { useAll, useRead } from '../api/queries';
import { useSession } from '../session/session';
import { ActionButton } from '../ui/actions';
import { Select } from '../ui/fields';
import { Empty, Loaded } from '../ui/loaded';
import { Notice } from '../ui/notice';
import { Page, Section, Terms } from '../ui/page';
import { useFormats } from '../wording/formats';
import { useWords } from '../wording/language';
import { ConfusionMatrix } from './confusion-matrix';
import { LearningCurve } from './learning-curve';
import { Recipe, Revisions } from './recipe';

function Figures({ task, report }: { task: Task; report: TaskReport }) {
  const [{ tasks }, { number, percent }] = [useWords(), useFormats()];
  const { scored, abstained, accuracy, macroF1, meanConfidence } = report;
  const figure = (value: number | undefined, as: (value: number) => string) =>
    value === undefined ? undefined : <span className="figure">{as(value)}</span>;
  return (
    <div className="card">
      <Terms
        of={[
          [tasks.modality, <span className="figure">{tasks.modalities[task.modality]}</span>],
          [tasks.verified, figure(task.verified, number)],
          [tasks.scored, figure(scored, number)],
          [tasks.accuracy, figure(accuracy, percent)],
          [tasks.macroF1, figure(macroF1, (value) => number(value, 2))],
          [tasks.confidence, figure(meanConfidence, percent)],
          [tasks.abstained, figure(abstained || undefined, number)],
        ]}
      />
    </div>
  );
}

function Results({ task, report }: { task: Task; report: TaskReport }) {
  const { tasks } = useWords();
  return (
    <>
      <Figures task={task} report={report} />
      {report.scored === 0 ? (
        <Empty>{tasks.unscored}</Empty>
      ) : (
        <>
          <Section title={tasks.curve} lead={tasks.curveLead}>
            <LearningCurve curve={report.curve} />
          </Section>
          <Section title={tasks.confusion} lead={tasks.confusionLead}>
            <ConfusionMatrix {...report.confusion} />
          </Section>
        </>
      )}
    </>
  );
}

function TaskView({ task }: { task: Task }) {
  const [{ api, can }, { tasks }] = [useSession(), useWords()];
  const path = `/v1/tasks/${encodeURIComponent(task.id)}`;
  const [report, procedure] = [useRead<TaskReport>(`${path}/report`), useRead<TaskProcedure>(`${path}/procedure`)];
  const revise = () => api.call('POST', `${path}/consolidations`, {});
  return (
    <>
      <Loaded query={report}>{(loaded) => <Results task={task} report={loaded} />}</Loaded>
      <Section
        title={tasks.recipe}
        lead={tasks.recipeLead}
        actions={can('tasks:manage') && <ActionButton label={tasks.revise} icon={<Play />} act={revise} />}
      >
        <Loaded query={procedure}>
          {({ status, recipe }) =>
            recipe ? (
              <Recipe {...recipe} />
            ) : (
              <Empty>{status === 'relearning' ? tasks.relearning : tasks.noRecipe}</Empty>
            )
          }
        </Loaded>
      </Section>
      {procedure.data && procedure.data.revisions.length > 0 && (
        <Section title={tasks.revisions} lead={tasks.revisionsLead}>
          <Revisions {...procedure.data} />
        </Section>
      )}
    </>
  );
}

function Tasks({ all }: { all: Task[] }) {
  const { tasks } = useWords();
  const [chosen, setChosen] = useState<string>();
  const shown = all.find(({ id }) => id === chosen) ?? all[0];
  if (!shown) return <Empty>{tasks.none}</Empty>;
  const nameOf = ({ id, title }: Task) => (id === title ? id : `${title} (${id})`);
  return (
    <>
      <Notice tone="warning">{tasks.notice}</Notice>
      <Select
        label={tasks.task}
        options={Object.fromEntries(all.map((task) => [task.id, nameOf(task)]))}
        value={shown.id}
        onChange={({ currentTarget }) => setChosen(currentTarget.value)}
      />
      <TaskView key={shown.id} task={shown} />
    </>
  );
}

export function TasksPage() {
  const { places, tasks } = useWords();
  const all = useAll<Task>('/v1/tasks');
  return (
    <Page title={places.tasks} lead={tasks.lead}>
      <Loaded query={all}>{(items) => <Tasks all={items} />}</Loaded>
    </Page>
  );
}
