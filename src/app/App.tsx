import { useEffect, type ReactElement } from 'react';
import { lazyPart } from '../panels/lazyPart.tsx';
import { KeyHelp } from './controls/KeyHelp.tsx';
import { Lesson } from './lesson/Lesson.tsx';
import { Nav } from './Nav.tsx';
import { Notices } from './Notices.tsx';
import { Stage } from './stage/Stage.tsx';
import { useSetting } from './useAppState.ts';
import { VIEW_TITLES } from './views.ts';

const Present = lazyPart('presenting', () => import('./present/Present.tsx'));
const Worksheet = lazyPart('the worksheet', () => import('./practice/Worksheet.tsx'));

const TITLE = 'Fractal Terrain: the diamond-square algorithm, step by step';

export function App(): ReactElement {
  const view = useSetting('view');
  useEffect(() => {
    document.title = view === 'lesson' ? TITLE : `${VIEW_TITLES[view]} · ${TITLE}`;
  }, [view]);
  // index.html hides whatever a link is about to replace.
  useEffect(() => document.documentElement.removeAttribute('data-awaiting'), []);

  return (
    <div className="app" data-view={view}>
      {view === 'lesson' ? (
        <Lesson />
      ) : view === 'present' ? (
        <Present />
      ) : (
        <>
          {view !== 'embed' && (
            <header className="masthead">
              <b>Fractal Terrain</b>
              <Nav />
            </header>
          )}
          <main>
            <h1 className="unseen">{VIEW_TITLES[view]}</h1>
            {view === 'worksheet' ? <Worksheet /> : <Stage />}
          </main>
        </>
      )}
      <Notices />
      <KeyHelp />
    </div>
  );
}
