import { loadEnglishReader, type Reading, type ReadText, readAnyLanguage } from '../../pairs/reading.ts';

/** Readings take some 70 bytes a character, and are dropped past this many. */
const MOST_CHARACTERS = 6e6;

/** A reader that remembers what it has read. Several threads' readers share the limit. */
export async function openReader(isEnglish: boolean, threads = 1): Promise<ReadText> {
  const readText = isEnglish ? await loadEnglishReader() : readAnyLanguage;
  const readings = new Map<string, Reading>();
  let characters = 0;
  return (text) => {
    const known = readings.get(text);
    if (known) return known;
    if (characters > MOST_CHARACTERS / threads) readings.clear();
    characters = (readings.size > 0 ? characters : 0) + text.length;
    const reading = readText(text);
    readings.set(text, reading);
    return reading;
  };
}
