// To an encoder, 👍 and 👎 differ in one byte, and "thumbs up" and "thumbs down" in one small word.

const WORDS: [emoji: string, word: string][] = [
  ['👍👌✅💯👏🙌🎉🔥🌟', 'great'],
  ['😀😃😄😁😊🙂☺🤗😎', 'happy'],
  ['😍🥰❤💕💖💗💙💚💜🤩😘', 'love it'],
  ['👎❌🚫', 'bad'],
  ['😡😠🤬😤🖕', 'furious'],
  ['🤮🤢💩🗑', 'disgusting'],
  ['😞😢😔☹🙁😩😫💔😒🙄😕🤦', 'disappointed'],
];
const WORD_OF = new Map(WORDS.flatMap(([all, word]) => [...all].map((emoji) => [emoji, word])));
const RUN = new RegExp(
  `([${[...WORD_OF.keys()].join('')}])(?:\\1|[\\uFE0F\\p{Emoji_Modifier}])*(?:\\u200D[♀♂]\\uFE0F?)?`,
  'gu',
);

/** Puts a plain word in place of each emoji that praises or blames. */
export const withEmojiInWords = (text: string): string =>
  text.replace(RUN, (_, emoji: string) => ` ${WORD_OF.get(emoji)} `);
