import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { adoptLinkedKey } from './session/kept-key';
import { SessionGate } from './session/session-gate';
import { Pages } from './shell/pages';
import { LanguageProvider } from './wording/language';
import './styles/base.css';
import './styles/shell.css';
import './styles/controls.css';
import './styles/pages.css';
import './styles/tasks.css';

adoptLinkedKey();
addEventListener('hashchange', () => adoptLinkedKey() && location.reload());

// Routes live in the fragment, so that no proxy's log learns whose record was opened.
createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <LanguageProvider>
      <Router hook={useHashLocation}>
        <SessionGate>
          <Pages />
        </SessionGate>
      </Router>
    </LanguageProvider>
  </StrictMode>,
);
