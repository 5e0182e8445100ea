const NAME = 'carethread.key';

export const keptKey = (): string | null => sessionStorage.getItem(NAME) ?? localStorage.getItem(NAME);

export function dropKey(): void {
  sessionStorage.removeItem(NAME);
  localStorage.removeItem(NAME);
}

/** It goes with the tab, unless it is `lasting`. */
export function keepKey(key: string, lasting = false): void {
  (lasting ? localStorage : sessionStorage).setItem(NAME, key);
}

/** Takes the key from a sign-in link and out of the address. Browsers send no fragment to a server. */
export function adoptLinkedKey(): boolean {
  const key = location.hash.startsWith('#key=') && new URLSearchParams(location.hash.slice(1)).get('key');
  if (!key) return false;
  history.replaceState(null, '', location.pathname);
  keepKey(key);
  return true;
}
