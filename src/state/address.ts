import { readLink, writeLink } from './link.ts';
import type { Preset, Settings } from './settings.ts';
import { applySettings, store, type State } from './store.ts';

/** Safari refuses more than 100 history updates in 30 seconds. */
const WRITE_GAP_MS = 350;

export function addressOf({ settings, section }: Pick<State, 'settings' | 'section'>): string {
  return writeLink(settings) + (section && settings.view === 'lesson' ? `#${section}` : '');
}

/**
 * Keeps the address and the store in step, both ways. `complete` turns what a link names into
 * full settings. A new view is a new history entry; any other change replaces the current one.
 */
export function connectAddress(
  complete: (given: Preset, section: string | null) => Settings,
): void {
  let timer: number | null = null;
  let isBehind = false;
  let isReading = false;

  function write(state: State, how: 'pushState' | 'replaceState'): void {
    history[how]({ following: state.following }, '', addressOf(state));
    isBehind = false;
    timer ??= window.setTimeout(() => {
      timer = null;
      if (isBehind) write(store.getState(), 'replaceState');
    }, WRITE_GAP_MS);
  }

  function read(): void {
    const { given, problems } = readLink(location.search);
    const saved = history.state as { following?: boolean } | null;
    const section = location.hash.slice(1) || null;
    const { settings, following } = store.getState();
    // A jump to a fragment keeps the query, and should keep following too.
    const isJump = location.search === writeLink(settings);
    const namesNoState = Object.keys(given).every((name) => name === 'view');
    isBehind = false;
    isReading = true;
    applySettings(complete(given, section), {
      section,
      following: saved?.following ?? (isJump ? following : namesNoState),
      playing: false,
      notices: problems.map((problem) => `In this link: ${problem}`),
    });
    isReading = false;
  }

  read();
  window.addEventListener('popstate', read);
  store.subscribe((state, before) => {
    if (isReading) return;
    if (state.settings.view !== before.settings.view) {
      if (isBehind) write(before, 'replaceState');
      write(state, 'pushState');
    } else if (state.following !== before.following || addressOf(state) !== addressOf(before)) {
      if (timer === null) write(state, 'replaceState');
      else isBehind = true;
    }
  });
}
