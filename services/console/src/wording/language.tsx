import { createContext, useContext, useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import type { Language } from '@carethread/contracts';
import en from './en.json';
import zh from './zh.json';

export type Words = typeof en;

const WORDS: Record<Language, Words> = { en, zh };
const CHOICE = 'carethread.language';

const LanguageContext = createContext<{ language: Language; choose(language: Language): void } | undefined>(undefined);

const preferred = (): Language => ((localStorage.getItem(CHOICE) ?? navigator.language).startsWith('zh') ? 'zh' : 'en');

/** The browser's own variant where it has one, so that dates come in the order that its user expects. */
export function localeOf(language: Language): string {
  const own = navigator.languages.find((tag) => tag.startsWith(language) && /^[a-z]+(-[a-z]+)*$/i.test(tag));
  return own ?? (language === 'zh' ? 'zh-CN' : 'en-GB');
}

export function LanguageProvider({ children }: { children: ReactNode }) {
  const [language, setLanguage] = useState(preferred);
  useEffect(() => void (document.documentElement.lang = language === 'zh' ? 'zh-CN' : 'en'), [language]);
  const choose = (chosen: Language) => {
    localStorage.setItem(CHOICE, chosen);
    setLanguage(chosen);
  };
  return <LanguageContext value={{ language, choose }}>{children}</LanguageContext>;
}

export function useLanguage() {
  const value = useContext(LanguageContext);
  if (!value) throw new Error('no language is provided');
  return value;
}

export const useWords = (): Words => WORDS[useLanguage().language];
