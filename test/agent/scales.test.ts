// On some surveys 1 is the best score.
import { dirname } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { isReversed } from '../../src/agent/request/scale-direction.ts';
import { newChat } from '../support/agent.ts';
import { fileWith } from '../support/files.ts';

const FROM_BEST_TO_WORST = [
  'The nurses were wonderful to my father',
  'A good visit, and the parking was easy',
  'We were seen after an hour or so',
  'The food on the ward was poor',
  'A terrible wait, and a rude receptionist',
];

function folderWithScores(scoreOf) {
  const rows = Array.from({ length: 60 }, (_, row) => ({
    ward: ['east', 'west', 'north'][row % 3],
    score: scoreOf(row % 5),
    minutes: 5 + row,
    comment: `${FROM_BEST_TO_WORST[row % 5]} on day ${row}`,
  }));
  return dirname(fileWith('visits.csv', Papa.unparse(rows)));
}

const REQUESTS = [
  ['show the five worst rated', { sort: ['score'] }, { sort: ['score desc'] }],
  ['which ward has the best average score?', { sort: ['mean desc'] }, { sort: ['mean'] }],
  ['how many gave poor scores?', { where: ['score<=2'] }, { where: ['score>=4'] }],
  ['how many scored 2 or better?', { where: ['score>=2'] }, { where: ['score<=2'] }],
  ['how many gave a perfect score?', { where: ['score=5'] }, { where: ['score=1'] }],
  ['how many gave low scores?', { where: ['score<=2'] }, { where: ['score<=2'] }],
];

describe.each([
  ['5', false, folderWithScores((place) => 5 - place)],
  ['1', true, folderWithScores((place) => 1 + place)],
])('where %s is best', (_, reversed, folder) => {
  test.each(REQUESTS)('“%s”', async (request, usual, onReversed) => {
    const { calls, answer } = await newChat(folder).ask(`visits.csv: ${request}`);
    expect(calls[0].arguments).toMatchObject(reversed ? onReversed : usual);
    expect(answer.includes('taking lower scores as better')).toBe(reversed);
  });

  test.each(['which ward has the worst minutes?', 'which wards take longest?'])(
    '“%s” has the slowest first',
    async (request) => {
      const { calls } = await newChat(folder).ask(`visits.csv: ${request}`);
      expect(calls[0].arguments).toMatchObject({ mean: 'minutes', sort: ['mean desc'] });
    },
  );
});

test('a heading can say that 1 is best, and a pile of ones says so only if they praise', () => {
  const scores = [...new Array(30).fill(1), 2, 3, 4];
  const textsOf = (text) => () => text;
  expect(isReversed('Rating (1 = very good)', [], textsOf(''))).toBe(true);
  expect(isReversed('Rating (1 = poor, 10 = excellent)', [], textsOf(''))).toBe(false);
  expect(isReversed('Rating', scores, textsOf('Lovely staff'))).toBe(true);
  expect(isReversed('Rating', scores, textsOf('Awful staff'))).toBe(false);
  expect(isReversed('Rating', scores, textsOf('Not good'))).toBe(false);
});
