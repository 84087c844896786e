import { readFile } from 'node:fs/promises';
import type { Checkpoint } from './checkpoint.ts';

/** The tokenizer's time grows faster than its input, so long texts reach it in pieces that end before a space. */
const PIECE = /[\s\S]{1,2000}(?=\s|$)|[\s\S]{1,2000}/gu;

export interface Tokenizer {
  /** A text's token ids, without the marks that open and close an input. */
  ids(text: string): number[];
  /** The same for a lower-case word or a mark. Plain letters need no normalising, which saves most of the time. */
  pieceIds(piece: string): number[];
  /** The ids between those marks, ready for the model. */
  wrap(ids: number[]): number[];
}

/** BERT's tokenizer, as tokenizer.json would describe it. */
function wordPieceOf(vocabulary: string, lowercase: boolean): object {
  const vocab = Object.fromEntries(vocabulary.split(/\r?\n/).map((piece, id) => [piece, id]));
  return {
    added_tokens: [],
    normalizer: {
      type: 'BertNormalizer',
      clean_text: true,
      handle_chinese_chars: true,
      strip_accents: null,
      lowercase,
    },
    pre_tokenizer: { type: 'BertPreTokenizer' },
    post_processor: { type: 'BertProcessing', cls: ['[CLS]', vocab['[CLS]']], sep: ['[SEP]', vocab['[SEP]']] },
    decoder: { type: 'WordPiece', prefix: '##' },
    model: {
      type: 'WordPiece',
      unk_token: '[UNK]',
      continuing_subword_prefix: '##',
      max_input_chars_per_word: 100,
      vocab,
    },
  };
}

const loaded = new WeakMap<Checkpoint, Promise<Tokenizer>>();

export function loadTokenizer(checkpoint: Checkpoint): Promise<Tokenizer> {
  const tokenizer = loaded.get(checkpoint) ?? readTokenizer(checkpoint);
  loaded.set(checkpoint, tokenizer);
  return tokenizer;
}

async function readTokenizer({ tokenizerPath, isUncased, lowerCase }: Checkpoint): Promise<Tokenizer> {
  const library = await import('@huggingface/tokenizers');
  const file = await readFile(tokenizerPath, 'utf8');
  const tokenizer = new library.Tokenizer(
    isUncased === undefined ? JSON.parse(file) : wordPieceOf(file, isUncased),
    {},
  );
  const [open, close]: number[] = tokenizer.encode('').ids;
  const encodePiece = (piece: string): number[] => tokenizer.encode(piece, { add_special_tokens: false }).ids;
  return {
    ids: (text) => ((lowerCase ? text.toLowerCase() : text).trim().match(PIECE) ?? []).flatMap(encodePiece),
    pieceIds(piece) {
      if (!tokenizer.model || !/^[a-z\d]+$/.test(piece)) return encodePiece(piece);
      const tokens: string[] = tokenizer.token_to_id(piece) === undefined ? tokenizer.model([piece]) : [piece];
      return tokens.flatMap((token) => tokenizer.token_to_id(token) ?? []);
    },
    wrap: (ids) => [open, ...ids, close],
  };
}

/** The fewest runs of nearly equal length that hold every id, none longer than `most`. */
export function splitEvenly(ids: number[], most: number): number[][] {
  const count = Math.max(1, Math.ceil(ids.length / most));
  const edge = (index: number): number => Math.round((index * ids.length) / count);
  return Array.from({ length: count }, (_, index) => ids.slice(edge(index), edge(index + 1)));
}
