import { MutationCache, QueryCache, QueryClient, QueryClientProvider, useQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import type { Permission } from '@carethread/contracts';
import type { Me } from '../api/answers';
import { Api, hasStatus } from '../api/client';
import { Loaded } from '../ui/loaded';
import { dropKey, keepKey, keptKey } from './kept-key';
import { SessionContext } from './session';
import { Entrance, SignIn } from './sign-in';

function queriesFor(onRefused: (error: Error) => void): QueryClient {
  const onError = (error: Error) => hasStatus(error, 401) && onRefused(error);
  return new QueryClient({
    queryCache: new QueryCache({ onError }),
    mutationCache: new MutationCache({ onError }),
    defaultOptions: {
      // Each read is an entry in the access log, so none is made unasked. A server on this machine needs no network.
      queries: { retry: false, refetchOnWindowFocus: false, networkMode: 'always' },
      mutations: { networkMode: 'always' },
    },
  });
}

function SignedIn({ secret, signOut, children }: { secret: string; signOut(): void; children: ReactNode }) {
  const api = useMemo(() => new Api(secret), [secret]);
  const caller = useQuery({ queryKey: ['me'], queryFn: () => api.call<Me>('GET', '/v1/me') });
  const me = caller.data;
  if (!me)
    return (
      <Entrance>
        <Loaded query={caller}>{() => null}</Loaded>
      </Entrance>
    );
  const can = (...needed: Permission[]) => needed.every((permission) => me.permissions.includes(permission));
  return <SessionContext value={{ api, me, can, signOut }}>{children}</SessionContext>;
}

/** Shows its children to a known caller. Each key has a cache of its own, so nothing read outlives a sign-out. */
export function SessionGate({ children }: { children: ReactNode }) {
  const [{ key, refusal }, setState] = useState<{ key?: string | null; refusal?: Error }>({ key: keptKey() });
  const leave = (cause?: Error) => {
    dropKey();
    setState({ refusal: cause });
  };
  const queries = useMemo(() => key && queriesFor(leave), [key]);
  const enter = (given: string, lasting: boolean) => {
    keepKey(given, lasting);
    setState({ key: given });
  };
  const signOut = () => {
    history.replaceState(null, '', location.pathname);
    leave();
  };

  if (!key || !queries) return <SignIn refusal={refusal} onKey={enter} />;
  return (
    <QueryClientProvider client={queries}>
      <SignedIn secret={key} signOut={signOut}>
        {children}
      </SignedIn>
    </QueryClientProvider>
  );
}
