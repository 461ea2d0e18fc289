import { locale } from '.';

const regions = new Intl.DisplayNames(locale, { type: 'region' });
const tongues = new Intl.DisplayNames(locale, { type: 'language', languageDisplay: 'standard' });

export const countryName = (code: string) => nameIn(regions, code);
export const languageName = (tag: string) => nameIn(tongues, tag);

/** Codes come from visitors and from the address bar, and a malformed one throws. */
function nameIn(names: Intl.DisplayNames, code: string) {
  try {
    return names.of(code) ?? code;
  } catch {
    return code;
  }
}

/** A flag is its country's code, spelled in regional indicator symbols. */
export function flag(code: string) {
  return /^[A-Z]{2}$/.test(code)
    ? code.replace(/./g, (letter) => String.fromCodePoint(0x1f1a5 + letter.charCodeAt(0)))
    : '';
}

/** Regions that the browser can name, but that are no countries of ISO 3166. */
const NOT_COUNTRIES = /AC|CP|CQ|DG|EA|EU|EZ|IC|QO|TA|UN|XA|XB|ZZ/;

let countries: Record<string, string> | undefined;

/** Every country's name by its code, in the order of the names. Browsers have no list, so each pair of letters is tried. */
export function countryNames() {
  const letters = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
  return (countries ??= Object.fromEntries(
    letters
      .flatMap((first) => letters.map((second) => first + second))
      .filter((code) => new Intl.Locale(`und-${code}`).region === code && !NOT_COUNTRIES.test(code))
      .map((code) => [code, countryName(code)] as const)
      .filter(([code, name]) => name !== code)
      .sort(([, one], [, other]) => one.localeCompare(other, locale)),
  ));
}
