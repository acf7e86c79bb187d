import { beforeEach, expect, test, vi } from 'vitest';
import { endOf } from '../../content/presets.ts';
import '../../src/app/lists.ts';
import { createFigure, type Figure } from '../../src/state/figure.ts';
import type { Preset } from '../../src/state/settings.ts';

const frames: FrameRequestCallback[] = [];
let now = 0;
let isReduced = false;
vi.stubGlobal('requestAnimationFrame', (callback: FrameRequestCallback) => frames.push(callback));
vi.stubGlobal('matchMedia', () => ({ matches: isReduced }));

function frameAfter(seconds: number) {
  now += 1000 * seconds;
  for (const frame of frames.splice(0)) frame(now);
}

beforeEach(() => {
  isReduced = false;
  while (frames.length > 0) frameAfter(60);
});

/** Which motion is under way, and where from. */
function motionOf({ getState, stepProgress, swellProgress }: Figure) {
  const { snapshots, divesFrom } = getState().shown;
  if (stepProgress.getState() < 1) return 'step';
  if (swellProgress.getState() === 1) return 'none';
  if (divesFrom !== undefined) return `dive from ${divesFrom}`;
  return snapshots
    .map(({ swell, earlier }) => (earlier ? 'octave' : `swell from ${swell?.from}`))
    .join();
}

test.each<[Preset, Parameters<Figure['move']>, string]>([
  [{ step: 5 }, [1], 'step'],
  [{ step: 5 }, [-1], 'none'],
  [{ step: 7 }, [1, 'phase'], 'swell from 7'],
  [{ step: 21 }, [-1, 'iteration'], 'swell from 21'],
  [{ step: 0 }, [-1, 'iteration'], 'none'],
  [{ show: 'compare', step: 5 }, [1, 'iteration'], 'swell from 5,swell from 5'],
  [{ show: 'stack', step: 5 }, [1], 'swell from 5'],
  [{ show: 'line', step: 2 }, [1], 'step'],
  [{ show: 'line', step: 2 }, [1, 'iteration'], 'swell from 2'],
  [{ method: 'perlin', size: 17, step: 5 }, [1], 'octave'],
])('from %j, the move %j is shown as: %s', (preset, move, motion) => {
  const figure = createFigure(preset);
  figure.move(...move);
  expect(motionOf(figure)).toBe(motion);
});

test.each<[Preset, Preset, string]>([
  [{ step: 4 }, { step: 5 }, 'step'],
  [{ step: endOf(1) }, { step: endOf(3) }, 'swell from 5'],
  [{ step: null, size: 9 }, { step: endOf(1) }, 'swell from 77'],
  [{ step: 2 }, { step: 7 }, 'step'],
  // Another terrain has no earlier picture to come from.
  [{ step: endOf(3) }, { step: null, seed: 4 }, 'none'],
  [{ show: 'zoom', zoom: 16 }, { zoom: 0 }, 'dive from 16'],
  [{ show: 'zoom', zoom: 16 }, { zoom: 16, roughness: 2 }, 'none'],
])('from %j, the phrase %j is shown as: %s', (preset, phrase, motion) => {
  const figure = createFigure(preset);
  figure.animateChange(() => figure.applyPhrase(phrase));
  expect(motionOf(figure)).toBe(motion);
});

test('a growth keeps to the clock however few its frames, and then asks for no more', () => {
  const figure = createFigure({});
  figure.grow();
  frameAfter(0);
  frameAfter(4.5);
  expect(figure.swellProgress.getState()).toBe(0.75);
  frameAfter(1.5);
  expect([motionOf(figure), frames.length]).toEqual(['none', 0]);
});

test.each<[string, (figure: Figure) => void]>([
  ['a step', ({ move }) => move(-1)],
  ['a setting', ({ change }) => change({ roughness: 2 })],
  ['a seek', ({ seek }) => seek(9)],
  ['Reset', ({ reset }) => reset()],
])('%s ends a growth at once', (_, act) => {
  const figure = createFigure({});
  figure.grow();
  frameAfter(0);
  act(figure);
  frameAfter(0.016);
  expect([motionOf(figure), frames.length]).toEqual(['none', 0]);
});

test('reduced motion gets the end states', () => {
  isReduced = true;
  const [grown, dived] = [createFigure({ step: 0 }), createFigure({ show: 'zoom' })];
  grown.grow();
  dived.animateChange(() => dived.change({ zoom: 16 }));
  expect([grown, dived].map(motionOf)).toEqual(['none', 'none']);
  expect(grown.getState().shown.snapshots[0].placed).toBe(66_045);
  expect(frames).toHaveLength(0);
});
