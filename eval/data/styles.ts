import { readDataCsv } from './files.ts';

const FILES = { obama: 'tweets/BarackObama.csv', nasa: 'tweets/NASA_tweets.csv' };

/**
 * An account's tweets in ASCII alone. The Obama file's curly quotes, dashes and emoji are broken and NASA's are not,
 * so either kind would give the author away. A broken character can end in an underscore.
 */
export async function asciiTweets(account: keyof typeof FILES): Promise<string[]> {
  return (await readDataCsv(FILES[account])).slice(1).map(([, text]) => text.replace(/(?:\uFFFD_*|\P{ASCII})+/gu, ' '));
}
