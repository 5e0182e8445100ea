import type { Lexicon } from '@carethread/clinical';
import { languageOf, mayReread, rankOf } from '@carethread/contracts';
import type { Clearance, InductionEntry, Notification, Outcome, Requester } from '@carethread/contracts';
import type { WindowLog, WorkItem } from '@carethread/contracts';
import { clearanceOf, Screen, WITHHELD } from '@carethread/memory';
import type { MemorySet } from '@carethread/memory';
import { WithheldError } from '../errors';
import type { Session } from '../tables/session';

const PARTIAL = "this caller may see only part of the subject's record, so the answer may be incomplete";

/** Throws `WithheldError` if the requester needs more than it may see. */
export function admit(requester: Requester, { terms }: Session): Clearance | undefined {
  const clearance = clearanceOf(requester, terms, new Date().toISOString());
  const { role, purpose, needs, changes } = requester;
  if (clearance?.closed && role === 'caregiver')
    throw new WithheldError(
      'grant',
      `a caregiver needs a grant ${changes ? 'to write ' : ''}from the subject, and has none in force`,
    );
  if (clearance?.closed && needs)
    throw new WithheldError('consent', `the subject has not consented to the use of their record for ${purpose}`);
  if (clearance && needs === 'all') throw new WithheldError('consent');
  return clearance;
}

/** What a restricted transaction may see. Each table's module reads through it, so that no route can forget to. */
export class Veil {
  private constructor(
    readonly clearance: Clearance,
    readonly screen: Screen,
    readonly hiddenMetrics: string[],
    private readonly wording: (typeof WITHHELD)['en'],
  ) {}

  static async over(session: Session, whole: MemorySet, lexicon: Lexicon, clearance: Clearance): Promise<Veil> {
    const { db, owner, subject } = session;
    const screen = await Screen.of(whole, lexicon, clearance);
    const series = await db
      .selectFrom('series_days')
      .select('metric')
      .distinct()
      .where('subject_id', '=', owner.subject_id)
      .execute();
    const hiddenMetrics = series.map(({ metric }) => metric).filter((metric) => screen.hides(metric));
    return new Veil(clearance, screen, hiddenMetrics, WITHHELD[languageOf(subject.locale)]);
  }

  workItem(item: WorkItem): WorkItem | undefined {
    if (!this.screen.hides(item)) return item;
    const { episode, note, triggerId, ...rest } = item;
    return this.masked(rest);
  }

  /** An urgent alert that nobody saw could cost a life, so those on call get it without its words. */
  masked<T extends WorkItem | Notification>(alert: T): T | undefined {
    const isUrgent = rankOf(alert.urgency ?? 'none') >= rankOf('urgent');
    return isUrgent && this.clearance.onCall ? { ...alert, text: this.wording.alert, causeIds: [] } : undefined;
  }

  /** Undefined if all that the window did is hidden. It counts only the memories that its log shows. */
  window(window: WindowLog): WindowLog | undefined {
    const log = window.log.filter(({ memoryIds }) => !memoryIds.some((id) => this.screen.hidesId(id)));
    const considered = new Set(log.flatMap(({ memoryIds }) => memoryIds)).size;
    return log.length > 0 ? { ...window, log, considered } : undefined;
  }

  /**
   * A reply may repeat a memory in any words, so only one that was made for this caller is shown. Induction and
   * triggers work on the whole record, so what they add to it is filtered here.
   */
  outcome(outcome: Outcome, notifications: readonly Notification[]): Outcome | undefined {
    if (!mayReread(outcome.clearance, this.clearance)) return undefined;
    const { reply, tool, warnings = [] } = outcome;
    return {
      ...outcome,
      induction: outcome.induction?.map((entries) => this.entries(entries)),
      notifications: outcome.notifications?.flatMap(({ id }) => notifications.find((shown) => shown.id === id) ?? []),
      notificationIds: outcome.notificationIds?.filter((id) => notifications.some((shown) => shown.id === id)),
      ...((reply ?? tool) && { warnings: [...warnings, PARTIAL] }),
    };
  }

  /** The same answer whether the words confirmed a hidden fact, ended one or began one. */
  private entries(entries: InductionEntry[]): InductionEntry[] {
    const isHidden = (entry: InductionEntry) => this.screen.hides([entry.memoryId, entry.reason]);
    return entries.some(isHidden) ? [{ decision: 'episode', reason: this.wording.induction }] : entries;
  }
}
