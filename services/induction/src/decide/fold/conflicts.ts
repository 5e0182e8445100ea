import type { MedicationClaim } from '@carethread/contracts';
import { isClinical } from '../episode';
import { sameDoses } from './doses';
import { ends } from './records';
import type { Report } from './report';
import type { Period } from './timeline';

type Regimen = Period<MedicationClaim>;
type Mention = Report<MedicationClaim>;

/** The latest clinical word on a regimen, or on those that it grew out of. */
function prescriptionOf(regimen: Regimen, earlier: ReadonlyMap<Regimen | undefined, Regimen>): Mention | undefined {
  for (let period: Regimen | undefined = regimen; period; period = earlier.get(period)) {
    const word = period.supports.findLast(({ episode }) => isClinical(episode));
    if (word) return word;
  }
  return undefined;
}

function differs({ end, claim, supports: [opening] }: Regimen, { statement }: Mention, reports: Mention[]): boolean {
  if (end) {
    const agrees = (report: Mention) => isClinical(report.episode) && ends(report) && report.at >= end.by.at;
    return end.cause === 'stopped' && !reports.some((report) => report.key === end.by.key && agrees(report));
  }
  // To tell of a change is to bring the record up to date, and not to contradict it.
  const isPlainlyStated = opening.statement.change === 'taking' && !isClinical(opening.episode);
  return isPlainlyStated && statement.doses.length > 0 && !sameDoses(statement.doses, claim.doses);
}

/** Marks the regimens where a record still says otherwise than the subject. The subject's word stands. */
export function markConflicts(regimens: Regimen[], reports: Mention[]): void {
  if (!reports.some(({ episode }) => episode.authority === 'record')) return;
  const earlier = new Map(regimens.map((regimen) => [regimen.end?.successor, regimen]));
  for (const regimen of regimens) {
    const prescription = prescriptionOf(regimen, earlier);
    if (prescription?.episode.authority === 'record' && differs(regimen, prescription, reports))
      regimen.conflict = prescription;
  }
}
