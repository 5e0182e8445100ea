import { useState } from 'react';
import type { Fact, ProfileSection } from '@carethread/contracts';
import type { Profile, Shown } from '../api/answers';
import { withQuery } from '../api/client';
import { useAll, useRead } from '../api/queries';
import { MemoryCard } from '../memory/memory-card';
import { usePerson } from '../people/person';
import { Loaded } from '../ui/loaded';
import { Notice } from '../ui/notice';
import { Page, Section } from '../ui/page';
import { useFormats } from '../wording/formats';
import { useWords } from '../wording/language';
import { fill } from '../wording/phrases';
import { DateSlider } from './date-slider';

const SECTIONS: ProfileSection[] = ['allergies', 'medications', 'conditions', 'constraints', 'preferences', 'goals'];
/** Facts that the profile's route leaves out. */
const FURTHER_SECTIONS = ['routines', 'notes'] as const;

const holdsAt = ({ status, validFrom, validTo }: Fact, at: string) =>
  (status === 'active' || status === 'disputed') && validFrom <= at && (!validTo || at < validTo);

function Sections({ profile, facts }: { profile: Profile; facts: Shown<Fact>[] }) {
  const { sections, profile: words } = useWords();
  const lists = [
    ...SECTIONS.map((name) => ({ name, list: profile[name] })),
    ...FURTHER_SECTIONS.map((name) => ({
      name,
      list: facts.filter((fact) => fact.section === name && holdsAt(fact, profile.asOf)),
    })),
  ];
  // That no allergy is listed is not the same as that there is none, so these two always say which.
  const absences: Record<string, string | undefined> = {
    allergies: profile.allergyStatus === 'none-known' ? words.noAllergies : words.allergiesUnknown,
    medications: words.noMedications,
  };
  return (
    <>
      {profile.conflicts.map(({ id, text, conflict }) => (
        <Notice key={id} tone="warning">
          {conflict ? fill(words.conflicts[conflict.about], { text, recorded: conflict.recorded }) : text}
        </Notice>
      ))}
      {lists
        .filter(({ name, list }) => list.length > 0 || absences[name])
        .map(({ name, list }) => (
          <Section key={name} title={sections[name]}>
            <ul className={`card rows ${list.length > 0 ? name : ''}`}>
              {list.map((fact) => (
                <MemoryCard key={fact.id} memory={fact} />
              ))}
              {list.length === 0 && <li className="muted">{absences[name]}</li>}
            </ul>
          </Section>
        ))}
    </>
  );
}

export function ProfilePage() {
  const [{ path }, words, formats] = [usePerson(), useWords(), useFormats()];
  const [asOf, setAsOf] = useState<string>();
  const profile = useRead<Profile>(withQuery(`${path}/profile`, { asOf }), { keepPrevious: true });
  const { data: facts = [] } = useAll<Shown<Fact>>(`${path}/memories?layer=L2`);
  return (
    <Page title={words.places.profile} lead={words.profile.lead}>
      <DateSlider since={facts.map(({ validFrom }) => validFrom).sort()[0]} onChange={setAsOf} />
      <Loaded query={profile}>
        {(found) => (
          <>
            {(asOf || profile.isPlaceholderData) && (
              <Notice>{fill(words.profile.past, { date: formats.date(found.asOf) })}</Notice>
            )}
            <Sections profile={found} facts={facts} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
