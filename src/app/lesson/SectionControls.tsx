import { use, type ComponentProps, type ReactElement } from 'react';
import { completePreset, exhibitOf } from '../../state/settings.ts';
import { store } from '../../state/store.ts';
import { Controls } from '../controls/Control.tsx';
import { follow, stageFor } from '../navigation.ts';
import { SectionContext } from './Section.tsx';

/** Controls in the prose. On another section's exhibit they could do nothing, so they bring their own. */
export function SectionControls({ names }: ComponentProps<typeof Controls>): ReactElement {
  const section = use(SectionContext);
  function bringExhibit(): void {
    const wanted = exhibitOf(completePreset(stageFor(section)));
    if (exhibitOf(store.getState().settings) !== wanted) follow(section);
  }
  return (
    <div
      onChangeCapture={bringExhibit}
      onClickCapture={({ target }) => target instanceof HTMLButtonElement && bringExhibit()}
    >
      <Controls names={names} />
    </div>
  );
}
