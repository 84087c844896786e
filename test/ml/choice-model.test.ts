import { expect, test } from 'vitest';
import { chancesOf, fitChoices, plainOption } from '../../src/ml/choice-model.ts';
import { denseRow } from '../../src/ml/linear-model.ts';
import { range } from '../../src/ml/random.ts';

const settings = { width: 1, learningRates: { signs: 0.1, traits: 0.1 }, dropout: 0, leastDecisions: 1, epochs: 3000 };
const signed = (...signs) => signs.map((sign) => ({ signs: new Map([[sign, 1]]), row: denseRow([0]), traits: [] }));

test('with a sign each, the chances are the shares of the choices', () => {
  const options = signed('bus', 'car', 'train');
  const decisions = [0, 0, 0, 0, 0, 1, 1, 1, 2, 2].map((taken) => ({
    options,
    areRight: range(3).map((option) => option === taken),
  }));
  expect(chancesOf(fitChoices(decisions, settings), options)).toEqual(
    [0.5, 0.3, 0.2].map((share) => expect.closeTo(share, 2)),
  );
});

test('options that are right together share their chance', () => {
  const options = signed('bus', 'car', 'train');
  const decisions = range(8).map((at) => ({ options, areRight: at < 6 ? [true, true, false] : [false, false, true] }));
  const [bus, car] = chancesOf(fitChoices(decisions, settings), options);
  expect(bus + car).toBeCloseTo(0.75, 2);
});

test("a trait's weights follow the row, and a sign that was never seen counts for nothing", () => {
  const optionsAt = (rain, signs = new Map()) => {
    const row = denseRow([rain]);
    return ['ride', 'walk'].map((trait) => ({ signs, row, traits: [trait] }));
  };
  const decisions = [1, 1, 1, 1, 0, 0, 0, 0].map((rain, at) => {
    const rides = at % 4 === 0 ? !rain : Boolean(rain);
    return { options: optionsAt(rain), areRight: [rides, !rides] };
  });
  const model = fitChoices(decisions, settings);
  expect(chancesOf(model, optionsAt(1))[0]).toBeCloseTo(0.75, 2);
  expect(chancesOf(model, optionsAt(0, new Map([['new', 5]])))[0]).toBeCloseTo(0.25, 2);
});

test('with dropout, a weak sign is learnt beside a strong one that would do alone', () => {
  const optionsWith = (...signs) => [plainOption(new Map(signs)), plainOption()];
  const decisions = [{ options: optionsWith(['strong', 10], ['weak', 0.2]), areRight: [true, false] }];
  const chanceByWeak = (dropout) =>
    chancesOf(fitChoices(decisions, { ...settings, dropout }), optionsWith(['weak', 0.2]))[0];
  expect(chanceByWeak(0)).toBeLessThan(0.55);
  expect(chanceByWeak(0.4)).toBeGreaterThan(0.65);
});
