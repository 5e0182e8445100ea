import type { Features } from '../case';
import { boostedScores } from '../learners/boosted';
import { forestScores } from '../learners/forest';
import { kernelScores } from '../learners/kernel';
import { linearScores } from '../learners/linear';
import { type Scores, softmax } from '../learners/training';
import { opinionOf } from '../learning/calibration';
import type { Fitted, Member } from '../learning/fitted';
import { pooled } from '../learning/pooling';
import { blended } from '../space/nearness';
import { joined, type Row } from '../space/view';

/** What one member made of a case. */
export interface Opinion {
  member: Member;
  scores: Scores;
  row: Row;
}

/** When members cannot read a case, the others count for more, but at most by this factor. */
const MOST_STAND_IN = 2;

/** Asks the members that can read the case. `vote` is the neighbours', over the procedure's outcomes. */
export function consult(
  fitted: Fitted,
  features: Features,
  vote: Scores,
): { probabilities: Scores; opinions: Opinion[] } | undefined {
  const { views, members, prior } = fitted;
  const logPrior = prior.map(Math.log);
  const rows = views.map((view) => view.read(features));
  const distances = views.map((view, at) => view.distances(rows[at], fitted.rows[at]!));

  function scoresOf(member: Member, row: Row): Scores {
    const { model } = member;
    switch (model.learner) {
      case 'neighbours':
        return vote.map(Math.log);
      case 'linear':
        return linearScores(model, row);
      case 'forest':
        return forestScores(model, row, prior.length);
      case 'boosted trees':
        return boostedScores(model, row);
      case 'kernel': {
        const toAll = blended(
          member.views.map((at) => views[at]!),
          member.views.map((at) => distances[at]!),
          fitted.learned.size,
        );
        return kernelScores(
          model,
          toAll.filter((_, place) => member.views.every((at) => fitted.rows[at]![place])),
        );
      }
    }
  }

  const able = members.filter(
    (member) => member.model.learner === 'neighbours' || member.views.every((at) => rows[at]),
  );
  if (able.length === 0 && members.length > 0) return undefined;
  const weightOf = (some: readonly Member[]) => some.reduce((sum, { weight }) => sum + weight, 0);
  const standIn = Math.min(MOST_STAND_IN, weightOf(members) / weightOf(able));
  const opinions = able.map((member) => {
    const row = joined(member.views.flatMap((at) => rows[at] ?? []));
    return { member, row, scores: opinionOf(scoresOf(member, row), member.calibration, logPrior) };
  });
  const probabilities = softmax(
    pooled(
      logPrior,
      opinions.map(({ scores }) => scores),
      able.map(({ weight }) => weight * standIn),
    ),
  );

  return { probabilities, opinions };
}
