import { LogOut, Menu } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'wouter';
import { useSession } from '../session/session';
import { useWords } from '../wording/language';
import { personAddress } from './addresses';
import { Brand, LanguageSwitch } from './brand';
import type { Place } from './places';

interface SidebarProps {
  clinic: Place[];
  personal: Place[];
  person?: string;
  current?: string;
}

export function Sidebar({ clinic, personal, person, current }: SidebarProps) {
  const { me, signOut } = useSession();
  const { nav, places, role } = useWords();
  const [isOpen, setOpen] = useState(false);
  const links = (list: Place[], addressOf: (name: string) => string) => (
    <ul>
      {list.map(({ name, Icon }) => (
        <li key={name}>
          <Link href={addressOf(name)} aria-current={name === current && 'page'} onClick={() => setOpen(false)}>
            <Icon />
            {places[name]}
          </Link>
        </li>
      ))}
    </ul>
  );
  return (
    <header className="sidebar">
      <button className="skip" onClick={() => document.querySelector('h1')?.focus()}>
        {nav.skip}
      </button>
      <div className="row spread">
        <Brand />
        <button className="menu" aria-expanded={isOpen} aria-controls="menu" onClick={() => setOpen(!isOpen)}>
          <Menu />
          {nav.menu}
        </button>
      </div>
      <nav id="menu" className={isOpen ? 'open' : undefined}>
        {links(clinic, (name) => `/${name}`)}
        {person && (
          <div>
            <p className="caption">{person}</p>
            {links(personal, (name) => personAddress(person, name))}
          </div>
        )}
        <div className="account">
          <p className="caption">{[me.name, role[me.role]].filter(Boolean).join(' · ')}</p>
          <LanguageSwitch />
          <button className="quiet" onClick={signOut}>
            <LogOut />
            {nav.signOut}
          </button>
        </div>
      </nav>
    </header>
  );
}
