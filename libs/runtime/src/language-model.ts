import { Endpoint } from '@carethread/models';
import type { LanguageModel } from '@carethread/models';
import type { Settings } from './settings';
import { StartError } from './start-error';

/** Provides a `LanguageModel`, or null when none is configured. */
export const LANGUAGE_MODEL = Symbol('language model');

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
    concurrency: settings.CARETHREAD_LLM_CONCURRENCY,
  });
}
