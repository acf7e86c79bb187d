// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { follow } from './presenting.ts';
import { figure } from '../../../src/pages/present/slideFigure.ts';
import { writeLink } from '../../../src/state/link.ts';
import links from './sceneLinks.json' with { type: 'json' };

// Teachers keep these in their notes. Add to the fixture, but never change what is in it.
test.each(Object.entries(links))('%s opens as it always has', (link, opened) => {
  expect(writeLink(follow(link))).toBe(opened);
  // So does the address that the page then wrote, and under its caption.
  expect(writeLink(follow(opened))).toBe(opened);
  expect(figure.getState().layers.phrase).toEqual({});
});
