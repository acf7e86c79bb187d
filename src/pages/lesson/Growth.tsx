import { useState, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { ShareMenu } from '../../stage/share/ShareMenu.tsx';
import { useFigure, useFigureState } from '../../stage/useFigure.ts';
import { drawOtherSeed, type Settings } from '../../state/settings.ts';
import { paramsIn } from '../../state/specs.ts';
import { generate } from '../../terrain/generate.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Try } from './Try.tsx';

const SEEDS_TRIED = 20;

/** Many seeds give nearly all sea, or none, so this prefers one with a coast. */
function chooseSeed(settings: Settings): number {
  const params = { ...paramsIn({ ...settings, offsets: [] }), size: 9 };
  let seed = settings.seed;
  for (let tried = 0; tried < SEEDS_TRIED; tried++) {
    seed = drawOtherSeed(settings.seed);
    const { heights } = generate({ ...params, seed });
    const land = heights.filter((height) => height >= settings.sea).length / heights.length;
    if (land > 0.55 && land < 0.85) break;
  }
  return seed;
}

/** Grows its section's landscape from the four corners, and then offers another, and Share. */
export function Growth({ children }: { children: ReactNode }): ReactElement {
  const figure = useFigure();
  const [progress, setProgress] = useState<'waiting' | 'asked' | 'grown'>('waiting');
  const isMoving = useStore(figure.swellProgress, (swell) => swell < 1);
  const isPlaying = useFigureState((state) => state.playing);
  const isAnother = useFigureState(({ layers }) => 'seed' in layers.changes);
  const hasGrown = progress === 'grown' || isAnother;
  if (progress === 'asked' && !isMoving && !isPlaying) setProgress('grown');

  function growAnother(): void {
    figure.change({ seed: chooseSeed(figure.getState().settings), offsets: [] });
    figure.grow();
  }

  return (
    <div className="growth" data-grown={hasGrown || undefined}>
      <span onClick={() => progress === 'waiting' && setProgress('asked')}>
        <Try grows className="invitation">
          <Icon name="play" />
          <span>{children}</span>
        </Try>
      </span>
      {hasGrown && (
        <>
          <button type="button" onClick={growAnother}>
            Another landscape
          </button>
          <ShareMenu />
        </>
      )}
    </div>
  );
}
