import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { argumentsAfter, newChat } from '../support/agent.ts';
import { csvFile, fileWith, TICKETS } from '../support/files.ts';

const tickets = fileWith('tickets.csv', readFileSync(TICKETS, 'utf8'));

test.each([
  [['count the tickets from 1 April 2026 on'], { where: ['created>=2026-04-01'] }],
  [['count the four- and five-star tickets'], { where: ['rating=4|5'] }],
  [['how many rated the service 4 or 5?'], { where: ['rating=4|5'] }],
  [['count the ones who gave either 1 or 2'], { where: ['rating=1|2'] }],
  [['count the tickets in the month of June'], { where: ['created=2026-06'] }],
  [['count the tickets from April onwards', 'sorry, I meant May'], { where: ['created>=2026-05'] }],
  [
    ['count the tickets between 10 and 25 April 2026', 'the end date should be 20 April'],
    { where: ['created>=2026-04-10', 'created<=2026-04-20'] },
  ],
  [['count the tickets rated 2 or less', 'include the threes as well'], { where: ['rating=1|2|3'] }],
  [['count the email tickets rated 1', 'stop filtering on rating'], { where: ['channel=email'] }],
  [['how many mention refunds', 'same but for grinders instead of refunds'], { query: 'grinders', all: true }],
  [['find the topics', 'leave topic 0 alone, but combine 2 and 3'], { merge: ['2+3'] }],
  [['find the topics', 'show me topic 2', 'oops, wrong topic. I wanted 3'], { where: ['topic=3'] }],
  [['find the topics', 'show me topic 2', 'how many are not in that topic?'], { where: ['topic!=2'] }],
])('%j', async (requests, args) => expect(await argumentsAfter(tickets, ...requests)).toEqual(args));

const issues = csvFile(
  Array.from({ length: 30 }, (_, row) => ({
    repo: ['microsoft/vscode', 'facebook/react', 'tensorflow/tensorflow'][row % 3],
    title: `The build fails with error ${row} after the upgrade`,
  })),
);

test('a name may be typed as two words', async () => {
  expect(await argumentsAfter(issues, 'count the VS Code rows')).toEqual({ where: ['repo=microsoft/vscode'] });
});

test('an unknown name that is to be left out is asked about', async () => {
  expect(await argumentsAfter(issues, 'count the rows, but keep ZQ out of it')).toEqual({
    answer: expect.stringContaining('ZQ'),
  });
});

test('a column of text is asked for, though only a preparing step would read it', async () => {
  const survey = csvFile(
    Array.from({ length: 30 }, (_, row) => ({
      'What was good about your visit?': `The nurses were kind to me on day ${row}`,
      'What could we have done better?': `There should be more parking on day ${row}`,
    })),
  );
  const question = 'how many are negative?';
  expect(await argumentsAfter(survey, question)).toEqual({ answer: expect.stringContaining('Which column of text') });
  expect(await argumentsAfter(survey, question, '2')).toMatchObject({ where: ['sentiment=negative'] });
});

test('the borderline pairs are shown in place of the near misses', async () => {
  const requests = ['find the duplicates', 'show me all the near misses', 'show the borderline pairs'];
  expect(await argumentsAfter(tickets, ...requests.slice(0, 2))).toEqual({ where: ['near_miss_of!='] });
  expect(await argumentsAfter(tickets, ...requests)).toEqual({ where: ['borderline_with!='] });
});

test('a report that follows the question needs no quotes', async () => {
  const report = 'The app closes after I move a photo into an album';
  const { ask } = newChat(dirname(tickets));
  const { calls } = await ask(`Has this been reported before in tickets.csv? ${report}`);
  expect(calls).toMatchObject([{ name: 'find_duplicates', arguments: { texts: [report], against: 'tickets.csv' } }]);
});
