export type ErrorCode =
  | 'invalid'
  | 'unauthenticated'
  | 'forbidden'
  | 'not-found'
  | 'conflict'
  | 'gone'
  | 'too-large'
  | 'unprocessable'
  | 'rate-limited'
  | 'server'
  | 'unreachable';

const CODES: Record<number, ErrorCode> = {
  401: 'unauthenticated',
  403: 'forbidden',
  404: 'not-found',
  409: 'conflict',
  410: 'gone',
  413: 'too-large',
  422: 'unprocessable',
  429: 'rate-limited',
};

/** Why a call failed. The message is the server's `detail`, which names the cause and the place. */
export class CarethreadError extends Error {
  override readonly name = 'CarethreadError';
  /** The HTTP status, if the server gave one. */
  readonly status?: number;
  readonly retryAfterSeconds?: number;

  constructor(
    readonly code: ErrorCode,
    message: string,
    more: { status?: number; retryAfterSeconds?: number; cause?: unknown } = {},
  ) {
    super(message, 'cause' in more ? { cause: more.cause } : undefined);
    this.status = more.status;
    this.retryAfterSeconds = more.retryAfterSeconds;
  }
}

export const errorOf = (status: number, detail: string, retryAfterSeconds?: number) =>
  new CarethreadError(CODES[status] ?? (status < 500 ? 'invalid' : 'server'), detail, { status, retryAfterSeconds });

/** The header holds a number of seconds, or a date. */
function secondsOf(header: string | null): number | undefined {
  if (!header) return undefined;
  const seconds = /^\d+$/.test(header) ? Number(header) : (Date.parse(header) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds);
}

/** A proxy's error page is no problem document, so the status must sometimes do. */
export async function errorIn(response: Response): Promise<CarethreadError> {
  const problem = (await response.json().catch(() => undefined)) as { detail?: unknown } | undefined;
  const detail = typeof problem?.detail === 'string' ? problem.detail : `the server answered ${response.status}`;
  return errorOf(response.status, detail, secondsOf(response.headers.get('retry-after')));
}

export function unreachable(origin: string, cause: unknown): CarethreadError {
  const inner = (cause as { cause?: { code?: string; message?: string } } | undefined)?.cause;
  const reason = inner?.code ?? inner?.message ?? (cause instanceof Error ? cause.message : String(cause));
  return new CarethreadError('unreachable', `the connection to ${origin} failed (${reason})`, { cause });
}
