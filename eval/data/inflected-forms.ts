// Inflected forms and their lemmas, model-labelled.
const FORMS = {
  en: `banks_of_issue bank_of_issue, geese goose, churches church, knives knife, ran run, studied study, happier happy,
    mice mouse, Cities city, swam swim, gave_up give_up, credit_cards credit_card`,
  it: `banche banca, case casa, libri libro, cani cane, uomini uomo, laghi lago, amiche amica, chiavi chiave,
    mangiato mangiare, dormono dormire, Alberi albero, carte_di_credito carta_di_credito, vado andare, problemi problema`,
  fr: `banques banque, chevaux cheval, Maisons maison, bateaux bateau, heureuse heureux, mangeons manger,
    finissent finir, vendu vendre, pommes_de_terre pomme_de_terre, journaux journal, allons aller, boivent boire`,
  es: `bancos banco, luces luz, canciones canción, Árboles árbol, ciudades ciudad, hablamos hablar, comieron comer,
    vivió vivir, llaves llave, tarjetas_de_crédito tarjeta_de_crédito, duermen dormir, jóvenes joven`,
  pt: `limões limão, homens homem, animais animal, Flores flor, papéis papel, falamos falar, comeram comer,
    partiu partir, chaves chave, pães pão, cartões_de_crédito cartão_de_crédito, fizeram fazer`,
  ro: `bănci bancă, case casă, cărți carte, oameni om, trenuri tren, Copacul copac, ferestre fereastră, câini câine,
    lucrează lucra, citește citi, orașe oraș, stele stea`,
};

export const inflectedForms = Object.entries(FORMS).flatMap(([language, pairs]) =>
  pairs.split(',').map((pair) => {
    const [form, lemma] = pair
      .trim()
      .split(' ')
      .map((word) => word.replaceAll('_', ' '));
    return { language: language as keyof typeof FORMS, form, lemma };
  }),
);
