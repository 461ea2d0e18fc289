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

/** A number, or quotations with commas between them. */
const variable = /"[^"]*"(?:, "[^"]*")*|\d+(?:,\d{3})*/g;

/**
 * The server writes English. A sentence is looked up with `#` for each variable, and kept if unknown. It may follow the
 * name of a field, a column or a sheet, and a colon.
 */
export function translateProblem(message: string): string {
  const values = [...(message.match(variable) ?? [])];
  const translated = translations[message.replace(variable, '#')]?.replace(/#/g, () => values.shift() ?? '');
  const place = /^.+?: /.exec(message)?.[0];
  return translated ?? (place ? place + translateProblem(message.slice(place.length)) : message);
}
