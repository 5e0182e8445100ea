import { useEffect, useState } from 'react';
import { useFormats } from '../wording/formats';
import { useWords } from '../wording/language';

const SETTLE_MS = 200;
const EARLIEST = '1900-01-01';

/** Picks a day from the one before `since` up to today, which it reports as no date. The field takes any earlier one. */
export function DateSlider({ since, onChange }: { since?: string; onChange(date: string | undefined): void }) {
  const [{ profile }, formats] = [useWords(), useFormats()];
  const today = formats.on(Date.now()).startOf('day');
  const daysBefore = (at: string) => Math.round(today.diff(formats.on(at).startOf('day'), 'days').days);
  const dateOf = (days: number) => today.minus({ days }).toFormat('yyyy-MM-dd', { numberingSystem: 'latn' });
  const [typed, setTyped] = useState(dateOf(0));
  const back = typed >= EARLIEST ? Math.max(0, daysBefore(typed)) : 0;
  const date = back === 0 ? undefined : typed;
  useEffect(() => {
    const timer = setTimeout(() => onChange(date), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [date, onChange]);
  return (
    <div className="card date-slider">
      <label htmlFor="as-of">{profile.asOf}</label>
      <input
        id="as-of"
        type="range"
        min={-Math.max(1, since ? daysBefore(since) + 1 : 0)}
        max={0}
        value={-back}
        aria-valuetext={formats.date(dateOf(back))}
        onChange={({ target }) => setTyped(dateOf(-target.valueAsNumber))}
      />
      <input
        type="date"
        aria-label={profile.date}
        min={EARLIEST}
        max={dateOf(0)}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <button onClick={() => setTyped(dateOf(0))}>{profile.today}</button>
    </div>
  );
}
