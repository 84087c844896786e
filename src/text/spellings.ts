import { Tally } from '../ml/tally.ts';
/** For each of the texts, the commonest spelling among those that `fold` makes the same. Of equals, `prefer` picks. */
export function commonestSpellings(
  texts: readonly string[],
  fold: (text: string) => string,
  prefer: 'capitals' | 'lower case',
): Map<string, string> {
  const counts = Tally.from(texts);
  const sorted = [...counts.keys()].sort();
  const rarestFirst = (prefer === 'capitals' ? sorted.reverse() : sorted).sort((a, b) => counts.of(a) - counts.of(b));
  const commonest = new Map(rarestFirst.map((text) => [fold(text), text]));
  return new Map(rarestFirst.map((text) => [text, commonest.get(fold(text)) ?? text]));
}

/** The commonest spelling: in lower case, unless its writers always use capitals, as for names. */
export function usualSpelling(forms: Tally<string>): string {
  const lowered = new Tally<string>();
  for (const [form, count] of forms) lowered.add(form.toLowerCase(), count);
  const [plain] = lowered.ranked();
  const written = forms.ranked().find((form) => form.toLowerCase() === plain) ?? plain;
  const isName = forms.of(plain) === 0 && forms.of(written) > 2;
  return isName || /[^\s]\p{Lu}/u.test(written) ? written : plain;
}
