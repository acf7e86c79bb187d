import { use, type ReactElement, type ReactNode } from 'react';
import { change } from '../state/actions.ts';
import { viewIn, VIEWS } from '../state/registry.ts';
import { movesByOctave } from '../state/specs.ts';
import { hasTimeline } from '../state/stepping.ts';
import { Tabs } from '../ui/Tabs.tsx';
import { Control } from './controls/Control.tsx';
import { SettingsMenu } from './controls/SettingsMenu.tsx';
import { HandEdits } from './HandEdits.tsx';
import { findAsked, Narration } from './Narration.tsx';
import { StageParts } from './parts.ts';
import { ShareMenu } from './share/ShareMenu.tsx';
import { Transport } from './transport/Transport.tsx';
import { useAppState, useSetting } from './useAppState.ts';
import { ViewOnStage } from './ViewOnStage.tsx';

interface Props {
  /** A page's own buttons, for the end of the bar. */
  buttons?: ReactNode;
  /** A page's own rows for Settings. */
  settings?: ReactNode;
  isPresented?: boolean;
}

function PanelTabs({ isPresented }: Props): ReactElement | null {
  const parts = use(StageParts);
  const { tabs = [], presentedTabs = tabs } = useAppState(({ settings }) => viewIn(settings));
  const panel = useSetting('panel');
  const options = (isPresented ? presentedTabs : tabs).filter(
    ([tab]) => tab !== 'code' || tab === panel || parts.includes('code'),
  );
  const isEmpty = useAppState(({ shown }) => shown.terrains.length === 0);
  if (isEmpty || options.length === 0 || !parts.includes('grid')) return null;
  return (
    <Tabs
      label="Panels"
      options={options}
      value={options.some(([tab]) => tab === panel) ? panel : 'all'}
      onChange={(wanted) => change({ panel: wanted })}
    />
  );
}

export function Stage({ buttons, settings: ownSettings, isPresented }: Props): ReactElement {
  const parts = use(StageParts);
  // Whatever is under way keeps its controls, even where the text does not speak of them.
  const isStepped = useAppState(
    ({ settings, shown }) =>
      hasTimeline(settings) &&
      shown.terrains.length > 0 &&
      (parts.includes('transport') || settings.step !== null),
  );
  const canPredict = useAppState(
    ({ settings, shown }) =>
      !movesByOctave(settings) &&
      (settings.predict || (parts.includes('predict') && VIEWS[shown.view].offersPredict)),
  );
  const isAsking = useAppState(({ shown }) => findAsked(shown) !== undefined);
  return (
    <div className="stage" data-asking={isAsking || undefined}>
      <div className="stage-bar">
        <PanelTabs isPresented={isPresented} />
        {canPredict && <Control name="predict" />}
        <span className="stage-bar-gap" />
        {parts.length > 0 && <ShareMenu />}
        <SettingsMenu>{ownSettings}</SettingsMenu>
        {buttons}
      </div>
      <ViewOnStage />
      {isStepped ? (
        <>
          <Narration />
          <Transport />
        </>
      ) : (
        <HandEdits />
      )}
    </div>
  );
}
