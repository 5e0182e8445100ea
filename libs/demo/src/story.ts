// An invented year that ends today. A message's key is how many days ago it was sent.
import { DateTime } from 'luxon';
import type { Language } from '@carethread/contracts';
import en from './en.json';
import zh from './zh.json';

export type Story = typeof en;

export const STORIES: Record<Language, Story> = { en, zh };

/** An hour of an earlier day, on the person's clock. */
export type Clock = (daysAgo: number, hour?: number) => string;

export function clockOf({ settings }: Story): Clock {
  const today = DateTime.now().setZone(settings.timeZone).startOf('day');
  return (days, hour = 9) => today.minus({ days }).set({ hour }).toJSDate().toISOString();
}

/** Oldest first. */
export function messagesOf(language: Language): { text: string; occurredAt: string }[] {
  const at = clockOf(STORIES[language]);
  return Object.entries(STORIES[language].messages)
    .map(([daysAgo, text]) => ({ text, occurredAt: at(Number(daysAgo)) }))
    .sort((a, b) => a.occurredAt.localeCompare(b.occurredAt));
}
