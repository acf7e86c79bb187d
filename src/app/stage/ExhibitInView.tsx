import type { ComponentType, ReactElement } from 'react';
import { lazyPart } from '../../panels/lazyPart.tsx';
import type { Exhibit } from '../../state/settings.ts';
import type { Shown } from '../../state/store.ts';
import { useAppState } from '../useAppState.ts';
import { Steps } from './Steps.tsx';
import { useRestOffScreen } from './useRestOffScreen.ts';
import { WorkStatus } from './WorkStatus.tsx';

const EXHIBITS: Record<Exhibit, ComponentType<{ shown: Shown }>> = {
  steps: Steps,
  compare: lazyPart('comparing', () => import('../exhibits/Compare.tsx')),
  zoom: lazyPart('zooming', () => import('../exhibits/Zoom.tsx')),
  artefacts: lazyPart('the artefact view', () => import('../exhibits/Artefacts.tsx')),
  tiles: lazyPart('the tiled view', () => import('../exhibits/Tiles.tsx')),
  land: lazyPart('the real landscape', () => import('../inspect/Land.tsx')),
  inspect: lazyPart('inspecting', () => import('../inspect/Inspect.tsx')),
};

export function ExhibitInView(): ReactElement {
  const shown = useAppState((state) => state.shown);
  const isBusy = useAppState((state) => state.work !== null);
  const ref = useRestOffScreen();
  const InView = EXHIBITS[shown.exhibit];
  return (
    <div ref={ref} className="exhibit" data-exhibit={shown.exhibit} aria-busy={isBusy}>
      <InView shown={shown} />
      <WorkStatus />
    </div>
  );
}
