// Undoes regular inflection in the Romance languages, as Morphy does in English: a rule proposes, the wordnet decides.
import type { PartOfSpeech } from '../../text/wordnet/wordnet.ts';
import type { RomanceLanguage } from './languages.ts';

/** Rules are `endings>replacements`, likeliest first. An ending that starts with ^ is a whole word. */
const RULES: Record<RomanceLanguage, { nominal: string; adjective: string; verb: string }> = {
  it: {
    nominal: `^uomini>uomo ^dei>dio ^buoi>bue ^uova>uovo ^dita>dito ^braccia>braccio ^ginocchia>ginocchio ^labbra>labbro
      che>ca ghe>ga chi>co,ca ghi>go,ga ce>cia ge>gia i>o,e,io,a e>a`,
    adjective: 'a,e>o che>co ghe>go issimo,issima,issimi,issime>o,e',
    verb: `o,i,a,iamo,ate,ano,ato,ata,ati,ando,avo,ava,avano,ai,ò,arono,erò,erà,eranno>are hi,hiamo>are
      o,i,e,iamo,ete,ono,uto,uta,uti,ute,endo,evo,eva,evano,erò,erà,eranno>ere
      o,i,e,iamo,ite,ono,ito,ita,iti,endo,ivo,iva,ivano,ì,irò,irà,isco,isci,isce,iscono>ire`,
  },
  fr: {
    nominal: '^yeux>œil,oeil ^cieux>ciel s> aux>al,ail x>',
    adjective: 'e,es> euse,euses>eux ive,ives>if elle,elles>el,eau enne,ennes>en onne,onnes>on ère,ères>er che,ches>c',
    verb: `e,es,ons,eons,ez,ent,é,ée,és,ées,ant,eant,ais,ait,eait,aient,era,erai,eront,erait>er
      is,it,issons,issez,issent,i,ie,ies,issant,issait,ira,irai,iront,ons,ez,ent,ait>ir s,,ons,ez,ent,u,ue,us,ant,ait,ra>re`,
  },
  es: {
    nominal: 's> es> ces>z',
    adjective: 'a,as>o, ísimo,ísima>o',
    verb: `o,as,a,amos,áis,an,ado,ada,ados,adas,ando,aba,aban,é,ó,aron,aré,ará,arán,aría>ar
      o,es,e,emos,éis,en,ido,ida,idos,iendo,ía,ían,í,ió,ieron,eré,erá,erán>er
      o,es,e,imos,ís,en,ido,ida,idos,iendo,ía,ían,í,ió,ieron,iré,irá,irán>ir`,
  },
  pt: {
    nominal: 'ões,ães>ão ns>m s> ais>al éis,eis>el óis>ol uis>ul is,eis>il es>',
    adjective: 'a,as>o, íssimo,íssima>o',
    verb: `o,as,a,amos,am,ado,ada,ados,adas,ando,ava,avam,ei,ou,aram,arei,ará,arão,aria>ar
      o,es,e,emos,em,ido,ida,idos,endo,ia,iam,i,eu,eram,erei,erá,erão>er
      o,es,e,imos,em,ido,ida,idos,indo,ia,iam,i,iu,iram,irei,irá,irão>ir`,
  },
  ro: {
    nominal: `^oameni,^oamenii>om ^copii,^copiii>copil ^fete,^fetele>fată ^mese,^mesele>masă ^zile,^zilele>zi
      a>ă,e ia>ie ua> ul,ului,uri,urile,urilor,le,lui> ul,ului>u e,ele,elor,ei>ă,,u i,ii,ile,ilor>,ă,e,u
      ele>ea ți,ții,țile,ților>t,te,tă zi,zii,zile>d,dă și,șii>s ști,știi>st,ște,scă oare,oarele>or`,
    adjective: 'ă> oasă,oase>os ească>esc',
    verb: `ez,ezi,ează,ă,ăm,ați,at,ată,ând,am,au,i,>a esc,ești,ește,im,iți,it,ită,ind,ea,eam,e,>i
      em,eți,ut,ând,ea,i,>e,ea`,
  },
};

const PARTS_BY_GROUP: Record<string, PartOfSpeech[]> = { nominal: ['n', 'a'], adjective: ['a'], verb: ['v'] };
const MOST_WORDS = 4;
const SHORTEST_FORM = 3;

export interface Reduction {
  lemma: string;
  /** The parts of speech that inflect so. Undefined for any. */
  parts?: PartOfSpeech[];
}

type Rule = [ending: string, replacement: string, parts: PartOfSpeech[]];

const rulesByLanguage = new Map(
  Object.entries(RULES).map(([language, groups]) => [
    language,
    Object.entries(groups).flatMap(([group, rules]) =>
      rules.split(/\s+/).flatMap((rule) => {
        const [endings, replacements] = rule.split('>').map((list) => list.split(','));
        return endings.flatMap((ending) =>
          replacements.map((replacement): Rule => [ending, replacement, PARTS_BY_GROUP[group]]),
        );
      }),
    ),
  ]),
);

function reduceWord(word: string, language: RomanceLanguage): Reduction[] {
  return (rulesByLanguage.get(language) ?? []).flatMap(([ending, replacement, parts]) => {
    if (ending === `^${word}`) return [{ lemma: replacement, parts }];
    const stem = word.length - ending.length;
    return stem > 0 && word.length >= SHORTEST_FORM && word.endsWith(ending)
      ? [{ lemma: word.slice(0, stem) + replacement, parts }]
      : [];
  });
}

/** The lemmas that a form might be an inflection of. In a phrase, the first two words may both be inflected. */
export function reductionsOf(form: string, language: RomanceLanguage): Reduction[] {
  const words = form.split(' ');
  if (words.length === 1) return reduceWord(form, language);
  if (words.length > MOST_WORDS) return [];
  const [heads, seconds] = words
    .slice(0, 2)
    .map((word) => [word, ...reduceWord(word, language).map(({ lemma }) => lemma)]);
  return heads.flatMap((head) => seconds.map((second) => ({ lemma: [head, second, ...words.slice(2)].join(' ') })));
}
