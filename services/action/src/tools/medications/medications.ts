import { holdsAt } from '@carethread/memory';
import { z } from 'zod';
import { line, type Line } from '../../compose';
import { excerpt } from '../episodes/quote';
import { fitOf, topicOf } from '../episodes/topic';
import { daysBetween, daysOutside, overlaps, periodSchema } from '../period';
import { saidSoFar, statementsOf } from '../records';
import { defineTool, type ToolContext, type ToolResult } from '../tool';
import { conflictLines } from './conflicts';
import { leadingUpTo, neverDosed, unread, unreconciled } from './last-word';
import { type Course, coursesOf, narrows, toldOf, unexplained } from './selection';

const input = z.object({
  aspect: z
    .enum(['regimen', 'ever', 'history', 'stopped', 'missed'])
    .default('regimen')
    .describe(
      'What is taken now or in the period; what ever was; each change; what was stopped and why; missed doses.',
    ),
  drugs: z.array(z.string()).default([]).describe('Ids of drugs or drug classes.'),
  purposes: z.array(z.string()).default([]).describe('Ids of what the drugs are for.'),
  period: periodSchema.optional(),
  dose: z.boolean().optional().describe('The dose is what is wanted: without one, nothing is found.'),
  dailyTotal: z.boolean().optional(),
  question: z.string().max(4000).optional().describe('Puts the drugs that it describes ("my weekly injection") first.'),
});

type Input = z.output<typeof input>;
type Aspect = (courses: Course[], request: Input, context: ToolContext) => ToolResult;

const MOST_SHOWN = 6;
const SWITCH_DAYS = 2;
const NOTHING = { found: false, lines: [] };

const shown = (courses: Course[], lines: Line[], background: Line[] = []): ToolResult => ({
  found: lines.length > 0,
  lines,
  background,
  data: { memoryIds: courses.map(({ id }) => id) },
});

const ended = ({ validTo }: Course, { at }: ToolContext) => (validTo !== null && validTo <= at ? validTo : undefined);

function withDates(course: Course, context: ToolContext): string {
  const { voice } = context;
  const end = ended(course, context);
  return voice.say(end ? 'fact.between' : 'fact.since', {
    text: voice.inline(course.text),
    from: voice.date(course.validFrom),
    to: end && voice.date(end),
  });
}

/** Best first, by how each fits the question's own description. */
function ranked(courses: Course[], { question = '' }: Input, context: ToolContext) {
  const topic = courses.length < 2 ? [] : topicOf(question, context, { ignoring: 'medications' });
  const fit = (course: Course) =>
    2 * fitOf(topic, course, context) +
    Math.max(0, ...toldOf(course, context).map((episode) => fitOf(topic, episode, context)));
  return courses.map((course) => ({ course, fit: fit(course) })).sort((a, b) => b.fit - a.fit);
}

const describedFirst = (courses: Course[], request: Input, context: ToolContext) =>
  ranked(courses, request, context).map(({ course }) => course);

function dailyTotal(course: Course, { voice }: ToolContext): Line[] {
  const { doses, frequency = '', drug } = course.claim;
  const [dose] = doses;
  const times =
    doses.length > 1 ? 1 : [2, 3, 4].find((count) => new RegExp(voice.say(`times-a-day.${count}`)).test(frequency));
  if (!dose || !times || doses.some(({ unit }) => unit !== dose.unit)) return [];
  const total = Number((times * doses.reduce((sum, { value }) => sum + value, 0)).toFixed(3));
  return [line(voice.say('medication.total', { total, unit: dose.unit, name: drug.name }), course)];
}

function ending(course: Course, context: ToolContext): Line {
  const { voice } = context;
  const slots = {
    text: voice.say('aside', { name: course.claim.drug.name, detail: course.claim.brand }),
    date: voice.date(course.validTo ?? course.validFrom),
    reason: course.ending?.reason,
  };
  return line(voice.say(course.ending?.cause === 'stopped' ? 'medication.stopped' : 'medication.ended', slots), course);
}

