import type { Lexicon } from '@carethread/clinical';
import type { Claim, Fact, Instant, Statement } from '@carethread/contracts';
import { demotionOf, freshness } from '@carethread/memory';
import { RULES } from '../data';
import { sameVoice } from '../episode';
import { covers, derivedId } from '../keys';
import type { Action, Effects } from './effects';
import type { Report } from './report';

/** A fact in the making. */
export interface Period<C extends Claim = Claim> {
  id: string;
  key: string;
  claim: C;
  from: Instant;
  supports: [Report<C>, ...Report<C>[]];
  denials: Report<C>[];
  disputed: boolean;
  /** The record that says otherwise. */
  conflict?: Report<C>;
  /** When it lapses unless more is said. A `stated` end is not put off by a mere mention. */
  lapse?: { at: Instant; stated: boolean };
  end?: NonNullable<Fact['ending']> & { by: Report<C>; successor?: Period<C> };
}

export const endOf = (period: Period): Instant | undefined => period.end?.by.at ?? period.lapse?.at;

/** The claim of a statement, less its frame. */
export function claimOf<C extends Claim>(statement: Statement<C>): C {
  const frame = ['id', 'evidence', 'mood', 'other', 'validFrom', 'validTo', 'past', 'ongoing', 'replaces', 'foundBy'];
  return Object.fromEntries(Object.entries(statement).filter(([field]) => !frame.includes(field))) as C;
}

/** The periods of a family of keys, built by taking its reports in order. */
export class Timeline<C extends Claim> {
  readonly periods: Period<C>[] = [];
  private readonly latest = new Map<string, Period<C>>();

  constructor(
    readonly lexicon: Lexicon,
    private readonly effects: Effects,
  ) {}

  /** Whether or not it has ended. */
  last(key: string): Period<C> | undefined {
    return this.latest.get(key);
  }

  current({ key, at }: Pick<Report, 'key' | 'at'>): Period<C> | undefined {
    const period = this.latest.get(key);
    return period && at < (endOf(period) ?? '~') ? period : undefined;
  }

  allCurrent(at: Instant): Period<C>[] {
    return [...this.latest.keys()].flatMap((key) => this.current({ key, at }) ?? []);
  }

  narrower({ key, at }: Report): Period<C>[] {
    return this.allCurrent(at).filter((period) => covers(key, period.key, this.lexicon));
  }

  broader({ key, at }: Report): Period<C>[] {
    return this.allCurrent(at).filter((period) => covers(period.key, key, this.lexicon));
  }

  /** The period that a report is about: its own, or the only one that its vaguer name can mean. */
  meant(report: Report): Period<C> | undefined {
    const narrower = this.narrower(report);
    return this.current(report) ?? (narrower.length === 1 ? narrower[0] : undefined);
  }

  open(report: Report<C>, claim: C, lapse?: Period['lapse'], key = report.key): Period<C> {
    const id = derivedId(key, report.statement.id);
    const period: Period<C> = {
      id,
      key,
      claim,
      from: report.at,
      supports: [report],
      denials: [],
      disputed: false,
      lapse,
    };
    this.periods.push(period);
    this.latest.set(key, period);
    this.record(report, 'open', period);
    return period;
  }

  confirm(period: Period<C>, report: Report<C>, claim = period.claim, lapse = period.lapse): void {
    period.supports.push(report);
    period.claim = claim;
    period.lapse = lapse;
    this.record(report, 'confirm', period);
  }

  supersede(period: Period<C>, successor: Period<C>): void {
    const [by] = successor.supports;
    period.end = { cause: 'superseded', by, successor };
    this.record(by, 'supersede', successor);
  }

  close(period: Period<C>, by: Report<C>, ending: NonNullable<Fact['ending']>): void {
    period.end = { ...ending, by };
    this.record(by, 'end', period);
  }

  dispute(period: Period<C>, report: Report<C>, action: Action = 'dispute'): void {
    period.denials.push(report);
    period.disputed = true;
    this.record(report, action, period);
  }

  private record(report: Report, action: Action, period: Period): void {
    this.effects.set(report.statement.id, { action, memoryId: period.id });
  }
}

const weightOf = (episode: Report['episode']): number => episode.trust * demotionOf(episode);

/** Whether a report is weighty enough to end a period. Old evidence has faded, whoever gave it. */
export function outweighs({ episode, saidAt }: Report, period: Period): boolean {
  return period.supports.every(
    (support) =>
      (sameVoice(support.episode, episode) && support.episode.trust <= episode.trust) ||
      weightOf(episode) >= weightOf(support.episode) * freshness(support.saidAt, saidAt) - RULES.disputeMargin,
  );
}
