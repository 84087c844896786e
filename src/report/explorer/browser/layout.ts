// Three panes side by side, two columns, or one pane at a time. It goes by the explorer's own width, which in a
// report is less than the window's.
import { part, root } from './dom.ts';

const LEAST_WIDTH = { three: 1080, two: 700 };
const LEAST_HEIGHT = 560;

const tabs = [...part('tabs').querySelectorAll('button')];

const hasTabs = (): boolean => root.dataset.layout === 'tabs';

function fit(): void {
  if (root.clientWidth < LEAST_WIDTH.two || window.innerHeight < LEAST_HEIGHT) root.dataset.layout = 'tabs';
  else root.dataset.layout = root.clientWidth < LEAST_WIDTH.three ? 'two' : 'three';
}

function openPane(name: string): void {
  for (const tab of tabs) {
    tab.ariaPressed = String(tab.value === name);
    part(tab.value).classList.toggle('gx-open', tab.value === name);
  }
}

const scrollToPanes = (): void => part('panes').scrollIntoView({ block: 'start', behavior: 'instant' });

/** Where the rows are behind a tab, brings their first onto the screen. */
export function revealRows(): void {
  if (!hasTabs()) return;
  openPane('rows');
  part('list').focus({ preventScroll: true });
  scrollToPanes();
}

export function startLayout(): void {
  fit();
  openPane('topics');
  part('frame').hidden = false;
  // A new layout changes the observed height, which an observer may not do before the next frame.
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(root);
  window.addEventListener('resize', fit);
  for (const tab of tabs)
    tab.addEventListener('click', () => {
      openPane(tab.value);
      scrollToPanes();
      if (tab.value === 'topics') root.querySelector('[aria-selected="true"]')?.scrollIntoView({ block: 'nearest' });
    });
}
