import type { Access } from '../../io/access.ts';
import { ignoreProgress } from '../../io/progress.ts';
import { progressOf, type Turn } from '../events.ts';
import { type PlannerOptions, plan } from '../planner/planner.ts';
import { learnFrom } from '../request/learning/learn.ts';
import { type ChosenModel, GlossaChatModel, type Prompt, type Response } from './chat-model.ts';

export interface PlannerSettings extends Pick<PlannerOptions, 'namesTopics' | 'hasLanguageModel' | 'today'> {
  access(): Access;
}

/** The built-in model. Its metadata's `needs` says where a language model could do better. */
export class PlannerChatModel extends GlossaChatModel {
  readonly #settings: PlannerSettings;

  constructor(turn: Turn, settings: PlannerSettings) {
    super(turn);
    this.#settings = settings;
  }

  override _llmType(): string {
    return 'glossa-planner';
  }

  protected override async respond({ messages, tools }: Prompt): Promise<Response> {
    const { access, ...settings } = this.#settings;
    this.turn.emit({ type: 'step' });
    const { message, needs } = await plan(messages, tools, {
      ...settings,
      access: access(),
      progress: progressOf(this.turn),
    });
    return { message, metadata: { needs } };
  }
}

export const builtinModel = (settings: PlannerSettings): ChosenModel => ({
  forTurn: (turn) => ({ model: new PlannerChatModel(turn, settings), middleware: [] }),
  warm: (tools) => learnFrom(tools, ignoreProgress),
});
