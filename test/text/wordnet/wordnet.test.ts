import fc from 'fast-check';
import { expect, test } from 'vitest';
import { baseForms } from '../../../src/text/wordnet/base-forms.ts';
import { allSenses, allSynsets, findSynset, sensesOf, synsetOf } from '../../../src/text/wordnet/wordnet.ts';

test('gives senses in order, with their tag counts', () => {
  expect(sensesOf('Bank')).toHaveLength(18);
  expect(sensesOf('bank', 'n').slice(0, 2)).toEqual([
    { lemma: 'bank', id: '09213565-n', pos: 'n', number: 1, tagCount: 25 },
    { lemma: 'bank', id: '08420278-n', pos: 'n', number: 2, tagCount: 20 },
  ]);
  for (const word of ['', 'bankk', 'bancă', '~']) expect(sensesOf(word)).toEqual([]);
});

test('reads a synset', () => {
  const bank = synsetOf('08420278-n');
  expect(bank.lemmas).toContain('banking company');
  expect(bank.definition).toMatch(/^a financial institution .* activities$/);
  expect(bank.examples).toHaveLength(2);
  expect(synsetOf(bank.hypernyms[0]).lemmas[0]).toBe('financial institution');
  for (const id of ['08420279-n', '99999999-n', 'bank']) expect(findSynset(id)).toBeUndefined();
});

test('holds all of WordNet 3.0, and finds any sense by its lemma', () => {
  const senses = [...allSenses()];
  expect([[...allSynsets()].length, senses.length]).toEqual([117_659, 206_941]);
  fc.assert(
    fc.property(fc.nat(senses.length - 1), (index) => {
      const sense = senses[index];
      expect(sensesOf(sense.lemma)).toContainEqual(sense);
      expect(synsetOf(sense.id).lemmas.map((lemma) => lemma.toLowerCase())).toContain(sense.lemma);
    }),
    { examples: [[0], [senses.length - 1]] },
  );
});

test.each([
  ['geese', ['goose']],
  ['Churches', ['church']],
  ['saw', ['saw', 'see']],
  ['happier', ['happy']],
  ['boss', ['boss']],
  ['attorneys general', ['attorney general']],
  ['gave_up', ['give up']],
  ['constructor', ['constructor']],
  ['xyzzies', []],
])('the base forms of %s', (form, bases) => {
  expect(baseForms(form)).toEqual(bases);
});

test('a form has bases only in the parts of speech that inflect so', () => {
  expect([baseForms('banked', 'v'), baseForms('banked', 'n')]).toEqual([['bank'], []]);
});
