import type { ImportReport, Purpose } from '@carethread/contracts';

/** A refusal by the server, or with status 0, no answer from it. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    detail = '',
  ) {
    super(detail);
  }
}

export const hasStatus = (error: unknown, status: number): boolean =>
  error instanceof ApiError && error.status === status;

function detailIn(body: string): string | undefined {
  try {
    return (JSON.parse(body) as { detail?: string }).detail;
  } catch {
    // A proxy's error page, which says no more than its status.
    return undefined;
  }
}

export const subjectPath = (id: string): string => `/v1/subjects/${encodeURIComponent(id)}`;

export function withQuery(path: string, query: Record<string, string | number | undefined>): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return given.length === 0 ? path : `${path}${path.includes('?') ? '&' : '?'}${new URLSearchParams(given)}`;
}

export class Api {
  constructor(
    private readonly key: string,
    readonly purpose?: Purpose,
  ) {}

  for(purpose: Purpose): Api {
    return new Api(this.key, purpose);
  }

  /** A Blob is sent as it is, and any other body as JSON. */
  readonly call = async <T>(method: string, path: string, body?: unknown, prefer?: string): Promise<T> => {
    const isJson = body !== undefined && !(body instanceof Blob);
    const response = await fetch(path, {
      method,
      headers: { ...this.headers(prefer), ...(isJson && { 'content-type': 'application/json' }) },
      body: isJson ? JSON.stringify(body) : (body as Blob | undefined),
    }).catch(() => Promise.reject(new ApiError(0)));
    const text = await response.text();
    if (!response.ok) throw new ApiError(response.status, detailIn(text));
    return (text ? JSON.parse(text) : undefined) as T;
  };

  /** Resolves once the file is stored. It uses XMLHttpRequest, since fetch reports no progress in sending. */
  upload(path: string, file: File, onProgress: (fraction: number) => void): Promise<ImportReport> {
    return new Promise((resolve, reject) => {
      const request = new XMLHttpRequest();
      request.open('POST', path);
      const headers = { ...this.headers('respond-async'), 'content-type': 'application/octet-stream' };
      for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
      request.upload.onprogress = ({ loaded, total }) => onProgress(total ? loaded / total : 0);
      request.onloadend = () => {
        const { status, responseText } = request;
        if (status >= 200 && status < 300) resolve(JSON.parse(responseText) as ImportReport);
        else reject(new ApiError(status, detailIn(responseText)));
      };
      request.send(file);
    });
  }

  private headers(prefer?: string): Record<string, string> {
    return {
      authorization: `Bearer ${this.key}`,
      ...(this.purpose && { 'carethread-purpose': this.purpose }),
      ...(prefer && { prefer }),
    };
  }
}
