import { beforeEach, expect, test, vi } from 'vitest';

vi.stubGlobal('matchMedia', () => ({ matches: true }));

let app;
const settings = () => app.store.getState().settings;

// A new visit each time.
beforeEach(async () => {
  vi.resetModules();
  await import('../../src/app/lists.ts');
  app = {
    ...(await import('../../src/state/reading.ts')),
    ...(await import('../../src/state/actions.ts')),
    ...(await import('../../src/state/stepping.ts')),
    ...(await import('../../src/state/store.ts')),
  };
  app.openAddress('', null);
});

test('stepping does not stop the stage from following, and a section keeps what was done there', () => {
  app.reachSection('diamond');
  app.move(1);
  app.reachSection('zoom');
  expect(settings()).toMatchObject({ show: 'zoom', step: null });
  app.reachSection('diamond');
  expect(settings()).toMatchObject({ show: 'steps', size: 5, step: 2 });
});

test('a link with settings pins the stage until a phrase is clicked, and its choices survive that', () => {
  app.openAddress('?show=zoom&at=0.3,0.4&seed=5', 'zoom');
  app.reachSection('tiles');
  expect(settings().show).toBe('zoom');
  app.applyPhrase('zoom', { zoom: 16 });
  expect(settings()).toMatchObject({ zoom: 16, at: [0.3, 0.4], seed: 5 });
  app.reachSection('tiles');
  expect(settings()).toMatchObject({ show: 'tiles', seed: 5 });
});

test('a phrase takes back the phrase before it, but never the reader’s own change', () => {
  app.reachSection('zoom');
  app.change({ roughness: 0.8 });
  app.applyPhrase('zoom', { zoom: 16, roughness: 2 });
  app.applyPhrase('zoom', { zoom: 3 });
  expect(settings()).toMatchObject({ zoom: 3, roughness: 0.8 });
  app.applyPhrase('zoom', { zoom: 16, roughness: 2 });
  app.change({ roughness: 1.5 });
  app.applyPhrase('zoom', { zoom: 3 });
  expect(settings().roughness).toBe(1.5);
});

test('the seed and the place outlast a trip to another view', () => {
  app.reachSection('square');
  app.change({ seed: 42 });
  app.move(1);
  const before = settings();
  app.navigate('compare');
  expect(settings().seed).toBe(42);
  app.navigate('lesson');
  expect(settings()).toEqual(before);
});

test.each([
  ['a section', '', 'square'],
  ['a slide', '?view=present&scene=2&size=5&seed=11&corners=12,36,0,-24', null],
  ['an assignment', '?view=homework&seed=12', null],
])('the seed that %s set stays behind, and the reader’s own comes along', (_, query, section) => {
  for (const view of ['compare', 'worksheet', 'inspect']) {
    app.openAddress(query, section);
    expect(settings().seed).not.toBe(923);
    app.navigate(view);
    expect(settings().seed, view).toBe(923);
    if (query) expect(settings().corners).toEqual([0, 0, 0, 0]);
  }
  app.change({ seed: 42 });
  app.openAddress(query, section);
  app.navigate('worksheet');
  expect(settings().seed).toBe(42);
});

test('heights set by hand bring the seed that they rest on', () => {
  app.reachSection('square');
  app.change({ offsets: [3] });
  const { seed, corners, offsets } = settings();
  app.navigate('compare');
  expect(settings()).toMatchObject({ seed, corners, offsets });
});
