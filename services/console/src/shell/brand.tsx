import { Languages } from 'lucide-react';
import { useLanguage, useWords } from '../wording/language';
import logo from './logo.svg';

export const Brand = () => (
  <span className="brand">
    <img src={logo} alt="" width={28} height={28} />
    Carethread
  </span>
);

export function LanguageSwitch() {
  const { language, choose } = useLanguage();
  const other = language === 'en' ? 'zh' : 'en';
  return (
    <button className="quiet" lang={other} onClick={() => choose(other)}>
      <Languages />
      {useWords().nav.otherLanguage}
    </button>
  );
}
