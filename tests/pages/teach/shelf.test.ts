// @vitest-environment jsdom
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { emptyShelf, follow } from '../present/presenting.ts';
import { click, presentFrom } from '../../../src/pages/present/clicker.ts';
import type { Lecture } from '../../../src/pages/present/lecture.ts';
import { figure } from '../../../src/pages/present/slideFigure.ts';
import * as edits from '../../../src/pages/teach/edits.ts';
import {
  discardUnreadable,
  endTyping,
  followOtherTab,
  loadShelf,
  shelf,
  travel,
} from '../../../src/pages/teach/shelf.ts';
import { findCurrentFigure, navigate } from '../../../src/state/address.ts';

const KEY = 'fractal-terrain:class:v1';
const VERSION_1 = readFileSync('tests/pages/teach/fixtures/version1.json.txt', 'utf8');

beforeEach(emptyShelf);
afterEach(() => void vi.useRealTimers());

/** What a teacher would miss. The oracle keeps whole copies of it, in a plain list. */
interface Kept {
  title: string;
  numbers?: Lecture['numbers'];
  slides: { caption: string; lines?: string[]; seed?: number }[];
}

function readKept(): Kept {
  const { title, numbers, slides } = shelf.getState().draft;
  const kept = slides.map(({ caption, lines, preset }) => ({ caption, lines, seed: preset.seed }));
  return { title, numbers, slides: kept };
}

const height = fc.integer({ min: -99, max: 99 }).map((tenths) => tenths / 10);
const action = fc.record({
  kind: fc.constantFrom(
    ...(['add', 'add', 'text', 'caption', 'move', 'remove', 'title', 'numbers', 'switch'] as const),
    ...([
      'replace',
      'undo',
      'undo',
      'undo',
      'redo',
      'redo',
      'reload',
      'present',
      'lesson',
    ] as const),
  ),
  one: fc.nat(999),
  other: fc.nat(999),
  text: fc.oneof(fc.string({ unit: 'grapheme', maxLength: 6 }), fc.constant('$\\frac12\n\tu"$')),
  corners: fc.tuple(height, height, height, height),
});

test('no sequence of edits, undos, page changes and reloads loses a slide or a number', () => {
  vi.useFakeTimers();
  const property = fc.property(fc.array(action, { maxLength: 40, size: 'max' }), (actions) => {
    emptyShelf();
    const copies: Kept[] = [{ title: '', slides: [] }];
    let now = 0;
    const become = (patch: Partial<Kept>) => {
      const next = { ...copies[now], ...patch };
      if (JSON.stringify(next) !== JSON.stringify(copies[now]))
        copies.splice(++now, Infinity, next);
    };

    for (const { kind, one, other, text, corners } of actions) {
      const { slides, numbers } = copies[now];
      const [at, to] = [one % slides.length, other % slides.length];
      if (kind === 'add') {
        edits.addSlide({ caption: text, preset: { size: 5, seed: one }, takesNumbers: true });
        become({ slides: [...slides, { caption: text, seed: one }] });
      } else if (kind === 'text') {
        edits.addSlide({ caption: `${one}`, lines: [text, ''], preset: {} });
        become({ slides: [...slides, { caption: `${one}`, lines: [text, ''] }] });
      } else if (kind === 'title') {
        edits.setTitle(text);
        become({ title: text });
      } else if (kind === 'numbers' || kind === 'switch') {
        const typed = { corners, offsets: [null, corners[0]], isOn: true };
        const next = kind === 'switch' && numbers ? { ...numbers, isOn: !numbers.isOn } : typed;
        edits.setNumbers(next);
        become({ numbers: next });
      } else if (kind === 'replace') {
        edits.replaceSlides({ title: 'New', slides: [] });
        become({ title: 'New', slides: [] });
      } else if (kind === 'undo' || kind === 'redo') {
        travel(`${kind}s`);
        now = kind === 'undo' ? Math.max(0, now - 1) : Math.min(copies.length - 1, now + 1);
      } else if (kind === 'reload') {
        loadShelf();
      } else if (kind === 'lesson') {
        navigate('lesson', 'square');
        findCurrentFigure().edit({ corners, offsets: [5] });
        navigate('teach');
      } else if (slides.length === 0) {
        continue;
      } else if (kind === 'present') {
        presentFrom('draft', at);
        figure.edit({ corners, offsets: [5], seed: other });
        click(1);
        navigate('teach');
      } else if (kind === 'caption') {
        const caption = `${slides[at].caption}!?`;
        for (const typed of [caption.slice(0, -1), caption]) edits.setCaption(at, typed);
        become({ slides: slides.with(at, { ...slides[at], caption }) });
      } else if (kind === 'move') {
        edits.moveSlide(at, to);
        become({ slides: slides.toSpliced(at, 1).toSpliced(to, 0, slides[at]) });
      } else {
        edits.removeSlides(at, 1);
        become({ slides: slides.toSpliced(at, 1) });
      }
      endTyping();
      expect(readKept(), kind).toEqual(copies[now]);
    }
    for (; now > 0; now--) {
      loadShelf();
      travel('undos');
      expect(readKept()).toEqual(copies[now - 1]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('a draft of version 1 opens whole, and an edit keeps every slide of it', () => {
  localStorage.setItem(KEY, VERSION_1);
  loadShelf();
  expect(follow('?view=present&class=draft&scene=3').corners).toEqual([10, 20, 30, 40]);
  edits.setTitle('Week 8');
  expect(JSON.parse(localStorage.getItem(KEY)!).slides).toEqual(JSON.parse(VERSION_1).slides);
});

test.each([
  ['of a later version', VERSION_1.replace('"version": 1', '"version": 9'), /version 9/],
  ['that is damaged', VERSION_1.slice(0, 3000), /cut short/],
])('a draft %s is kept until it is discarded', (_, text, cause) => {
  localStorage.setItem(KEY, text);
  loadShelf();
  expect(shelf.getState().unreadable).toEqual({ text, cause: expect.stringMatching(cause) });
  edits.addSlide({ caption: 'New', preset: {} });
  loadShelf();
  expect(shelf.getState()).toMatchObject({ unreadable: { text }, draft: { slides: [{}] } });
  discardUnreadable();
  loadShelf();
  expect(shelf.getState()).toMatchObject({ unreadable: null, draft: { slides: [{}] } });
});

test('another tab’s edit shows, and can be undone', () => {
  edits.setTitle('Mine');
  localStorage.setItem(KEY, VERSION_1);
  followOtherTab();
  expect(shelf.getState().draft.title).toBe('Semaine 7 : café');
  travel('undos');
  expect(shelf.getState().draft.title).toBe('Mine');
  travel('redos');
  expect(shelf.getState().draft.slides).toHaveLength(JSON.parse(VERSION_1).slides.length);
});

test('an edit past a limit is refused with the reason, and changes nothing', () => {
  edits.addSlide({ caption: '', lines: ['one'], preset: {} });
  edits.setLines(0, Array(41).fill('x'));
  expect(shelf.getState().problem).toBe('Slide 1: “lines” must number at most 40.');
  expect(readKept().slides[0].lines).toEqual(['one']);
});

test('a slide moved into a scene joins it', () => {
  for (const scene of ['A', 'A', undefined]) edits.addSlide({ scene, caption: '', preset: {} });
  edits.moveSlide(2, 1);
  expect(shelf.getState().draft.slides.map(({ scene }) => scene)).toEqual(['A', 'A', 'A']);
});
