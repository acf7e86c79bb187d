import { useEffect, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { Plain } from '../pages/Plain.tsx';
import { Stage } from '../stage/Stage.tsx';
import { FigureProvider } from '../stage/useFigure.ts';
import { ViewLink } from '../stage/ViewLink.tsx';
import { whereabouts } from '../state/address.ts';
import { figureAt } from '../state/figures.ts';
import { PAGES, VIEWS } from '../state/registry.ts';
import { KeyHelp } from './KeyHelp.tsx';
import { NAVIGATION } from './lists.ts';
import { Notices } from './Notices.tsx';

const TITLE = 'Fractal Terrain: the diamond-square algorithm, step by step';

function titleFor(name: string): string {
  return (PAGES[name] ?? VIEWS[name]).title;
}

const NAV = (
  <nav className="nav" aria-label="Views">
    {NAVIGATION.map((name) => (
      <ViewLink key={name} view={name}>
        {titleFor(name)}
      </ViewLink>
    ))}
  </nav>
);

export function App(): ReactElement {
  const name = useStore(whereabouts, ({ view }) => view);
  const page = PAGES[name];
  useEffect(() => {
    document.title = name === 'lesson' ? TITLE : `${titleFor(name)} · ${TITLE}`;
  }, [name]);
  // index.html hides whatever a link is about to replace.
  useEffect(() => document.documentElement.removeAttribute('data-awaiting'), []);

  return (
    <div className="app" data-page={name}>
      <FigureProvider key={name} value={figureAt({ view: name, section: null })}>
        {page ? (
          <page.Component nav={NAV} />
        ) : (
          <Plain title={titleFor(name)} nav={NAV}>
            <Stage />
          </Plain>
        )}
      </FigureProvider>
      <Notices />
      <KeyHelp />
    </div>
  );
}
