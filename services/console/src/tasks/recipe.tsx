import type { TaskProcedure, TaskRecipe } from '@carethread/contracts';
import { Badge } from '../ui/notice';
import { Table } from '../ui/page';
import { useFormats } from '../wording/formats';
import { useWords } from '../wording/language';
import { named } from '../wording/phrases';

export function Recipe({ members, kinds = [] }: TaskRecipe) {
  const [{ tasks }, { number, percent }] = [useWords(), useFormats()];
  if (members)
    return (
      <Table label={tasks.recipe} columns={[tasks.learner, tasks.weight, tasks.features]}>
        {members.map(({ learner, features, weight }, place) => (
          <tr key={place}>
            <td>{named(tasks.learners, learner)}</td>
            <td>{percent(weight)}</td>
            <td>{features.join(', ')}</td>
          </tr>
        ))}
      </Table>
    );
  return (
    <Table label={tasks.recipe} columns={[tasks.kind, tasks.verified, tasks.accuracy]}>
      {kinds.map(({ wordings = [], lookups, cases, accuracy }, place) => (
        <tr key={place}>
          <td className="lookups">
            {wordings[0]}
            {(lookups.length > 0 ? lookups : [tasks.noLookup]).map((lookup, line) => (
              <small key={line}>{lookup}</small>
            ))}
          </td>
          <td>{number(cases)}</td>
          <td>{percent(accuracy)}</td>
        </tr>
      ))}
    </Table>
  );
}

export function Revisions({ revisions, revision: inUse }: TaskProcedure) {
  const [{ tasks }, { moment, number, percent }] = [useWords(), useFormats()];
  const columns = [tasks.revision, tasks.when, tasks.verified, tasks.accuracy, tasks.baseline, tasks.learnersUsed];
  return (
    <Table label={tasks.revisions} columns={columns}>
      {revisions.map(({ id, revision, ranAt, cause, considered, evidence, recipe }) => (
        <tr key={id}>
          <td>
            {revision} {revision === inUse && <Badge tone="good">{tasks.inUse}</Badge>}
          </td>
          <td>
            {moment(ranAt)}
            <small>{tasks.causes[cause]}</small>
          </td>
          <td>{number(considered)}</td>
          <td>{evidence && percent(evidence.chosen.accuracy)}</td>
          <td>{evidence?.baseline ? percent(evidence.baseline.accuracy) : '–'}</td>
          <td>
            {[...new Set(recipe?.members?.map(({ learner }) => named(tasks.learners, learner)))].join(', ') ||
              tasks.lookups}
          </td>
        </tr>
      ))}
    </Table>
  );
}
