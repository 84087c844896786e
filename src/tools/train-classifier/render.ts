import { codeSpan, countOf, escapeMarkdown, markdownTable } from '../../io/markdown.ts';
import { nameList, paragraphs, percent, quote, renderFooter } from '../shared/format.ts';
import type { Result } from './definition.ts';

const MODEL_NAMES: Record<string, string> = {
  svm: 'a linear SVM on TF-IDF and encoder vectors',
  'svm-per-label': 'a linear SVM for each label, on clauses and pieces of words',
  'rocchio-encoder': 'Rocchio on encoder vectors',
  'rocchio-tfidf': 'Rocchio on TF-IDF',
};

export function render(result: Result): string {
  const { classes, class_count: count } = result;
  const confusions = result.confusions.map(
    ({ actual, predicted, count: times }) => `${nameList([actual])} taken for ${nameList([predicted])} (${times})`,
  );
  return paragraphs(
    `Saved the classifier ${codeSpan(result.classifier)}: ${MODEL_NAMES[result.model]}, trained on ` +
      `${countOf(result.labelled_rows, 'labelled row')} of ${nameList(result.text_columns)} in ${count} classes.`,
    escapeMarkdown(result.measured).replace(/not clearly better|does not beat/, '**$&**'),
    markdownTable(
      ['Class', 'Rows', 'Precision', 'Recall', 'Telling terms'],
      classes.map((one) => [one.label, one.rows, percent(one.precision), percent(one.recall), one.terms.join(', ')]),
    ),
    count > classes.length && `Smaller classes not shown: ${count - classes.length}.`,
    confusions.length > 0 && `Commonest confusions: ${confusions.join('; ')}.`,
    result.to_label.length > 0 && 'Labelling these rows next would teach it most:',
    result.to_label.map((row) => `- ${quote(row)}`).join('\n'),
    result.to_label_table && `More such rows: ${codeSpan(result.to_label_table)}`,
    renderFooter({ ...result, output: result.classes_table }, "Every class's scores"),
    `To label ${result.skipped.unlabelled ? 'the other' : 'new'} rows, call classify_texts with classifier ${codeSpan(result.classifier)}.`,
  );
}
