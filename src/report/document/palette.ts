/** assets/report.css has the same colours. */
export const COLOURS = {
  ink: '#1b2430',
  muted: '#5b6675',
  rule: '#dfe3e8',
  wash: '#f4f6f8',
  paper: '#ffffff',
  accent: '#1f5f8b',
  negative: '#c4452f',
  neutral: '#b4bcc6',
  positive: '#2a8477',
};
