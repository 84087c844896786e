// "It crashes when I open the camera" lies nearer to the camera than to crashes, but whoever counts crashes wants it.
import { Tally } from '../../ml/tally.ts';
import type { LanguageProfile } from '../../text/language.ts';
import { loadTermFinder } from '../../text/terms.ts';

/** A word defines a group if this share of the group has it, and the group has this share of all its uses. */
const DEFINES = { shareOfGroup: 0.6, shareOfUses: 0.3 };
const SMALLEST_GROUP = 5;
/** In a longer passage, one word may be beside the point. */
const LONGEST_PASSAGE = 200;

/** The groups whose defining word a text has. */
export type GroupsByWord = (text: string) => number[];

export interface GroupWords {
  groupsByWord: GroupsByWord;
  /** For each group, the share of its texts that have its commonest word, or 0 if that is only a few. */
  topShares: number[];
}

/** `groups` hold places in `texts`. */
export async function findDefiningWords(
  texts: readonly string[],
  groups: readonly number[][],
  languages: LanguageProfile,
): Promise<GroupWords> {
  const findTerms = await loadTermFinder(texts, languages);
  const stemsOf = (text: string): string[] =>
    text.length > LONGEST_PASSAGE ? [] : [...new Set(findTerms(text).map(({ stem }) => stem))];
  const stems = texts.map(stemsOf);
  const uses = Tally.from(stems.flat());
  const owners = new Map<string, { group: number; count: number }>();
  const topShares = groups.map((members, group) => {
    const counts = Tally.from(members.flatMap((member) => stems[member]));
    const [stem] = counts.ranked();
    const count = counts.of(stem);
    const least = Math.max(SMALLEST_GROUP, DEFINES.shareOfGroup * members.length, DEFINES.shareOfUses * uses.of(stem));
    if (count >= least && count > (owners.get(stem)?.count ?? 0)) owners.set(stem, { group, count });
    return count < SMALLEST_GROUP - 1 ? 0 : count / members.length;
  });
  return {
    groupsByWord: (text) => (owners.size > 0 ? stemsOf(text).flatMap((stem) => owners.get(stem)?.group ?? []) : []),
    topShares,
  };
}
