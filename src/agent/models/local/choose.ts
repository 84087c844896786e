// The local model's opinion of a request. What it chooses goes through the same rules and check as the planner's choice.
import type { LocalClient, LocalMessage } from '../../../llm/local/client.ts';
import { renderPrompt } from '../../../llm/prompts.ts';
import { clip } from '../../../tools/shared/format.ts';
import { progressOf, type Turn } from '../../events.ts';
import { actionOf } from '../../request/describe.ts';
import type { Context } from '../../request/request.ts';
import { readAs, type Understanding } from '../../request/understand.ts';
import { grammarOf, offersFor, parseCall } from './grammar.ts';

export const CHOOSING_LANE = 'choose';
const MOST = { tokens: 60, characters: 400 };
/** The model chooses among the jobs that are this near the planner's first. */
const WITHIN = 0.5;
/** A small model guesses where a request is like no example, so its choice then only leads the question that is asked. */
const LEAST_WORTH = { agreed: -0.45, alone: -0.2 };

/** It never changes, so the model reads it once. */
export const choosingPrefix = (): LocalMessage[] => [{ role: 'system', content: renderPrompt('choose-job') }];

export async function chooseJob(
  understanding: Understanding,
  context: Context,
  client: LocalClient,
  turn: Turn,
): Promise<Understanding> {
  const { request, candidates } = understanding;
  const offers = offersFor(
    candidates.filter(({ worth }) => worth > candidates[0].worth - WITHIN),
    request,
    context.tools,
  );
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
  const own = call?.slots && readAs(chosen.job, request, context, call.slots);
  const reading = own && own.doubts.length === 0 && !own.wants ? own : chosen.reading;
  const [first] = candidates;
  // Another job is no way round a condition that the planner could not place.
  if (chosen !== first && reading && first.reading?.doubts.length) return understanding;
  const isTrusted = !reading || chosen.worth > (chosen === first ? LEAST_WORTH.agreed : LEAST_WORTH.alone);
  const others = candidates.filter((candidate) => candidate !== chosen);
  return { request, candidates: [{ ...chosen, reading }, ...others], certainty: isTrusted ? 'sure' : 'lost' };
}
