// Wordings that say how a request stands to the ones before it.
import { phrase } from './pieces.ts';
import { CHANGES, ROW_NOUN } from './vocabulary.ts';

const SET =
  '(?:lot|set|subset|group|bunch|batch|list|slice|selection|year|month|quarter|week|period|stretch|range|topic|theme|one|many|search|result|question|column)';

export const POINTS_BACK = phrase(
  [
    "those|these|them|they|they're|their|theirs|(?<!\\b(?:call|name|title) )it|its|same|the two|of which|such|(?:is|what's) left|remaining|<filter> ones|actual|underlying|the above|matching|matches|results?|hits|you (?:just )?found",
    `(?<!\\b(?:is|are|was|were|hi|hello|hey) )there(?! (?:is|are|was|were|must))`,
    `that's|(?:that|this)(?= ${SET}| <category-column>| [?.,!]|$| (?:by|per|across|in|as|to|into|down|up|out|for|but|again|over|only))|(?<=\\b(?:is|does|of|for|in|from|within|split|break) )that`,
  ].join('|'),
);

/** It opens as a remark on the last answer does. */
export const GOES_ON = phrase(
  '^(?:(?:ok|okay|so|right|great|good|thanks|fine|hmm?|now|[,.!]) )*(?:and|also|but|only|just|(?:what|how) about|of|among|within|by|per)',
);

/** It says for itself which rows it is about, as "how many tickets…" does and "how many…" does not. */
export const HAS_OWN_SUBJECT = phrase(`(?<!<number> )(?!ones|rows (?:\\d|<))(?:${ROW_NOUN}|<text-column>)`);

export const WHOLE_FILE = phrase(
  [
    `(?:whole|entire|full|complete|original) (?:file|set|data|dataset|survey|thing|table|lot|spreadsheet|sheet|sample|population|<path>|backlog|export|corpus|list|base|tracker|inbox|picture)`,
    'every(?:thing|one|body)(?! (?:in|from|under|for) <filter>| else)|the lot|zoom out|across the board|unfiltered|start(?:ing)? (?:over|again|afresh)|from scratch|reset|clean slate',
    `(?:all|every)(?: of)?(?: the| our| my)?(?: <number>)? (?:${ROW_NOUN}|<text-column>|row|ticket|review|response|comment|answer|issue)(?! (?:in|from|under|for|with) <filter>| (?:that|which|who|about|mentioning))`,
    '(?:<negation>|clear|lift) (?:(?:the|all|any|every|those|my|of) ){0,3}(?:filters|filtering|restrictions|conditions)|(?:no|without (?:a|any)) filter',
    '(?:new|different|separate|unrelated) (?:q|question|job|subject|count|search)|separately|moving on|^(?:leave|<negation>) (?:that|it) [.,]',
  ].join('|'),
);

/** These mean the whole file only where nothing points back: "how many is that in total" does. */
export const ALTOGETHER = phrase('overall|in total|altogether|in general|as a whole');

export const ADDS = phrase(
  'also|too(?! [a-z])|as well|plus|add|adding|include|including|back(?! to)|along with|together with|on top',
);
export const REPLACES = phrase('instead|meant|rather|^(?:no|nope|sorry|oops)');
export const REPEATS = phrase(
  'again|same|redo|rerun|re - run|repeat|retry|instead|still|too|ditto|once more|one more time|this time|more like|another|likewise|equivalent',
);
export const UNDOES = phrase(
  'undo|revert|(?:<negation>|clear|cancel) (?:that|the|this|the last) (?:filter|restriction|condition)',
);
export const TAKES_BACK = phrase(
  'undo|revert|reverse (?:that|the)|un(?:- )?merge|roll (?:it |that )?back|(?:put|change) (?:it|that|them) back|take that back',
);
export const BACK_TO_TOPICS = phrase(
  '(?:back|return) to (?:all )?(?:of )?(?:the )?(?:main |original |full |earlier )?(?:list of )?<category-column>(?= [.!?,]|$| please| list)',
);
export const RANKS_FEELINGS = phrase('(?:is|are|was|were|feels?) (?:the )?(?:more|most|less|least) <filter>');

/** What comes before a column that rows are grouped by. `BY` can mean nothing else. */
export const BY = phrase('(?:by|per|for (?:each|every))(?: the| their)?$');
export const GROUPED_BY = phrase('(?:by|per|each|every|across|between|which)(?: the| their| our| of the)?$');
export const NARROWS = phrase('of (?:those|these|them|which)|among|within|out of');
export const SPEAKS_OF_CHANGE = phrase(CHANGES);
/** It asks which of the groups in the last answer is ahead. */
export const WHICH_OF_THEM = phrase('which (?:one|of (?:those|these|them|the (?:two|<number>))|is|has)');
/** What follows only says why it is asked. */
export const PURPOSE = phrase('(?:for (?:the|my|our|a|an)|so (?:i|we|that)|because|as (?:i|we))(?: \\S+){0,5}$');
/** What follows is one side of a comparison. */
export const MORE_IN = phrase(
  '(?:more|less|worse|better|commoner)(?: often| common| frequent)? (?:in|during|at|on|among|for|with)(?: the)?$',
);
export const MOVES_A_TOPIC = phrase('^(?:\\S+ ){0,3}(?:move|shift) (?:the )?<filter> (?:to|into|under)');
