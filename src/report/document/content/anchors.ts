import type { Evidence } from '../../facts.ts';

/** With an underscore, since Word allows no hyphen in a bookmark's name. */
export function anchorOf(evidence: Evidence): string {
  if (typeof evidence === 'string') return evidence;
  return 'topic' in evidence ? `topic_${evidence.topic}` : `comparison_${evidence.comparison}`;
}
