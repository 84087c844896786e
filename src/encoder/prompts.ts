// Some encoders learnt with words before each text that say what it is for, and do worse without them.
import { z } from 'zod';

/** A `text` is compared with others of its own kind. `bare` has no prompt. */
export type Role = 'text' | 'query' | 'passage' | 'bare';

export const promptConfig = z.object({
  prompts: z.record(z.string(), z.string().nullable()).nullish(),
  default_prompt_name: z.string().nullish(),
});

/** These say so only in their model cards. */
const E5 = /(?:^|[/\\-])e5-(?:small|base|large)(?![\w-]*instruct)[^/\\]*$/i;

export function promptsOf(name: string, config?: z.output<typeof promptConfig>): Record<Role, string> {
  const given = config?.prompts ?? {};
  const isGiven = Object.values(given).some(Boolean);
  const prompts = isGiven || !E5.test(name) ? given : { query: 'query: ', passage: 'passage: ' };
  const usual = prompts[config?.default_prompt_name ?? ''] ?? undefined;
  const query = prompts.query ?? prompts.search_query ?? usual ?? '';
  const passage = prompts.document || prompts.passage || prompts.corpus || prompts.search_document || usual || '';
  // A model that marks both sides has never seen a bare text, and E5's makers advise the query's mark for other work.
  return { query, passage, text: usual ?? (passage && query), bare: '' };
}
