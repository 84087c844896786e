// Everyday words for the rows that find_duplicates has linked to others, which are those whose cell is not blank.
import { phrase } from '../pieces.ts';
import { finderOfCells } from './own-cells.ts';

export const findLinks = finderOfCells('!=', [
  ['near_miss_of', '', phrase('near(?: -)? misses')],
  ['borderline_with', '', phrase('borderline(?: pairs| duplicates| cases| matches)?')],
]);
