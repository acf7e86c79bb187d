import type { ReactElement, ReactNode } from 'react';
import Opening from '../../../content/opening.mdx';
import { OPENING } from '../../../content/sections.ts';
import { Controls } from '../../stage/controls/Control.tsx';
import { lazyPart } from '../../ui/lazyPart.tsx';
import { Contents } from './Contents.tsx';
import { PointCount } from './facts.ts';
import { Growth } from './Growth.tsx';
import { PaperFigure } from './PaperFigure.tsx';
import { Section } from './Section.tsx';

// The prerendered page already shows them, so their script need not hold up the first step.
const Sections = lazyPart('the lesson', () => import('./Sections.tsx'));

const OPENING_COMPONENTS = { Contents, Controls, Growth, PointCount };

export function Lesson({ nav }: { nav: ReactNode }): ReactElement {
  return (
    <main className="lesson">
      {nav}
      <Section id={null} parts={OPENING.parts}>
        <Opening components={OPENING_COMPONENTS} />
        <PaperFigure />
      </Section>
      <Sections />
    </main>
  );
}
