// Small made-up wordnets in the Open Multilingual Wordnet's format, so that no test downloads the real ones.
import { folderWith } from './files.ts';

export const [INSTITUTION, BUILDING, SHORE, RIDGE] = ['08420278-n', '02787772-n', '09213565-n', '09213434-n'];
const [TO_DEPOSIT, DOG, CARD, LEAF] = ['02310855-v', '02084071-n', '13376012-n', '13152742-n'];

const tab = (type, senses) =>
  `# made up\n${Object.entries(senses)
    .flatMap(([lemma, ids]) => ids.map((id) => `${id}\t${type}\t${lemma}\n`))
    .join('')}`;

export const TABS = {
  'ita/wn-data-ita.tab': `${tab('ita:lemma', {
    banca: [INSTITUTION, BUILDING],
    riva: [SHORE],
    cane: [DOG],
    foglia: [LEAF],
    'carta di credito': [CARD],
    'GAP!': [RIDGE],
  })}${RIDGE}\tita:def\t0\tbanca\n`,
  'fra/wn-data-fra.tab': tab('fra:lemma', {
    banque: [INSTITUTION, BUILDING, SHORE, TO_DEPOSIT],
    carte_de_crédit: [CARD],
  }),
  'mcr/wn-data-spa.tab': tab('lemma', { banco: [INSTITUTION, BUILDING, RIDGE], depositar: [TO_DEPOSIT] }),
  'por/wn-data-por.tab': tab('lemma', { Banco: [INSTITUTION], banco: [INSTITUTION, BUILDING], cão: [DOG] }),
  'ron/wn-data-ron.tab': tab('ron:lemma', {
    bancă: [INSTITUTION, BUILDING],
    țărm: [SHORE],
    '[se] depune': [TO_DEPOSIT],
  }),
};

/** Puts them in an NLTK data folder, and names it in NLTK_DATA. */
export function useSmallWordnets(tabs = TABS) {
  process.env.NLTK_DATA = folderWith(
    Object.fromEntries(Object.entries(tabs).map(([file, text]) => [`corpora/omw-1.4/${file}`, text])),
  );
}
