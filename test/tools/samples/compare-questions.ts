export { default } from './score-similarity.ts';