/** The last period of each drug that is no longer taken, latest first. */
function givenUp(courses: Course[], context: ToolContext): Course[] {
  const last = new Map(courses.map((course) => [course.key, course]));
  return [...last.values()].filter((course) => ended(course, context)).reverse();
}

const regimen: Aspect = (courses, request, context) => {
  const { voice, at } = context;
  const { period } = request;
  const upTo = period && period.to < at ? period.to : at;
  const inForce = (course: Course) => (period ? overlaps(course, period) : holdsAt(course, at));
  const fits = ranked(courses.filter(inForce), request, context);
  const held = fits.map(({ course }) => course);
  if (held.length === 0) {
    const past = givenUp(courses, context).slice(0, 2);
    if (period || past.length === 0)
      return shown([], courses.length === 0 ? unreconciled([], request, upTo, context) : []);
    return shown(
      past,
      [
        line(voice.say(narrows(request) ? 'medication.not-now' : 'medication.none-now')),
        ...past.map((course) => ending(course, context)),
        ...conflictLines(courses, context),
      ],
      unreconciled(past, request, at, context),
    );
  }
  if (request.dose && request.drugs.length > 0 && held.every((course) => neverDosed(course, context))) {
    const list = voice.list(held.map(({ text }) => voice.inline(text)));
    return { found: false, settled: true, lines: [line(voice.say('medication.no-dose', { list }), ...held)] };
  }
  // A description can mislead, so the drugs that it seems to rule out still follow.
  const meant = fits.filter(({ fit }) => fit >= (fits[0]?.fit ?? 0) / 2).map(({ course }) => course);
  const byPurpose = request.drugs.length === 0 && request.purposes.length > 0;
  const possible = byPurpose
    ? unexplained(coursesOf({ drugs: [], purposes: [] }, context).filter(inForce), context)
    : [];
  const doubtful = possible.filter(({ claim }) => period !== undefined || !claim.drug.known);
  const rest = [...new Set([...held, ...doubtful])].filter((course) => !meant.includes(course));
  const items = meant.map((course) =>
    meant.length <= (period ? 4 : 2) ? withDates(course, context) : voice.inline(course.text),
  );
  const text = voice.say(period ? 'medication.then' : 'medication.now', {
    list: voice.list(items),
    during: period && voice.during(period),
  });
  const also =
    rest.length > 0
      ? [
          line(
            voice.say(period ? 'also.then' : 'also', {
              list: voice.list(rest.map((course) => voice.inline(course.text))),
            }),
            ...rest,
          ),
        ]
      : [];
  const groups = narrows(request)
    ? [unreconciled(held, request, upTo, context)]
    : held.map((course) =>
        unreconciled(
          held.filter(({ key }) => key === course.key),
          request,
          upTo,
          context,
        ),
      );
  const totals = request.dailyTotal && narrows(request) ? held.flatMap((course) => dailyTotal(course, context)) : [];
  const disputed = held
    .filter(({ status }) => status === 'disputed')
    .map((course) => line(voice.say('fact.disputed', { text: course.claim.drug.name }), course));
  const unlisted = narrows(request) ? [] : unread(upTo, context);
  const conflicts = period ? [] : conflictLines(courses, context);
  return shown(
    held,
    [line(text, ...meant), ...totals, ...also, ...disputed, ...conflicts],
    [...groups.flat(), ...unlisted],
  );
};

const ever: Aspect = (courses, request, context) => {
  const ordered = describedFirst(courses.toReversed(), request, context).slice(0, MOST_SHOWN);
  const list = context.voice.list(ordered.map((course) => withDates(course, context)));
  return ordered.length === 0
    ? NOTHING
    : shown(ordered, [line(context.voice.say('medication.ever', { list }), ...ordered)]);
};

