import { stored } from '../stored';
import type { phrases } from './zh/phrases';

/** The English text is the key, so a phrase without a translation does not compile. */
export type Phrase = keyof typeof phrases;

export const languages = { en: 'English', 'zh-Hans': '简体中文' };
export type Language = keyof typeof languages;

const chosen = stored('language');
const wanted = chosen.get() ?? navigator.languages.find((tag) => /^(en|zh)\b/.test(tag));

export const language: Language = wanted?.startsWith('zh') ? 'zh-Hans' : 'en';

/** English comes with many ways to write a date, so the browser's own is kept. */
export const locale = language === 'en' ? (navigator.languages.find((tag) => /^en\b/.test(tag)) ?? 'en') : 'zh-CN';

const numbers = new Intl.NumberFormat(locale);
let translations: Partial<Record<string, string>> = {};

export async function loadTranslations() {
  document.documentElement.lang = language;
  if (language === 'zh-Hans') translations = (await import('./zh')).translations;
}

export function setLanguage(next: Language) {
  chosen.set(next);
  location.reload();
}

/** Translates a phrase and fills its `{names}`. A phrase of the form `one|many` is chosen by `count`. */
export function t(phrase: Phrase, values: Record<string, string | number> = {}) {
  const [one = '', many = one] = (translations[phrase] ?? phrase).split('|');
  return (values.count === 1 ? one : many).replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name] ?? '';
    return typeof value === 'number' ? numbers.format(value) : value;
  });
}

/** The server writes English. A sentence is looked up with `#` for each number or quotation, and kept if unknown. */
export function translateProblem(message: string) {
  const field = /^[\w.[\]]+: /.exec(message)?.[0] ?? '';
  const sentence = message.slice(field.length);
  const variable = /"[^"]*"|\d+(?:,\d{3})*/g;
  const values = [...(sentence.match(variable) ?? [])];
  return field + (translations[sentence.replace(variable, '#')]?.replace(/#/g, () => values.shift() ?? '') ?? sentence);
}
