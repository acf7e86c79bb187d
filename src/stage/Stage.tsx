import type { ReactElement, ReactNode } from 'react';
import { PanelTabs } from './controls/PanelTabs.tsx';
import { SettingsMenu } from './controls/SettingsMenu.tsx';
import { FigureBoundary } from './FigureBoundary.tsx';
import { Narration, useIsAsking } from './Narration.tsx';
import { ShareMenu } from './share/ShareMenu.tsx';
import { Transport, useIsStepped } from './transport/Transport.tsx';
import { Undo } from './Undo.tsx';
import { ViewOnStage } from './ViewOnStage.tsx';

interface Props {
  /** A page's own buttons, for the end of the bar. */
  buttons?: ReactNode;
}

/** A figure that has a page to itself, with all of its controls. */
export function Stage({ buttons }: Props): ReactElement {
  const isStepped = useIsStepped();
  const isAsking = useIsAsking();
  return (
    <div className="stage" data-asking={isAsking || undefined}>
      <FigureBoundary>
        <div className="stage-bar">
          <PanelTabs />
          <span className="stage-bar-gap" />
          <Undo />
          <ShareMenu />
          <SettingsMenu />
          {buttons}
        </div>
        <ViewOnStage />
        {isStepped && (
          <>
            <Narration />
            <Transport hasJumps />
          </>
        )}
      </FigureBoundary>
    </div>
  );
}
