import { styleText } from 'node:util';
import wrapAnsi from 'wrap-ansi';

export const usesColour = (): boolean => !process.env.NO_COLOR && process.env.TERM !== 'dumb';

export const style = (name: 'bold' | 'italic' | 'dim' | 'cyan', text: string): string =>
  usesColour() ? styleText(name, text, { validateStream: false }) : text;

export const wrap = (text: string, width: number): string => wrapAnsi(text, Math.max(width, 2), { hard: true });
