// An example request marks the words that give an argument: "show [five](limit) rows", "[how many](all=true) say so".

const MARK = /\[([^\]]+)\]\((\w+)(?:=([^)]+))?\)/g;

export interface Mark {
  name: string;
  /** Set where the words stand for a fixed value. */
  value?: string;
  start: number;
  end: number;
}

/** The marks' places are in `text`, which is the request as a user would type it. */
export function parseExample(example: string): { text: string; marks: Mark[] } {
  const marks: Mark[] = [];
  let removed = 0;
  const text = example.replace(MARK, (whole, words: string, name: string, value: string | undefined, at: number) => {
    marks.push({ name, value, start: at - removed, end: at - removed + words.length });
    removed += whole.length - words.length;
    return words;
  });
  return { text, marks };
}
