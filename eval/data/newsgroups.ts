// Headers, quotations and signatures name the newsgroup, so the usual benchmark removes them (as scikit-learn does).
const QUOTATION = /writes in|writes:|wrote:|says:|said:|^In article|^Quoted from|^\||^>/;

export function stripPost(post: string): string {
  const headerEnd = post.indexOf('\n\n');
  const lines = (headerEnd < 0 ? '' : post.slice(headerEnd + 2)).trim().split('\n');
  const signature = lines.findLastIndex((line) => /^-*$/.test(line.trim()));
  return (signature > 0 ? lines.slice(0, signature) : lines).filter((line) => !QUOTATION.test(line)).join('\n');
}
