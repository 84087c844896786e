import { hasEmoji } from './emoji.ts';

const ENGLISH =
  /^(?:n ?a|n ?[ck]|none|nil|null|nan|no+|nope|nah|nothing|nada|blank|empty|unknown|undefined|x+|tbd|idk|dk|pass|skip|same|see above|not (?:applicable|available|sure|really|at (?:this time|the moment|present))|(?:i )?(?:do not|don ?t) know|no (?:idea|opinion|thanks|thank you)|(?:i have )?no (?:further |other |additional |more )?(?:comments?|answer|response|feedback|suggestions?)(?: (?:provided|given|at this time))?|(?:none|nothing) (?:really|else|more|much|in particular|to (?:add|say|report)|comes to mind|(?:that )?i can think of|at (?:this time|the moment|all)|so far|right now)|prefer not to (?:say|answer)|deleted|removed)$/;
/** What a form or an export writes for a question that was passed over. */
const PLACEHOLDER =
  /^(?:(?:(?:the )?(?:respondent|user|customer|patient) )?(?:(?:did not|didn ?t|declined to|refused to|chose not to) (?:answer|respond|reply|comment|say)|skipped)(?: (?:the |this )?question)?|(?:question )?(?:not|un) ?(?:answered|asked|provided|given|stated|specified|recorded)|question skipped|left blank|no (?:reply|text|data|entry|value))$/;
const NO_THOUGHTS =
  /^(?:(?:i )?(?:cannot|can ?t|could not|couldn ?t) think of any(?:thing)?(?: else)?|absolutely nothing|not a thing|there(?: s| is) nothing)$/;
const OTHER_LANGUAGES =
  /^(?:rien|ras|aucun|aucune|non|sans (?:commentaires?|avis|objet)|pas de commentaires?|ninguno|ninguna|sin comentarios?|no aplica|niente|nulla|nessuno|nessun commento|nein|nichts|keine?|k a|kein kommentar|keine angabe|não|nenhum|sem comentários?|nvt|n v t|geen|нет|无|没有|なし|特になし|特にありません|없음)$/;

/** A filler such as "n/a", "no comment" or "-": the row was answered, but says nothing. */
export function isNonAnswer(text: string): boolean {
  if (hasEmoji(text)) return false;
  if (!/\p{L}/u.test(text)) return true;
  if (text.length > 60) return false;
  const words = text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
  return [ENGLISH, PLACEHOLDER, NO_THOUGHTS, OTHER_LANGUAGES].some((pattern) => pattern.test(words));
}
