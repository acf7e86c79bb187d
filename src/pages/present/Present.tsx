import { useEffect, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { KEY_HELP_ID } from '../../stage/keys.ts';
import { SHARE_ID } from '../../stage/share/ShareMenu.tsx';
import { Stage } from '../../stage/Stage.tsx';
import { useAppState, useSetting } from '../../stage/useAppState.ts';
import { ViewLink } from '../../stage/ViewLink.tsx';
import { change, navigate } from '../../state/actions.ts';
import { pickSettings, DEFAULTS } from '../../state/settings.ts';
import { store } from '../../state/store.ts';
import { Icon, IconButton } from '../../ui/Icon.tsx';
import { Caption, loadMaths } from './Caption.tsx';
import { click, goToSlide } from './clicker.ts';
import { isBlank } from './keys.ts';
import { findSlide, startsScene, type PlacedSlide } from './lecture.ts';
import { isOffScript, noteOwnChoices, OWN_NUMBERS, ownChoices, scripts } from './script.ts';
import { hasMaths } from './splitCaption.ts';
import './present.css';

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}

/** Returns to Teach with the teacher's own numbers, not those of the last slide. */
function leave(): void {
  noteOwnChoices(store.getState().settings);
  if (document.fullscreenElement) void document.exitFullscreen();
  navigate('teach');
  change(pickSettings({ ...DEFAULTS, ...ownChoices.getState() }, OWN_NUMBERS));
}

function Script({ slides, slide }: { slides: PlacedSlide[]; slide: PlacedSlide }): ReactElement {
  const openers = slides.filter((_, at) => startsScene(slides, at));
  return (
    <header className="row script">
      <h1 className="unseen">Present</h1>
      <select
        aria-label="Scene"
        value={slide.place.scene}
        onChange={({ target }) => goToSlide(openers[target.selectedIndex])}
      >
        {openers.map((opener) => (
          <option key={opener.place.scene} value={opener.place.scene}>
            {opener.scene || `Slide ${slides.indexOf(opener) + 1}`}
          </option>
        ))}
      </select>
      <p aria-live="polite">
        <Caption text={slide.caption} />
      </p>
      <div className="script-arrows">
        <button
          type="button"
          aria-label="Back in the class"
          aria-disabled={slide === slides[0]}
          onClick={() => click(-1)}
        >
          <Icon name="point" flipped />
        </button>
        <button
          type="button"
          aria-label="On with the class"
          aria-disabled={slide === slides.at(-1)}
          onClick={() => click(1)}
        >
          <Icon name="point" />
        </button>
      </div>
    </header>
  );
}

function Blank(): ReactElement | false {
  return (
    useStore(isBlank) && (
      <button
        type="button"
        className="blank"
        aria-label="Show the class again"
        // The top layer is the only place above an open menu.
        popover="manual"
        ref={(cover) => cover?.showPopover()}
        onClick={() => isBlank.setState(false)}
      />
    )
  );
}

export default function Present(): ReactElement {
  const source = useSetting('class');
  const slides = useStore(scripts, (all) => all[source]);
  const slide = useAppState(({ settings }) => findSlide(slides, settings));
  const isOff = useAppState(({ settings }) => isOffScript(settings));
  useEffect(() => {
    if (slide?.shares) document.getElementById(SHARE_ID)?.togglePopover(true);
  }, [slide]);
  // Ahead of time, so that the room never sees raw TeX. A failure shows where the maths is needed.
  useEffect(() => {
    if (slides.some(({ caption }) => hasMaths(caption))) loadMaths().catch(() => {});
  }, [slides]);

  if (!slide) {
    return (
      <main className="stand-in">
        <p role="alert">
          This address plays a class that is kept in another browser or tab. Ask for its link or its
          file, and open that under <ViewLink view="teach">Teach</ViewLink>.
        </p>
      </main>
    );
  }
  return (
    <main className="present" data-hides-answer={slide.hidesAnswer || undefined}>
      <Script slides={slides} slide={slide} />
      <Stage
        isPresented
        buttons={
          <>
            {isOff && (
              <button type="button" onClick={() => goToSlide(slide)}>
                Back to script
              </button>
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
              onClick={leave}
            />
          </>
        }
      />
      <Blank />
    </main>
  );
}
