import { fixed, signed, type Table, withInterval } from '../report/report';
import { writeP } from '../report/scores';
import { bootstrap, mean } from '../statistics/bootstrap';
import { benjaminiHochberg, compare } from '../statistics/significance';
import { accuracy, type Answered, calibrationError, isRight, macroF1 } from './measures';
import type { Replayed } from './replay';

export interface Measured extends Replayed {
  name: string;
  forest: number;
  /** The commonest outcome of the learning cases, as the answer to every test case. */
  commonest: Answered[];
  msACase?: number;
  /** For a task whose cases a pretrained model encoded. */
  pretrained?: { name: string; without: Answered[] };
}

type Pair = [first: Answered[], second: Answered[]];

export const fullArm = ({ arms }: Replayed): Answered[] => arms.at(-1)!;

/** Each pair's difference in accuracy, and its q. The pairs are one family for the correction. */
function leads(pairs: readonly Pair[]): string[][] {
  const comparisons = pairs.map(([first, second]) => compare(first.map(isRight), second.map(isRight)));
  const adjusted = benjaminiHochberg(comparisons.map(({ p }) => p));
  return comparisons.map(({ difference }, at) => [withInterval(difference, signed), writeP(adjusted[at]!)]);
}

function leadInF1([first, second]: Pair): string {
  const lead = (places: readonly number[]) =>
    macroF1(places.map((at) => first[at]!)) - macroF1(places.map((at) => second[at]!));
  return withInterval(bootstrap([...first.keys()], lead), signed);
}

const armsOf = ({ arms: [none = [], ...others], commonest }: Measured) => [none, commonest, ...others];
const ARM_HEADINGS = ['No memory', 'Commonest', 'Cases only', 'Cases and procedure'];

function armTable(title: string, measure: (answers: readonly Answered[]) => number, tasks: readonly Measured[]): Table {
  const rows = tasks.map((task) => [
    task.name,
    ...armsOf(task).map((arm, at) => (at < 2 ? fixed(measure(arm)) : withInterval(bootstrap(arm, measure)))),
  ]);
  const means = ARM_HEADINGS.map((_, arm) => fixed(mean(tasks.map((task) => measure(armsOf(task)[arm]!)))));
  return { title, rows: [['Task', ...ARM_HEADINGS], ...rows, ['Mean', ...means]] };
}

function accuracyTable(tasks: readonly Measured[]): Table {
  const { title, rows } = armTable('Case sets: accuracy', accuracy, tasks);
  const forests = tasks.map(({ forest }) => forest);
  const column = ['Forest', ...[...forests, mean(forests)].map((figure) => fixed(figure))];
  return { title, rows: rows.map((row, at) => [...row, column[at]!]) };
}

function gainTable(tasks: readonly Measured[]): Table {
  const steps = tasks.flatMap((task) => {
    const [none, commonest, cases, full] = armsOf(task) as [Answered[], Answered[], Answered[], Answered[]];
    return [
      { task, step: 'cases over no memory', pair: [cases, none] as Pair },
      { task, step: 'cases over commonest', pair: [cases, commonest] as Pair },
      { task, step: 'procedure over cases', pair: [full, cases] as Pair },
    ];
  });
  const cells = leads(steps.map(({ pair }) => pair));
  const rows = steps.map(({ task, step, pair }, at) => [task.name, step, ...cells[at]!, leadInF1(pair)]);
  return { title: 'Case sets: what each step adds', rows: [['Task', 'Step', 'Accuracy', 'q', 'Macro-F1'], ...rows] };
}

function encoderTable(tasks: readonly Measured[]): Table {
  const encoded = tasks.flatMap((task) => (task.pretrained ? [{ task, ...task.pretrained }] : []));
  const cells = encoded.length === 0 ? [] : leads(encoded.map(({ task, without }) => [fullArm(task), without]));
  const rows = encoded.map(({ task, name, without }, at) => [
    task.name,
    name,
    fixed(accuracy(without)),
    fixed(macroF1(without)),
    ...cells[at]!,
  ]);
  return {
    title: 'Case sets: classical descriptors alone',
    rows: [['Task', 'Model left out', 'Accuracy', 'Macro-F1', "The model's gain in accuracy", 'q'], ...rows],
  };
}

function costTable(tasks: readonly Measured[]): Table {
  const errors = (arms: Answered[][]) => arms.slice(1).map((arm) => fixed(calibrationError(arm)));
  const rows = tasks.map(({ name, arms, msACase, secondsARevision }) => [
    name,
    ...errors(arms),
    msACase === undefined ? '' : fixed(msACase, 1),
    fixed(secondsARevision, 1),
  ]);
  const pooled = tasks[0]!.arms.map((_, arm) => tasks.flatMap(({ arms }) => arms[arm]!));
  return {
    title: 'Case sets: calibration error and CPU time',
    rows: [
      ['Task', 'Cases only', 'Cases and procedure', 'Encoding, ms a case', 'Revision, s'],
      ...rows,
      ['All cases', ...errors(pooled), '', ''],
    ],
  };
}

export const tablesOf = (tasks: readonly Measured[]): Table[] => [
  accuracyTable(tasks),
  armTable('Case sets: macro-F1', macroF1, tasks),
  gainTable(tasks),
  encoderTable(tasks),
  costTable(tasks),
];
