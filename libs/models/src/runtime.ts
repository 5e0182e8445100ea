import { EnvHttpProxyAgent, fetch as fetchThrough, type RequestInit } from 'undici';

export const hubAddress = (): string => (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/$/, '');

/**
 * Loads the ONNX runtime on first use: it is large, and a process that only ranks words never needs it. Its cache writes
 * a download beside its place and renames it, so several processes may fetch one model at once.
 */
export async function loadRuntime() {
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const runtime = await import('@huggingface/transformers');
  // Node's own fetch ignores HTTP_PROXY, HTTPS_PROXY and NO_PROXY.
  const dispatcher = new EnvHttpProxyAgent();
  runtime.env.remoteHost = hubAddress();
  runtime.env.fetch = async (url, init?: RequestInit) => {
    // The runtime builds its headers with, and caches only, the global classes.
    const headers = [...new Headers(init?.headers as ConstructorParameters<typeof Headers>[0])];
    const response = await fetchThrough(url, { ...init, headers, dispatcher });
    return new Response(response.body as ReadableStream | null, {
      status: response.status,
      statusText: response.statusText,
      headers: [...response.headers],
    });
  };
  return runtime;
}

/** Idle threads sleep instead of spinning: the model shares its cores with the database and the services. */
export const SESSION_OPTIONS = {
  intraOpNumThreads: 1,
  interOpNumThreads: 1,
  extra: { session: { intra_op: { allow_spinning: '0' }, inter_op: { allow_spinning: '0' } } },
};

export function describeFault(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause ? `${error.message} (${describeFault(error.cause)})` : error.message;
}
