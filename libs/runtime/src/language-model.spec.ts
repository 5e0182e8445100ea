import { expect, it } from 'vitest';
import { languageModelOf } from './language-model';
import { readSettings } from './settings';

it.each([
  ['http://127.0.0.1:8081/v1', undefined, false],
  ['http://localhost/v1', undefined, false],
  ['http://[::1]/v1', undefined, false],
  ['https://127.0.0.1.example.org/v1', undefined, true],
  ['https://models.example.org/v1', undefined, true],
  ['https://models.example.org/v1', 'true', false],
  ['http://127.0.0.1:8081/v1', 'false', true],
])('%s, declared inside: %s, is outside: %s', (url, inside, outside) => {
  const settings = readSettings({
    CARETHREAD_LLM_BASE_URL: url,
    CARETHREAD_LLM_MODEL: 'm',
    CARETHREAD_LLM_INSIDE: inside,
  });
  expect(languageModelOf(settings)?.outside).toBe(outside);
});
