// The local model's opinion of a request. What it chooses goes through the same rules and check as the planner's choice.
import type { LocalClient, LocalMessage } from '../../../llm/local/client.ts';
import { renderPrompt } from '../../../llm/prompts.ts';
import { clip } from '../../../tools/shared/format.ts';
import { progressOf, type Turn } from '../../events.ts';
import { actionOf } from '../../request/describe.ts';
import { readAs } from '../../request/readings.ts';
import type { Understanding } from '../../request/understand.ts';
import { grammarOf, offersFor, parseCall } from './grammar.ts';

export const CHOOSING_LANE = 'choose';
const MOST = { tokens: 60, characters: 400 };
/** The model chooses among the jobs that have this share of the chance of the planner's first. */
const WITHIN = 0.1;
/** A small model guesses where a request is like no example, so its choice then only leads the question that is asked. */
const LEAST_CHANCE = { agreed: 0.35, alone: 0.3 };

/** It never changes, so the model reads it once. */
export const choosingPrefix = (): LocalMessage[] => [{ role: 'system', content: renderPrompt('choose-job') }];

export async function chooseJob(understanding: Understanding, client: LocalClient, turn: Turn): Promise<Understanding> {
  const { context, candidates, footing, request } = understanding;
  const [first] = candidates;
  const likely = candidates.filter(
    ({ job, chance }, place) =>
      chance >= WITHIN * first.chance && candidates.findIndex((other) => other.job === job) === place,
  );
  const offers = offersFor(likely, context.tools);
  const last = context.state.last?.task;
  const content = `Last job: ${last ? actionOf(last)[0] : 'none'}\nRequest: ${clip(request.typed.replace(/\s+/g, ' '), MOST.characters)}\nCall:`;
  const reply = await client.complete({
    messages: [...choosingPrefix(), { role: 'user', content }],
    grammar: grammarOf(offers),
    maxTokens: MOST.tokens,
    lane: CHOOSING_LANE,
    signal: turn.signal,
    onProgress: progressOf(turn),
  });
  turn.emit({ type: 'step', usage: reply.usage });
  const call = parseCall(reply.text, offers);
  const chosen = candidates.find(({ job }) => job === call?.job);
  if (!chosen) return understanding;
  const own = call?.slots && readAs(chosen.job, chosen.wording.request, context, call.slots);
  const reading = own && own.doubts.length === 0 && !own.wants ? own : chosen.reading;
  // Another job is no way round a condition that the planner could not place.
  if (chosen !== first && reading && first.reading?.doubts.length) return understanding;
  const isSure = !reading || chosen.chance * footing > (chosen === first ? LEAST_CHANCE.agreed : LEAST_CHANCE.alone);
  const others = candidates.filter((candidate) => candidate !== chosen);
  return { ...understanding, candidates: [{ ...chosen, reading }, ...others], isSure };
}
