// @vitest-environment jsdom
import { beforeEach, expect, test, vi } from 'vitest';
import '../../src/app/lists.ts';
import { connectAddress, findCurrentFigure, navigate } from '../../src/state/address.ts';

vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
connectAddress();
const { change, play, pause } = findCurrentFigure();
beforeEach(() => {
  vi.restoreAllMocks();
  vi.runAllTimers();
});

test.each([
  [16, 'playback'],
  [200, 'playback'],
  [16, 'input'],
  [360, 'input'],
])(
  'a change every %i ms in %s stays within the 100 writes that Safari allows in 30 s, and arrives',
  (gap, kind) => {
    const writes = vi.spyOn(history, 'replaceState');
    if (kind === 'playback') play();
    const last = Math.floor(30_000 / gap);
    for (let seed = 1; seed <= last; seed++) {
      change({ size: 3, seed });
      vi.advanceTimersByTime(gap);
    }
    pause();
    expect(writes.mock.calls.length).toBeLessThan(100);
    // Playback never rests, and the address must not wait for it.
    if (kind === 'playback') expect(writes.mock.calls.length).toBeGreaterThan(10);
    vi.runAllTimers();
    expect(location.search).toContain(`seed=${last}`);
  },
);

test('leaving the window brings the address up to date at once', () => {
  change({ step: 2 });
  dispatchEvent(new Event('blur'));
  expect(location.search).toContain('step=2');
});

test('a refused history entry does not reach the reader, and the address still arrives', () => {
  vi.spyOn(history, 'pushState').mockImplementation(() => {
    throw new DOMException('Refused', 'SecurityError');
  });
  navigate('embed');
  vi.runAllTimers();
  expect(location.search).toContain('view=embed');
});
