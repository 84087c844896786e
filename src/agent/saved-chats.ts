// A chat is a JSON Lines file: a header, then each message as it happens, so that a crash loses at most a line.
import { randomUUID } from 'node:crypto';
import { appendFileSync, existsSync, readdirSync, readFileSync, statSync, truncateSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { UserError } from '../io/errors.ts';
import { glossaFolders } from '../io/folders.ts';
import { MOVE_HOME, makeFolder, writeFailure } from '../io/whole-files.ts';
import { type Message, messageSchema } from './messages.ts';

const VERSION = 1;
const EXTENSION = '.jsonl';

const header = z.object({ version: z.number(), folder: z.string() });

const pathOf = (id: string): string => join(glossaFolders().chats, basename(id) + EXTENSION);

export class SavedChat {
  readonly id: string;
  #needsFreshLine = true;
  /** Lines that could not be written. They go in with the next one. */
  #unsaved: string[] = [];

  constructor(id = `${new Date().toISOString().slice(0, 19).replace(/[T:]/g, '-')}-${randomUUID().slice(0, 4)}`) {
    this.id = id;
  }

  /** Adds a whole line, or leaves the file as it was and throws. */
  append(message: Message, folder: string): void {
    const path = pathOf(this.id);
    const size = existsSync(path) ? statSync(path).size : 0;
    this.#unsaved.push(`${JSON.stringify(message)}\n`);
    try {
      makeFolder(glossaFolders().chats, 0o700);
      let opening = '';
      if (size === 0) opening = `${JSON.stringify({ version: VERSION, folder })}\n`;
      else if (this.#needsFreshLine && !readFileSync(path, 'utf8').endsWith('\n')) opening = '\n';
      appendFileSync(path, opening + this.#unsaved.join(''), { mode: 0o600 });
      this.#unsaved = [];
      this.#needsFreshLine = false;
    } catch (error) {
      if (existsSync(path) && statSync(path).size > size) truncateSync(path, size);
      throw writeFailure(path, error, MOVE_HOME);
    }
  }

  /** None, if the chat cannot be read. */
  questions(): string[] {
    try {
      return this.read().messages.flatMap(({ role, text }) => (role === 'user' ? text : []));
    } catch {
      return [];
    }
  }

  read(): { folder: string; messages: Message[] } {
    const path = pathOf(this.id);
    if (!existsSync(path))
      throw new UserError('not_found', `There is no chat ${this.id}. Type /resume in the chat to list them.`);
    const [first, ...rest] = readFileSync(path, 'utf8')
      .split('\n')
      .flatMap((line): unknown[] => {
        try {
          return [JSON.parse(line)];
        } catch {
          return [];
        }
      });
    const { version, folder = '' } = header.safeParse(first).data ?? {};
    if (version !== VERSION) {
      throw new UserError(
        'unreadable',
        version
          ? `${path} was saved by a newer glossa. Upgrade to open it.`
          : `${path} is not a saved chat. Choose another.`,
      );
    }
    return { folder, messages: rest.flatMap((line) => messageSchema.safeParse(line).data ?? []) };
  }
}

/** Most recently used first. */
export function listChats(): SavedChat[] {
  const names = existsSync(glossaFolders().chats) ? readdirSync(glossaFolders().chats) : [];
  return names
    .filter((name) => name.endsWith(EXTENSION))
    .map((name) => basename(name, EXTENSION))
    .map((id) => ({ id, usedAt: statSync(pathOf(id)).mtimeMs }))
    .sort((a, b) => b.usedAt - a.usedAt)
    .map(({ id }) => new SavedChat(id));
}

/** What the user asked in their latest chats, oldest first. */
export function recentQuestions(chats: number): string[] {
  return listChats()
    .slice(0, chats)
    .reverse()
    .flatMap((chat) => chat.questions());
}
