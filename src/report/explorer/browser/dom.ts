/// <reference lib="dom" />
// Users' text enters the page only through `make`, `append` and `textContent`, none of which reads markup.

export type Content = string | Node;

/** The explorer's own element, which holds this script. Nothing is looked for outside it. */
export const root = document.currentScript?.parentElement as HTMLElement;

export const isOwnPage = root.dataset.place === 'page';

export const part = <Part extends HTMLElement = HTMLElement>(name: string): Part =>
  root.querySelector(`.gx-${name}`) as Part;

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  name: string,
  ...content: Content[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (name) made.className = `gx-${name}`;
  made.append(...content);
  return made;
}

/** Keeps right-to-left text from reordering the words around it. */
export const isolated = (text: string): HTMLElement => make('bdi', '', text);

export const joined = (items: readonly Content[], separator: string): Content[] =>
  items.flatMap((item, place) => (place > 0 ? [separator, item] : [item]));

export function swatch(colour: readonly number[]): HTMLElement {
  const dot = make('span', 'swatch');
  dot.style.background = `rgb(${colour.join(' ')})`;
  return dot;
}