const history: Aspect = (all, request, context) => {
  const { voice } = context;
  if (!narrows(request)) return NOTHING;
  const courses = all.filter((course) => !request.period || overlaps(course, request.period)).slice(-MOST_SHOWN);
  const lines = courses.flatMap((course) => {
    const before = all.findLast(({ key, validFrom }) => key === course.key && validFrom < course.validFrom);
    const change = before
      ? before.ending?.cause === 'superseded'
        ? 'changed'
        : 'restarted'
      : course.claim.change === 'started'
        ? 'started'
        : 'first';
    const slots = { date: voice.date(course.validFrom), text: voice.inline(course.text) };
    const stop = ended(course, context) && course.ending?.cause !== 'superseded' ? [ending(course, context)] : [];
    return [line(voice.say(`medication.${change}`, slots), course), ...stop];
  });
  return shown(courses, lines);
};

const stopped: Aspect = (courses, request, context) => {
  const { period, question = '' } = request;
  const over = (among: Course[]) =>
    among.filter((course) => ended(course, context) && course.ending?.cause !== 'superseded');
  // What a drug of this purpose was started in place of had the same purpose, whatever the vocabulary says.
  const replaced = () =>
    over(coursesOf({ drugs: [], purposes: [] }, context)).filter(({ validTo }) =>
      courses.some(({ validFrom }) => daysBetween(validFrom, validTo ?? '') <= SWITCH_DAYS),
    );
  const named = request.drugs.some((id) => context.lexicon.get(id, 'drug'));
  const ends = over(courses).length > 0 || named ? over(courses) : replaced();
  const inPeriod = ends.filter(({ validTo }) => !period || daysOutside(validTo ?? '', period) === 0);
  const chosen = describedFirst(inPeriod.reverse(), request, context).slice(0, narrows(request) ? 2 : 3);
  // The reason is best told in the words of the turn that stopped it.
  const told = chosen.flatMap(
    ({ claim, validFrom }) =>
      saidSoFar(context).find(
        (episode) =>
          episode.validFrom > validFrom &&
          episode.statements.some(
            (statement) =>
              statement.kind === 'medication' &&
              statement.drug.key === claim.drug.key &&
              statement.change === 'stopped',
          ),
      ) ?? [],
  );
  const topic = topicOf(`${question} ${chosen.map(({ claim }) => claim.drug.name).join(' ')}`, context);
  return shown(
    chosen,
    chosen.map((course) => ending(course, context)),
    [
      ...told.slice(0, 1),
      ...chosen.slice(0, 1).flatMap((course) => leadingUpTo(course, context)),
      ...told.slice(1),
    ].map((episode) => excerpt(episode, topic, context)),
  );
};

const missed: Aspect = (courses, request, context) => {
  const { voice } = context;
  const keys = new Set(courses.map(({ claim }) => claim.drug.key));
  const misses = statementsOf(context, 'medication').filter(
    ({ statement: { change, drug, validFrom } }) =>
      change === 'missed' &&
      (!narrows(request) || keys.has(drug.key)) &&
      (!request.period || daysOutside(validFrom, request.period) === 0),
  );
  if (misses.length === 0) return NOTHING;
  const latest = misses.slice(-MOST_SHOWN).reverse();
  const list = voice.list(
    latest.map(({ statement }) =>
      voice.say('reading.dated', { value: statement.drug.name, date: voice.date(statement.validFrom) }),
    ),
  );
  const text = voice.say(misses.length === 1 ? 'medication.missed-once' : 'medication.missed', {
    count: misses.length,
    list,
    during: request.period && voice.during(request.period),
  });
  return { found: true, lines: [line(text, ...latest.map(({ episode }) => episode))], data: { count: misses.length } };
};

const ASPECTS: Record<Input['aspect'], Aspect> = { regimen, ever, history, stopped, missed };

export const medicationsTool = defineTool({
  name: 'medications',
  description:
    'The medication timeline: what is or was taken, by name, class or purpose; when and why it changed; missed doses.',
  input,
  run: (request, context) => ASPECTS[request.aspect](coursesOf(request, context), request, context),
});
