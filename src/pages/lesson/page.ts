import { OPENING, SECTIONS } from '../../../content/sections.ts';
import { namesOnly } from '../../state/link.ts';
import type { Page } from '../../state/registry.ts';
import { Lesson } from './Lesson.tsx';

export const lessonPage: Page = {
  title: 'Lesson',
  Component: Lesson,
  sections: SECTIONS.map(({ id }) => id),
  presetFor: (given, section) =>
    namesOnly(given, 'view') ? (SECTIONS.find(({ id }) => id === section) ?? OPENING).preset : null,
};
