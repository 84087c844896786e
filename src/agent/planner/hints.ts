// A tool tells its caller which argument to set. A person in a chat needs the words to say.

/** Each ends its line, which a quoted row never does. */
const HINTS: [forCaller: RegExp, forPerson: string][] = [
  [/For more, set offset to \d+\.$/gm, 'Say “more” for the next ones.'],
  [/for that, set all\.$/gm, 'for that, ask “how many in total?”'],
  [/Set date\\?_order to dmy or mdy\.$/gm, 'Say “day first” or “month first”.'],
  [/To count every mention, group by all\\?_topics\.$/gm, 'To count every mention, ask for “mentions by topic”.'],
  [/To include those, filter by all\\?_topics\.$/gm, 'To include those, say “all mentions”.'],
  [/Set column to use it, alone or joined\.$/gm, 'To read that, name its column.'],
  [
    /To find new ones, set topics or min\\?_size, or give the original file\.$/gm,
    'For new ones, say “redo the topics”.',
  ],
];

export const inChatWords = (text: string): string =>
  HINTS.reduce((reworded, [forCaller, forPerson]) => reworded.replace(forCaller, forPerson), text);
