// The fields that a consent and a grant share.
import type { SensitivityLabel } from '@carethread/contracts';
import { Check, Field } from '../ui/fields';
import type { Fields } from '../ui/fields';
import { useFormats } from '../wording/formats';
import type { Formats } from '../wording/formats';
import { useWords } from '../wording/language';

export function LabelChecks({ legend, checked = [] }: { legend: string; checked?: SensitivityLabel[] }) {
  const { labels } = useWords().consent;
  return (
    <fieldset>
      <legend>{legend}</legend>
      {(Object.keys(labels) as SensitivityLabel[]).map((label) => (
        <Check key={label} label={labels[label]} name="labels" value={label} defaultChecked={checked.includes(label)} />
      ))}
    </fieldset>
  );
}

export function UntilField({ until }: { until?: string }) {
  const [{ consent }, formats] = [useWords(), useFormats()];
  const dayOf = (at: string | number) => formats.on(at).toISODate() ?? undefined;
  return (
    <Field
      label={consent.lastDay}
      name="until"
      type="date"
      min={dayOf(Date.now())}
      defaultValue={until && dayOf(until)}
    />
  );
}

export const untilIn = ({ optional, text }: Fields, formats: Formats): string | undefined =>
  optional('until') && formats.instant(`${text('until')}T23:59:59`);
