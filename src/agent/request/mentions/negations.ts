import { findMentions, phrase } from '../pieces.ts';
import type { Finder } from './finder.ts';

const NEGATION = phrase(
  [
    "not|non(?: -)?|never(?! mind)|neither|no(?! [,.!-]| i | wait| sorry|$)|\\w+n't|(?:is|are|was|were|do|does|did|has|have|would|could|should)nt|cannot",
    'except(?: for)?|excepted|excluding \\.(?= \\S)|without|with / o|minus|(?<!\\b(?:the|same|a|that|higher|lower) )bar(?:ring)?|besides|(?:other|rather) than|(?:apart|aside) from|outside(?: of)?',
    '(?<=\\b(?:all|everything|anything|everyone|anyone|everywhere|anywhere|(?:every|all|any|all the) \\S+) )but(?! (?:only|just|not|no|for|with|without|except|excluding|by|in) )|unless|(?:none|nothing|nobody|no one)(?= (?:to do with|who|that|from|by|via|rated|with|older|newer|before|after|under|over|above|below) )|instead of|in place of',
    '(?<!\\bnothing )(?:exclud|ignor|remov|skipp?|omitt?|(?<!\\b(?:(?:did|have|has)(?! you| we)(?: \\S+){1,4}|a|scores|ratings) )dropp?|discount(?=ing| (?:the|any|those) )|hid|scrapp?|ditch|los|disregard|eliminat|discard|overlook)(?:e|ed|ing)?|sans|save for|forget(?: about)?|never mind|regardless of|stop(?= filtering)',
    '(?:leav(?:e|ing)|left|tak(?:e|en|ing)|(?:filter|weed|knock|rul|stripp?|cutt?|chuck|toss)(?:e|ed|ing)?|keep|kept|thrown?)(?: them| those| these| it)? out|get rid of|(?:toss|chuck|bin|nix)(?= (?:the|all|any) )(?!(?: \\S+){2,4} (?:in|into|back)(?: |$))',
    '(?:leav(?:e|ing)|left|set(?:ting)?|put(?:ting)?)(?: them| those| these| it)? aside',
  ].join('|'),
);

export const findNegations: Finder = (words) => findMentions(words, NEGATION, () => ({ kind: 'negation' }));
