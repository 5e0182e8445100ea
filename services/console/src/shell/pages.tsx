import { Suspense } from 'react';
import { Redirect, useLocation, useRoute } from 'wouter';
import { ReceiptProvider } from '../people/receipt';
import { PersonFrame } from '../people/person-frame';
import { useSession } from '../session/session';
import { Empty, Loading } from '../ui/loaded';
import { useWords } from '../wording/language';
import { personAddress, personIn } from './addresses';
import { CLINIC_PLACES, PERSON_PLACES } from './places';
import type { Place } from './places';
import { Sidebar } from './sidebar';

interface CurrentProps {
  places: Place[];
  name?: string;
  addressOf(name: string): string;
}

/** A page that does not exist, or that the caller may not use, leads to the first that it may. */
function Current({ places, name, addressOf }: CurrentProps) {
  const { nav } = useWords();
  const place = places.find((one) => one.name === name);
  if (!place) return places[0] ? <Redirect to={addressOf(places[0].name)} replace /> : <Empty>{nav.nothing}</Empty>;
  return (
    <Suspense fallback={<Loading />}>
      <place.View />
    </Suspense>
  );
}

export function Pages() {
  const { can } = useSession();
  const [address] = useLocation();
  const [, params] = useRoute('/people/:id/:page?');
  const usable = (places: Place[]) => places.filter(({ needs }) => can(...needs));
  const [clinic, personal] = [usable(CLINIC_PLACES), usable(PERSON_PLACES)];
  const id = params && can('subjects:read') ? personIn(params.id) : undefined;
  return (
    <ReceiptProvider>
      <div className="shell">
        <Sidebar clinic={clinic} personal={personal} person={id} current={id ? params?.page : address.slice(1)} />
        <main>
          {id ? (
            <PersonFrame key={id} id={id}>
              <Current places={personal} name={params?.page} addressOf={(name) => personAddress(id, name)} />
            </PersonFrame>
          ) : (
            <Current places={clinic} name={address.slice(1)} addressOf={(name) => `/${name}`} />
          )}
        </main>
      </div>
    </ReceiptProvider>
  );
}
