// Names of packages, files and code, which differ by a few letters and mean another thing.

const SHAPES = [
  /@[\w-]+\/[\w.-]*\w/,
  /[\w.-]*(?:[/\\][\w.-]*\w){2,}/,
  /(?:[\w-]+\/)?\p{L}[\w-]+(?:(?:\.|::)(?:\p{Ll}|\p{Lu}\p{Ll}+\p{Lu})[\w-]*\w)+/u,
  /\p{L}[\p{L}\d]*(?:_+[\p{L}\d]+)+/u,
  /\p{L}*\p{Ll}(?:\p{Lu}\p{Ll}+){2,}\w*/u,
  /--\p{L}[\w-]+/u,
  /(?<=`)[^`\s]+(?=`)/,
  // A package whose name is a plain word is known by the way that it is updated.
  /(?<=\b(?:[Bb]ump|[Uu]pdate|[Uu]pgrade|[Pp]in|[Dd]ependency)s? )[\w./-]+(?= (?:from|to) v?\d)/,
];
const IDENTIFIER = new RegExp(`(?<![\\w./\\\\-])(?:${SHAPES.map(({ source }) => source).join('|')})`, 'gu');
/** Longer runs are keys and hashes, which would only slow the search. */
const LONG_RUN = /\S{200,}/g;

export function findIdentifiers(text: string): string[] {
  const found = text.replace(LONG_RUN, ' ').match(IDENTIFIER) ?? [];
  return found.filter((name) => /\p{L}/u.test(name)).map((name) => name.toLowerCase());
}
