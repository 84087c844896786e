// Which guesses are taken together.
import { overlap } from '../pieces.ts';
import type { Guess } from './guesses.ts';
import { keyOf } from './targets.ts';

/** A guess that is further than this from certain, either way, is tried both ways. */
const DOUBTFUL = 0.06;
const MOST_DOUBTFUL = 3;

/** Two guesses cannot take the same word, and seldom mean the same thing. */
const clash = (a: Guess, b: Guess): boolean =>
  overlap(a.mention, b.mention) || (a.how !== 'plain' && keyOf(a.mention) === keyOf(b.mention));

/** The likeliest set of guesses, and then that set with each doubtful one taken the other way. */
export function setsOf(guesses: readonly Guess[]): Guess[][] {
  const likeliest: Guess[] = [];
  for (const guess of guesses)
    if (guess.chance > 0.5 && !likeliest.some((other) => clash(guess, other))) likeliest.push(guess);
  const doubtOf = (guess: Guess): number => (likeliest.includes(guess) ? 1 - guess.chance : guess.chance);
  const doubtful = guesses.filter((guess) => doubtOf(guess) > DOUBTFUL).sort((a, b) => doubtOf(b) - doubtOf(a));
  const turned = (guess: Guess): Guess[] =>
    likeliest.includes(guess)
      ? likeliest.filter((other) => other !== guess)
      : [...likeliest.filter((other) => !clash(guess, other)), guess];
  return [likeliest, ...doubtful.slice(0, MOST_DOUBTFUL).map(turned)];
}

/** How unlikely it is that just these of the guesses were meant, as a negative log of its chance. */
export function surpriseAt(taken: readonly Guess[], guesses: readonly Guess[]): number {
  const passed = guesses.filter(
    (guess) => guess.chance > DOUBTFUL && !taken.some((other) => other === guess || clash(guess, other)),
  );
  const chances = [...taken.map(({ chance }) => chance), ...passed.map(({ chance }) => 1 - chance)];
  return chances.reduce((sum, chance) => sum - Math.log(Math.max(chance, DOUBTFUL / 3)), 0);
}
