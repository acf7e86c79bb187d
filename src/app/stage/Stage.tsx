import type { ReactElement, ReactNode } from 'react';
import { hasTimeline } from '../../state/stepping.ts';
import { Control } from '../controls/Control.tsx';
import { SettingsMenu } from '../controls/SettingsMenu.tsx';
import { ShareMenu } from '../controls/ShareMenu.tsx';
import { Transport } from '../controls/Transport.tsx';
import { useAppState } from '../useAppState.ts';
import { ExhibitInView } from './ExhibitInView.tsx';
import { Narration } from './Narration.tsx';
import { PanelTabs } from './PanelTabs.tsx';

interface Props {
  /** A view's own switches and buttons, for the middle and the end of the bar. */
  switches?: ReactNode;
  buttons?: ReactNode;
}

export function Stage({ switches, buttons }: Props): ReactElement {
  const isStepped = useAppState(
    ({ settings, shown }) => hasTimeline(settings) && shown.terrains.length > 0,
  );
  const canPredict = useAppState(
    ({ settings, shown }) => settings.predict || shown.exhibit === 'steps',
  );
  return (
    <div className="stage">
      <div className="stage-bar">
        <PanelTabs />
        {switches}
        {canPredict && <Control name="predict" />}
        <span className="stage-bar-gap" />
        <ShareMenu />
        <SettingsMenu />
        {buttons}
      </div>
      <ExhibitInView />
      {isStepped && (
        <>
          <Narration />
          <Transport />
        </>
      )}
    </div>
  );
}
