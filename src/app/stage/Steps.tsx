import type { ReactElement } from 'react';
import { lazyPart } from '../../panels/lazyPart.tsx';
import type { Shown } from '../../state/store.ts';
import type { Point } from '../../terrain/heightfield.ts';
import { useSetting } from '../useAppState.ts';
import { GridPanel } from './GridPanel.tsx';
import { LiveFormula } from './LiveFormula.tsx';
import { LiveSurface } from './LiveSurface.tsx';
import { Panel } from './Panel.tsx';
import { reliefOf, useScale } from './useScale.ts';

const LiveCode = lazyPart('the listing', () => import('./LiveCode.tsx'));

/** One terrain in grid, surface, formula and code. */
export function Steps({ shown, marks }: { shown: Shown; marks?: readonly Point[] }): ReactElement {
  const [terrain] = shown.terrains;
  const [moment] = shown.moments;
  const scale = useScale(shown.terrains);
  const panel = useSetting('panel');
  return (
    <div className="steps" data-enlarged={panel}>
      <GridPanel terrain={terrain} moment={moment} scale={scale} marks={marks} />
      <Panel name="Surface">
        <LiveSurface
          moment={moment}
          scale={scale}
          marks={marks}
          relief={terrain.recipe && reliefOf(scale)}
          water={terrain.recipe !== undefined}
        />
      </Panel>
      <Panel name="Formula">
        <LiveFormula terrain={terrain} moment={moment} />
      </Panel>
      {panel === 'code' && (
        <Panel
          name="Code"
          caption={
            terrain.recipe?.byHand &&
            'The stage nudges its draws to give whole numbers. This code does not.'
          }
        >
          <LiveCode terrain={terrain} moment={moment} />
        </Panel>
      )}
    </div>
  );
}
