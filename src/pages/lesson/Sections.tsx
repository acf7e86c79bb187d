import type { MDXContent } from 'mdx/types';
import { useEffect, type ReactElement } from 'react';
import { CORE_ROUTE, SECTIONS } from '../../../content/sections.ts';
import { fetchFigureParts } from '../../ui/lazyPart.tsx';
import { TEACHING_COMPONENTS } from './components.ts';
import { PaperFigure } from './PaperFigure.tsx';
import { Section } from './Section.tsx';
import { useReadingPlace } from './useReadingPlace.ts';

const PROSE = import.meta.glob<MDXContent>('../../../content/sections/*.mdx', {
  eager: true,
  import: 'default',
});

/** By then the opening has all that it needs. */
const FETCH_AHEAD_MS = 2500;

/** Everything after the opening. */
export default function Sections(): ReactElement[] {
  useReadingPlace();
  // Neither printing nor a fast scroll can wait for a figure's code.
  useEffect(() => {
    const timer = setTimeout(() => void fetchFigureParts(), FETCH_AHEAD_MS);
    return () => clearTimeout(timer);
  }, []);
  return SECTIONS.map(({ id, title, parts }, at) => {
    const Prose = PROSE[`../../../content/sections/${id}.mdx`];
    return (
      <Section key={id} id={id} parts={parts}>
        <p className="kicker">
          {at < CORE_ROUTE.length ? `${at + 1} of ${CORE_ROUTE.length}` : 'Going further'}
        </p>
        <h2>{title}</h2>
        <PaperFigure />
        <Prose components={TEACHING_COMPONENTS} />
      </Section>
    );
  });
}
