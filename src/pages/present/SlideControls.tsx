import { use, useEffect, useState, type ReactElement } from 'react';
import { Control } from '../../stage/controls/Control.tsx';
import { PanelTabs } from '../../stage/controls/PanelTabs.tsx';
import { SettingsMenu } from '../../stage/controls/SettingsMenu.tsx';
import { KEY_HELP_ID } from '../../stage/keys.ts';
import { StageParts } from '../../stage/parts.ts';
import { ShareMenu } from '../../stage/share/ShareMenu.tsx';
import { SIDES } from '../../stage/sides.ts';
import { Transport } from '../../stage/transport/Transport.tsx';
import { useFigure, useFigureState } from '../../stage/useFigure.ts';
import { navigate } from '../../state/address.ts';
import { hasTimeline } from '../../state/stepping.ts';
import { Icon, IconButton } from '../../ui/Icon.tsx';
import { shelf } from '../teach/shelf.ts';
import { click, startSlide } from './clicker.ts';
import { startsScene, type PlacedSlide } from './lecture.ts';
import { listChanged } from './slideFigure.ts';

interface Props {
  slides: PlacedSlide[];
  slide: PlacedSlide;
}

const REST_AFTER_MS = 2500;

/** A mouse or a finger calls the controls for a while, and Tab until the next click of the clicker. */
export function useIsAwake(): boolean {
  const [isAwake, setAwake] = useState(false);
  useEffect(() => {
    let timer: number | undefined;
    const listening = new AbortController();
    function hold(wakes: boolean): void {
      setAwake(wakes);
      clearTimeout(timer);
    }
    function wake({ target }: Event): void {
      hold(true);
      const isAiming = (target as Element).closest('button, input, select');
      if (!isAiming) timer = window.setTimeout(() => setAwake(false), REST_AFTER_MS);
    }
    function followKey({ key, defaultPrevented: isClicker }: KeyboardEvent): void {
      if (key === 'Tab' || isClicker) hold(key === 'Tab');
    }
    // Straight after the clicker's own listener, which is the only one before it.
    addEventListener('keydown', followKey, { signal: listening.signal, capture: true });
    // A finger wakes them only once its tap is over, or that tap would press what appears.
    for (const type of ['pointermove', 'click'])
      addEventListener(type, wake, { signal: listening.signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, []);
  return isAwake;
}

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}

function leave({ place }: PlacedSlide): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  shelf.setState({ wantsDraft: place.class === 'draft' });
  navigate('teach');
}

function SceneMenu({ slides, slide }: Props): ReactElement {
  const openers = slides.filter((_, at) => startsScene(slides, at));
  const current = openers.findLast((opener) => slides.indexOf(opener) <= slides.indexOf(slide));
  return (
    <select
      aria-label="Scene"
      value={current?.place.scene}
      onChange={({ target }) => startSlide(openers[target.selectedIndex])}
    >
      {openers.map((opener) => (
        <option key={opener.place.scene} value={opener.place.scene}>
          {opener.scene || `Slide ${slides.indexOf(opener) + 1}`}
        </option>
      ))}
    </select>
  );
}

/** Compare's own sliders come only with its bars, which most slides leave out. */
function BothRoughnesses(): ReactElement | false {
  const hasScales = use(StageParts).includes('scales');
  const areWanted = useFigureState(
    ({ settings: { show, panel } }) =>
      show === 'compare' && (!hasScales || panel === 'surface' || panel === 'formula'),
  );
  return (
    areWanted && (
      <div className="controls">
        {SIDES.map((side, at) => (
          <div key={side} role="group" aria-label={`The ${side} terrain`}>
            <b aria-hidden>{`On the ${side}`}</b>
            <Control name={at === 0 ? 'roughness' : 'roughness2'} />
          </div>
        ))}
      </div>
    )
  );
}

export function TopBar({ slides, slide }: Props): ReactElement {
  const { reset } = useFigure();
  const isOff = useFigureState(({ layers }) => listChanged(layers, slide).length > 0);
  return (
    <div className="slide-bar stage-bar">
      <SceneMenu slides={slides} slide={slide} />
      {isOff && (
        <button type="button" onClick={reset}>
          Back to script
        </button>
      )}
      <span className="stage-bar-gap" />
      {!slide.lines && (
        <>
          <PanelTabs isPresented />
          <ShareMenu />
          <SettingsMenu>
            <BothRoughnesses />
          </SettingsMenu>
        </>
      )}
      <button
        type="button"
        className="bare"
        aria-label="Keys"
        title="Keys"
        popoverTarget={KEY_HELP_ID}
      >
        ?
      </button>
      {document.fullscreenEnabled && (
        <IconButton
          icon="screen"
          label="Full screen"
          title="Full screen"
          onClick={toggleFullScreen}
        />
      )}
      <IconButton
        icon="close"
        label="Leave the class"
        title="Leave the class"
        onClick={() => leave(slide)}
      />
    </div>
  );
}

export function BottomBar({ slides, slide }: Props): ReactElement {
  const isStepped = useFigureState(({ settings }) => !slide.lines && hasTimeline(settings));
  return (
    <div className="slide-bar slide-foot">
      {isStepped && <Transport hasJumps />}
      <div className="slide-arrows">
        <button
          type="button"
          aria-label="Back in the class"
          aria-disabled={slide === slides[0]}
          onClick={() => click(-1)}
        >
          <Icon name="point" flipped />
        </button>
        <span>{`Slide ${slides.indexOf(slide) + 1} of ${slides.length}`}</span>
        <button
          type="button"
          className="primary"
          aria-label="On with the class"
          aria-disabled={slide === slides.at(-1)}
          onClick={() => click(1)}
        >
          <Icon name="point" />
        </button>
      </div>
    </div>
  );
}
