import { attempt } from './attempt.ts';
import { keepLastVisit } from './lastVisit.ts';
import { writeLink } from './link.ts';
import { openAddress, reachSection } from './reading.ts';
import { store, type State } from './store.ts';

/** Writing the address costs more than a step, so it waits until input rests for this long. */
const REST_MS = 350;
/** Playback never rests, so the address catches up with it this often. */
const PLAYING_MS = 1000;
/** A reload reads the address before the page can bring it up to date, so the rest waits here. */
const UNWRITTEN_KEY = 'fractal-terrain:unwritten';

export function writeAddress({ settings, section }: Pick<State, 'settings' | 'section'>): string {
  return writeLink(settings) + (section && settings.view === 'lesson' ? `#${section}` : '');
}

/** Keeps the address and the store in step, both ways. Each view and milestone is a new history entry. */
export function connectAddress(): void {
  let timer: number | undefined;
  let isReading = false;
  let query = location.search;

  function stopWaiting(): void {
    clearTimeout(timer);
    timer = undefined;
  }

  function write(
    state = store.getState(),
    how: 'replaceState' | 'pushState' = 'replaceState',
  ): void {
    stopWaiting();
    attempt(() => history[how]({ following: state.following }, '', writeAddress(state)));
    query = location.search;
  }

  function writeAtRest(): void {
    const { playing } = store.getState();
    if (!playing) stopWaiting();
    timer ??= window.setTimeout(() => write(), playing ? PLAYING_MS : REST_MS);
  }

  function read(): void {
    stopWaiting();
    query = location.search;
    isReading = true;
    openAddress(
      query,
      location.hash.slice(1) || null,
      (history.state as Partial<State> | null)?.following,
    );
    isReading = false;
  }

  function onPopState(): void {
    const isJump = history.state === null && location.search === query && location.hash !== '';
    if (isJump && store.getState().settings.view === 'lesson') reachSection(location.hash.slice(1));
    else read();
  }

  attempt(() => {
    const [stale, fresh, following] = JSON.parse(sessionStorage.getItem(UNWRITTEN_KEY) ?? '[]') as [
      string?,
      string?,
      boolean?,
    ];
    sessionStorage.removeItem(UNWRITTEN_KEY);
    const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    if (arrival.type === 'reload' && stale === location.href)
      history.replaceState({ following }, '', fresh);
  });
  read();

  window.addEventListener('popstate', onPopState);
  window.addEventListener('pagehide', () => {
    const state = store.getState();
    keepLastVisit(state.settings);
    const unwritten = JSON.stringify([location.href, writeAddress(state), state.following]);
    if (timer) attempt(() => sessionStorage.setItem(UNWRITTEN_KEY, unwritten));
  });
  // The reader may be on the way to the address bar, or to another tab.
  window.addEventListener('blur', () => timer && write());
  store.subscribe((state, before) => {
    const isNewView = state.settings.view !== before.settings.view;
    if (isNewView) keepLastVisit(before.settings);
    if (isReading) return;
    if (isNewView || state.milestone !== before.milestone) {
      write(before);
      write(state, 'pushState');
      // Once more at rest, in case a flood of these was refused.
      writeAtRest();
    } else if (
      state.settings !== before.settings ||
      state.section !== before.section ||
      state.following !== before.following
    ) {
      writeAtRest();
    }
  });
}
