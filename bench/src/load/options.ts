import { countFrom } from '../rig/flags';

export const LOAD_PARTS = ['latency', 'costs', 'scale', 'replicas', 'idle', 'soak', 'embedded'] as const;

export const LOAD_FLAGS = {
  part: { type: 'string', multiple: true },
  subjects: { type: 'string' },
  writes: { type: 'string' },
  minutes: { type: 'string' },
} as const;

export interface LoadOptions {
  parts: (typeof LOAD_PARTS)[number][];
  /** The smaller population. The larger is ten times as many. */
  subjects: number;
  /** In one measurement of throughput. The other samples are shares of it. */
  writes: number;
  /** Of the soak. */
  minutes: number;
}

export function loadOptionsOf(flags: {
  part?: string[];
  subjects?: string;
  writes?: string;
  minutes?: string;
}): LoadOptions {
  const unknown = flags.part?.find((name) => !LOAD_PARTS.some((part) => part === name));
  if (unknown !== undefined) throw new Error(`--part must be one of ${LOAD_PARTS.join(', ')}, not "${unknown}"`);
  return {
    parts: LOAD_PARTS.filter((part) => flags.part?.includes(part) ?? true),
    subjects: countFrom('subjects', flags.subjects, 1000),
    writes: countFrom('writes', flags.writes, 2000),
    minutes: countFrom('minutes', flags.minutes, 20),
  };
}
