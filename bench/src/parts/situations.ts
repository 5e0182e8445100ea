import type { RecallSwitches } from '@carethread/memory';
import { CARETHREAD } from '../arms/ablations';
import { Diary, type Context } from '../arms/diary';
import { Loop } from '../arms/loop';
import { Nearest } from '../arms/nearest';
import { live } from '../arms/replay';
import { AGENTS, ASKED_AT, holdsAnswer, IRRELEVANT, leadsWithAnswer, type Agent } from '../data/agents';
import { coverage } from '../data/match';
import { isProbe, readYears, type Year } from '../data/years';
import { atLeast, fixed, progress, withInterval, type Report } from '../report/report';
import { comparisonTable, groupColumns, Scores, type Column } from '../report/scores';
import type { Workbench } from '../setup/workbench';
import { mean, pairedRatio } from '../statistics/bootstrap';
import { contextOf } from './years';

const VECTORS = 'Top ten vectors';
const TOP = 10;

const OWN_ARMS: [string, RecallSwitches, limit?: number][] = [
  [CARETHREAD, {}],
  ['Carethread, top ten, no gate', { gating: false }, TOP],
];

type Wording = keyof typeof IRRELEVANT;
const WORDINGS = Object.keys(IRRELEVANT) as Wording[];

interface Tally {
  accuracy: Scores;
  memories: Scores;
}

interface AgentTally extends Tally {
  held: Scores;
  /** Whether an irrelevant question, asked in the same task, got nothing. */
  silent: Record<Wording, boolean[]>;
}

async function askYear({ subject, timeline, budgetChars }: Year, bench: Workbench, tally: Tally): Promise<void> {
  const [loop, diary] = [new Loop(subject, bench), new Diary(subject, bench.embed)];
  for (const [place, entry] of timeline.entries()) {
    if (!isProbe(entry)) {
      await live(loop, entry, place);
      await diary.add(entry);
    } else if (entry.expect === 'answer') {
      const { query, at, facts } = entry;
      const score = (arm: string, { text, memories }: Context) => {
        tally.accuracy.add(arm, coverage(text, facts) === 1, subject.id);
        tally.memories.add(arm, memories, subject.id);
      };
      for (const [arm, switches, limit] of OWN_ARMS) {
        score(arm, contextOf(await loop.recall({ query, at, budgetChars, limit }, switches)));
      }
      score(VECTORS, await diary.topTenVectors(query));
    }
  }
}

async function askAgent({ id, memories, questions }: Agent, bench: Workbench, tally: AgentTally) {
  type Stored = Agent['memories'][number];
  const labelled = (tasks: string[], text: string) => [...tasks, text].join(': ').replace(/(?<=[a-z])-(?=[a-z])/g, ' ');
  const loop = new Loop({ id, kind: 'agent', timeZone: 'UTC', locale: 'en-GB' }, bench);
  const [plain, named] = [new Nearest<Stored>(bench.embed), new Nearest<Stored>(bench.embed)];
  for (const memory of memories) {
    const { text, tasks, key, at } = memory;
    await loop.remember({ sourceId: memory.id, text, tasks, key, occurredAt: at });
    await plain.add(memory, text);
    await named.add(memory, labelled(tasks, text));
  }
  await loop.consolidate(ASKED_AT);

  for (const question of questions) {
    const { query, tasks, kind } = question;
    const score = (arm: string, found: string[], count = found.length) => {
      tally.accuracy.add(arm, leadsWithAnswer(found, question), kind);
      tally.held.add(arm, holdsAnswer(found, question), kind);
      tally.memories.add(arm, count, kind);
    };
    for (const [arm, switches, limit] of OWN_ARMS) {
      const { items } = await loop.recall({ query, tasks, at: ASKED_AT, limit }, switches);
      score(
        arm,
        items.flatMap(({ sourceIds }) => sourceIds),
        items.length,
      );
    }
    for (const wording of WORDINGS) {
      for (const aside of IRRELEVANT[wording])
        tally.silent[wording].push((await loop.recall({ query: aside, tasks, at: ASKED_AT })).items.length === 0);
    }
    const top = (found: Stored[]) => found.slice(0, TOP).map((memory) => memory.id);
    const nearest = await plain.search(query);
    const onPath = (memory: Stored) => tasks.length === 0 || memory.tasks.every((task, depth) => tasks[depth] === task);
    score(VECTORS, top(nearest));
    score('Vectors, task names in the text', top(await named.search(labelled(tasks, query))));
    score('Vectors, filtered by task', top(nearest.filter(onPath)));
  }
}

