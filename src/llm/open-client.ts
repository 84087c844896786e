import { ChatClient } from './chat.ts';
import { LocalClient, type LocalRequest } from './local/client.ts';
import type { LanguageModel } from './model-choice.ts';
import type { Reply } from './reply-stream.ts';

/** What every language model can do, wherever it runs. */
export interface Client {
  complete(request: Pick<LocalRequest, 'messages' | 'schema' | 'maxTokens' | 'signal'>): Promise<Reply>;
  close?(): void;
}

export const openClient = (model: LanguageModel): Client =>
  model.provider === 'local' ? new LocalClient(model) : new ChatClient(model);
