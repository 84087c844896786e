/** What the map's page is given. The lists under `rows` run in parallel. */
export interface MapData {
  title: string;
  /** Rows that are not drawn, and why. */
  caption: string;
  themes: { theme: number; label: string }[];
  topics: { topic: number; label: string; size: number; theme?: number }[];
  rows: { x: number[]; y: number[]; topic: number[]; reference: string[]; text: string[] };
}
