import { isIPv4 } from 'node:net';
import { permitsOutsideModel } from '@carethread/memory';
import { Endpoint } from '@carethread/models';
import type { LanguageModel } from '@carethread/models';
import type { SubjectScope } from '@carethread/store';
import type { Settings } from './settings';
import { StartError } from './start-error';

/** Provides a `LanguageModel`, or null when none is configured. */
export const LANGUAGE_MODEL = Symbol('language model');

function isLoopback(url: string): boolean {
  const { hostname } = new URL(url);
  return hostname === 'localhost' || hostname === '[::1]' || (isIPv4(hostname) && hostname.startsWith('127.'));
}

/** Nothing about a subject goes to a model outside the deployment without their consent. */
export const mayConsult = (model: LanguageModel, { permits }: SubjectScope): boolean =>
  !model.outside || permitsOutsideModel({ permits: permits.standing }, new Date().toISOString());

export function languageModelOf(settings: Settings): LanguageModel | null {
  const { CARETHREAD_LLM_BASE_URL: baseUrl, CARETHREAD_LLM_MODEL: model } = settings;
  if (!baseUrl && !model) return null;
  if (!baseUrl || !model)
    throw new StartError('a language model needs both CARETHREAD_LLM_BASE_URL and CARETHREAD_LLM_MODEL');
  return new Endpoint({
    baseUrl,
    model,
    apiKey: settings.CARETHREAD_LLM_API_KEY,
    timeoutMs: settings.CARETHREAD_LLM_TIMEOUT_SECONDS * 1000,
    maxTokens: settings.CARETHREAD_LLM_MAX_TOKENS,
    outside: !(settings.CARETHREAD_LLM_INSIDE ?? isLoopback(baseUrl)),
    concurrency: settings.CARETHREAD_LLM_CONCURRENCY,
  });
}
