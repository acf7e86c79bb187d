import type { ReactElement } from 'react';
import { viewIn } from '../../state/registry.ts';
import { movesByOctave } from '../../state/specs.ts';
import { Tabs } from '../../ui/Tabs.tsx';
import { useFigure, useFigureState, useSetting } from '../useFigure.ts';
import { Control } from './Control.tsx';

/** Which panel to enlarge, and whether to be asked before each step. */
export function PanelTabs({ isPresented }: { isPresented?: boolean }): ReactElement {
  const { change } = useFigure();
  const view = useFigureState(({ settings }) => viewIn(settings));
  const options = (isPresented && view.presentedTabs) || view.tabs || [];
  const panel = useSetting('panel');
  const isEmpty = useFigureState(({ shown }) => shown.terrains.length === 0);
  const canPredict = useFigureState(
    ({ settings }) => !movesByOctave(settings) && (settings.predict || view.offersPredict),
  );
  return (
    <>
      {!isEmpty && options.length > 0 && (
        <Tabs
          label="Panels"
          options={options}
          value={options.some(([tab]) => tab === panel) ? panel : 'all'}
          onChange={(wanted) => change({ panel: wanted })}
        />
      )}
      {canPredict && <Control name="predict" />}
    </>
  );
}