const percent = (share: number): string => `${fixed(100 * share, 0)}%`;

/** How much more accurate Carethread is than the top ten vectors, and with how many fewer memories. */
function gainsOver(...tallies: Tally[]) {
  const ratio = (measure: keyof Tally) =>
    pairedRatio(
      tallies.flatMap((tally) => tally[measure].of(CARETHREAD)),
      tallies.flatMap((tally) => tally[measure].of(VECTORS)),
    );
  const [accuracy, memories] = [ratio('accuracy'), ratio('memories')];
  return {
    moreAccurate: { value: accuracy.value - 1, low: accuracy.low - 1, high: accuracy.high - 1 },
    fewer: { value: 1 - memories.value, low: 1 - memories.high, high: 1 - memories.low },
  };
}

async function askAgents(agents: Agent[], bench: Workbench) {
  const tally: AgentTally = {
    accuracy: new Scores(),
    memories: new Scores(),
    held: new Scores(),
    silent: { plain: [], pointing: [] },
  };
  for (const agent of agents) await askAgent(agent, bench, tally);
  return tally;
}

/** Questions whose answer depends on the task or the situation: the gated context against the top ten vectors. */
export async function situations(bench: Workbench): Promise<Report> {
  progress('tasks and situations');
  const years = { accuracy: new Scores(), memories: new Scores() };
  for (const year of readYears(bench.dataFolder)) await askYear(year, bench, years);
  const [tuning, heldOut] = [await askAgents(AGENTS.tuning, bench), await askAgents(AGENTS.heldOut, bench)];

  const table = (name: string, { accuracy, memories, held }: Tally & { held?: Scores }) => {
    const columns: Column[] = [['Memories', (arm) => fixed(memories.mean(arm), 1)]];
    if (held) columns.push(['Holds the answer', (arm) => fixed(held.mean(arm))]);
    return comparisonTable(`Situations: ${name}`, 'Accuracy', accuracy, [...columns, ...groupColumns(accuracy)]);
  };
  const sets = Object.entries({ years, 'tuning agents': tuning, 'held-out agents': heldOut });
  const overall = gainsOver(years, tuning, heldOut);
  const gains = [...sets.map(([name, tally]) => ({ name, ...gainsOver(tally) })), { name: 'all', ...overall }];
  return {
    tables: [
      ...sets.map(([name, tally]) => table(name, tally)),
      {
        title: "Situations: irrelevant questions, asked in each agent question's task",
        rows: [
          ['Wording', 'Empty context, tuning agents', 'Held-out agents'],
          ...WORDINGS.map((wording) => [
            wording,
            ...[tuning, heldOut].map(
              ({ silent }) => `${fixed(mean(silent[wording].map(Number)))} of ${silent[wording].length}`,
            ),
          ]),
        ],
      },
      {
        title: 'Situations: Carethread against the top ten vectors',
        rows: [
          ['Questions', 'More accurate by', 'Fewer memories by'],
          ...gains.map(({ name, moreAccurate, fewer }) => [
            name,
            withInterval(moreAccurate, percent),
            withInterval(fewer, percent),
          ]),
        ],
      },
    ],
    targets: gains.flatMap(({ name, moreAccurate, fewer }) => [
      atLeast(`Situations, ${name}: more accurate by`, moreAccurate.value, 0.47, percent),
      atLeast(`Situations, ${name}: fewer memories by`, fewer.value, 0.62, percent),
    ]),
  };
}
