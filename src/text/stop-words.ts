import type { LanguageCode } from 'stopword';
import { wordSet } from './words.ts';

/** English words that do a grammatical job and name nothing. */
export const FUNCTION_WORDS = wordSet(`
  a about above across after again against all almost along already also although always am among an and another any
  anybody anyone anything anyway anywhere are around as at be became because become becomes been before behind being
  below beside besides between beyond both but by can cannot could did do does doing done down during each either else
  enough etc even ever every everybody everyone everything everywhere except few for from further had has have having
  he hence her here hers herself him himself his how however i if in indeed into is it its itself just least less many
  may me might mine more most mostly much must my myself neither never no nobody none nor not nothing now nowhere of
  off often on once one only onto or other others otherwise ought our ours ourselves out over own per perhaps quite
  rather same several shall she should since so some somebody somehow someone something sometimes somewhere still such
  than that the their theirs them themselves then there therefore these they this those though through throughout thus
  to together too toward towards under unless until up upon us very via was we were what whatever when whenever where
  whereas wherever whether which while who whoever whom whose why will with within without would yet you your yours
  yourself yourselves
  ain't aren't can't couldn't didn't doesn't don't hadn't hasn't haven't isn't mustn't shouldn't wasn't weren't won't
  wouldn't i'd i'll i'm i've he'd he'll he's she'd she'll she's it'll it's we'd we'll we're we've you'd you'll you're
  you've they'd they'll they're they've that's there's here's what's who's where's how's let's
  aint arent cant couldnt didnt doesnt dont hadnt hasnt havent isnt shouldnt wasnt werent wont wouldnt im ive youre
  thats theres whats u ur`);

/** Politeness and all-purpose words: frequent in messages, and never what a topic is about. */
const ENGLISH_FILLER = `
  able actually ago alone anymore apparently away back came come comes coming currently dear definitely due eight
  exactly first five four get gets getting give given gives giving go goes going gone gonna got gotten happen happened
  happening happens hello help hey hi instead keep keeps kept kind kindly knew know knows last let like literally lol
  look looked looking looks lot lots made make makes making maybe meanwhile mr mrs ms need needed needing needs next
  nine oh ok okay please pls plz possible pretty probably put re really recently regarding regards said saw say saying
  says see seeing seem seemed seems seen seven simply six sorry sure take taken takes taking tell telling ten thank
  thanks thing things think thought three thx today told took tried tries try trying two unable use used uses using
  want wanted wanting wants way well went whole wondering yeah yes yesterday`;

/** For each language, its list in the stopword package and the common words which that list lacks. */
const LISTS: Record<string, [name: LanguageCode, more?: string]> = {
  ar: ['ara'],
  bg: ['bul'],
  bn: ['ben'],
  ca: ['cat'],
  cs: ['ces'],
  da: ['dan'],
  de: ['deu', 'bitte danke hallo schon mehr seit wurde wurden leider möchte'],
  el: ['ell'],
  es: [
    'spa',
    `al algo algún alguna algunas algunos antes aquí así aún cada cómo cuál cuándo cuánto después dónde dos e ellas ellos
     era eran es esa esas esos esta está estaba estado estamos están estar estas este esto estos estoy favor fue fueron
     gracias ha haber había hace hacer han has hay he hemos hola les mis mucha muchas mucho muchos nada necesito nuestra
     nuestro nunca otra otras otros puede pueden puedo quiero quisiera sea ser si sido siempre sigue solo son soy tan
     tanto tenemos tener tengo tiene tienen toda todas todavía todo todos tus unas unos usted ustedes va veces vez yo`,
  ],
  et: ['est'],
  eu: ['eus'],
  fa: ['fas'],
  fi: ['fin'],
  fr: [
    'fra',
    `alors après aucun aucune aussi avant bien bonjour ça car chaque chez comme comment déjà depuis donc dont elles encore
     entre fait fois jamais là merci ni peu peut peux plaît plus pourquoi pouvez puis quand quoi rien si sous souhaite
     svp toujours tous tout toute toutes très trop vers veux voudrais`,
  ],
  gu: ['guj'],
  he: ['heb'],
  hi: ['hin'],
  hr: ['hrv'],
  hu: ['hun'],
  hy: ['hye'],
  it: [
    'ita',
    `ancora buongiorno ciao cosa così dopo due è essere fare favore già grazie mai molto ogni perché più posso può quando
     sempre senza solo stata stati stato troppo tutte voglio vorrei`,
  ],
  ja: [
    'jpn',
    'ませ ませんで まし でし たい ください 私 てい あり いま した しま きま って ってい お願い まだ けど でしょう どう',
  ],
  ko: ['kor'],
  ku: ['kur'],
  lt: ['lit'],
  lv: ['lav'],
  mr: ['mar'],
  ms: ['msa'],
  nl: ['nld', 'alstublieft bedankt graag hallo steeds'],
  no: ['nob'],
  pa: ['panGu'],
  pl: ['pol'],
  pt: [
    'por',
    `agora ainda consigo é era está estão estava estou favor fazer foi foram gostaria há obrigada obrigado olá onde pode
     porque posso preciso quero são sempre ser sobre sou tem tenho ter tinha todo todos tudo vez vezes`,
  ],
  ro: ['ron'],
  ru: ['rus', 'здравствуйте мне мной мои мой моя мою очень пожалуйста почему спасибо'],
  sk: ['slk'],
  sl: ['slv'],
  sv: ['swe'],
  th: ['tha'],
  tl: ['tgl'],
  tr: ['tur'],
  uk: ['ukr'],
  ur: ['urd'],
  vi: ['vie'],
  yo: ['yor'],
  zh: [
    'zho',
    `我的 我们 你们 你的 他们 没有 没 还没 还是 可以 什么 为什么 怎么 如何 这个 那个 一个 一直 已经 但是 因为 所以 如果 就是 非常 请问
     谢谢 你好 您好 您 想 要 能 不能 无法 被 给 太 我想 我要 一下 现在 不了 总是 还有 不是`,
  ],
};

/** The stop words of these languages, given by ISO 639-1 code, in lower case. */
export async function loadStopWords(languages: readonly string[]): Promise<Set<string>> {
  const words = languages.includes('en') ? [...FUNCTION_WORDS, ...wordSet(ENGLISH_FILLER)] : [];
  for (const [name, more = ''] of languages.map((language) => LISTS[language]).filter(Boolean)) {
    words.push(...(await import('stopword')).default[name], ...wordSet(more));
  }
  return new Set(words);
}

/** Only the grammatical ones: "thanks" or "help" may be just what sets a text apart. */
export async function loadFunctionWords(languages: readonly string[]): Promise<Set<string>> {
  const others = await loadStopWords(languages.filter((language) => language !== 'en'));
  return new Set([...others, ...(languages.includes('en') ? FUNCTION_WORDS : [])]);
}

/** Tells whether a word is a stop word of a language other than English. */
export async function loadForeignStopWords(): Promise<(word: string, language: string) => boolean> {
  const { default: lists } = await import('stopword');
  return (word, language) => language in LISTS && lists[LISTS[language][0]].includes(word);
}
