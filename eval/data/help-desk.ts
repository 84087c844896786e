// A help desk's tickets, put together from short messages. Two tickets with one intent raise the same thing.
import { membersByLabel, toLabels } from '../../src/ml/labels.ts';
import { Random, range } from '../../src/ml/random.ts';
import type { LabelledText } from './collections.ts';
import type { LookUp } from './trackers.ts';

const INTENTS = 38;
/** Most things are raised once or twice, and a few all the time. */
const TIMES_RAISED = [1, 1, 2, 4, 12];

/** Each intent is asked after in one line and in a whole ticket. The archive has half of them. */
export function helpDeskLookUp(messages: readonly LabelledText[], seed: number): LookUp {
  const random = new Random(seed);
  const drawn = random.shuffle(membersByLabel(toLabels(messages.map(({ label }) => label)))).slice(0, INTENTS);
  const intents = drawn.map((members, group) => {
    const texts = random.shuffle(members.map((member) => messages[member].text.trim()));
    const ticket = (place: number): string =>
      texts
        .slice(2 * place, 2 * place + 2)
        .sort((a, b) => a.length - b.length)
        .join('\n');
    const most = Math.floor((texts.length - 3) / 2);
    const count = group % 2 ? 0 : Math.min(most, TIMES_RAISED[random.below(TIMES_RAISED.length)]);
    return {
      rows: range(count).map((place) => ({ text: ticket(place), group })),
      asked: [ticket(count), texts[2 * count + 2]].map((text) => ({ text, group })),
    };
  });
  return { rows: intents.flatMap(({ rows }) => rows), asked: intents.flatMap(({ asked }) => asked) };
}
