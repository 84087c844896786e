// A language model inside glossa. The planner goes first, and this takes what it could not account for.
import { ignoreProgress } from '../../../io/progress.ts';
import { LocalClient } from '../../../llm/local/client.ts';
import { requireWeights } from '../../../llm/local/locate.ts';
import type { LocalModel } from '../../../llm/model-choice.ts';
import { progressOf, type Turn } from '../../events.ts';
import { plannerFirst } from '../../middleware/planner-first.ts';
import { plan } from '../../planner/planner.ts';
import { learnFrom } from '../../request/learning/learn.ts';
import { type ChosenModel, GlossaChatModel, type Prompt, type Response } from '../chat-model.ts';
import { PlannerChatModel, type PlannerSettings } from '../planner.ts';
import { CHOOSING_LANE, chooseJob, choosingPrefix } from './choose.ts';
import { converse } from './converse.ts';

const ABOUT_THE_LAST = '*Read as: a question about the last result.*';

class LocalChatModel extends GlossaChatModel {
  readonly #client: LocalClient;
  readonly #settings: PlannerSettings;

  constructor(turn: Turn, client: LocalClient, settings: PlannerSettings) {
    super(turn);
    this.#client = client;
    this.#settings = settings;
  }

  override _llmType(): string {
    return 'glossa-local';
  }

  protected override async respond({ messages, tools }: Prompt): Promise<Response> {
    const { message, needs, report } = await plan(messages, tools, {
      ...this.#settings,
      access: this.#settings.access(),
      progress: progressOf(this.turn),
      consult: (understanding) => chooseJob(understanding, this.#client, this.turn),
    });
    if (needs !== 'words') return { message };
    const text = await converse(messages, report || ABOUT_THE_LAST, this.#client, this.turn);
    return { message: { ...message, text }, metadata: { isStreamed: true } };
  }
}

export async function localModel(model: LocalModel, given: PlannerSettings): Promise<ChosenModel> {
  await requireWeights(model);
  const [client, settings] = [new LocalClient(model), { ...given, hasLanguageModel: true }];
  return {
    forTurn: (turn) => ({
      model: new LocalChatModel(turn, client, settings),
      middleware: [plannerFirst(new PlannerChatModel(turn, settings))],
    }),
    async warm(tools) {
      await learnFrom(tools, ignoreProgress);
      await client.warm(choosingPrefix(), CHOOSING_LANE);
    },
    close: () => client.close(),
  };
}
