// @vitest-environment jsdom
import { beforeEach, expect, test, vi } from 'vitest';
import '../../src/app/lists.ts';
import { change, navigate } from '../../src/state/actions.ts';
import { connectAddress } from '../../src/state/address.ts';
import { pause, play } from '../../src/state/stepping.ts';

vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
connectAddress();
beforeEach(() => {
  vi.restoreAllMocks();
  vi.runAllTimers();
});

test.each([
  [16, 'playback', 30],
  [200, 'playback', 30],
  [16, 'input', 0],
  [360, 'input', 83],
])(
  'a change every %i ms in %s makes about %i of the 100 writes that Safari allows in 30 s',
  (gap, kind, count) => {
    const writes = vi.spyOn(history, 'replaceState');
    if (kind === 'playback') play();
    const last = Math.floor(30_000 / gap);
    for (let seed = 1; seed <= last; seed++) {
      change({ size: 3, seed });
      vi.advanceTimersByTime(gap);
    }
    pause();
    expect(Math.abs(writes.mock.calls.length - count)).toBeLessThan(2);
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
