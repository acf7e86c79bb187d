import { memo, type ReactElement } from 'react';
import { viewIn } from '../../state/registry.ts';
import { pickSettings, completePreset, DEFAULTS, type Preset } from '../../state/settings.ts';
import { store } from '../../state/store.ts';
import { clamp } from '../../terrain/clamp.ts';
import { METHODS } from '../../terrain/methods.ts';
import { formatCount } from '../../text/numbers.ts';
import { Icon, IconButton } from '../../ui/Icon.tsx';
import { Caption } from '../present/Caption.tsx';
import { goToSlide } from '../present/clicker.ts';
import { startsScene, type Place, type Slide } from '../present/lecture.ts';
import { findChanged, OWN_NUMBERS, ownChoices, scripts } from '../present/script.ts';
import { hasMaths } from '../present/splitCaption.ts';
import { MAX_CAPTION } from './classFile.ts';
import { moveSlide, removeSlides, setCaption, type DraftSlide } from './shelf.ts';

/** The corners and offsets that are set on this page. */
export function readOwnNumbers(): Preset {
  const { settings } = store.getState();
  return pickSettings(settings, findChanged(settings, DEFAULTS, OWN_NUMBERS));
}

export function presentFrom(source: Place['class'], at = 0): void {
  ownChoices.setState(readOwnNumbers(), true);
  goToSlide(scripts.getState()[source][at]);
  scrollTo(0, 0);
}

/** Enough to tell one slide's stage from the next. */
function describeStage(preset: Preset): string {
  const settings = completePreset(preset);
  const { show, size, step, method, roughness, offsets, zoom, ask } = settings;
  const view = viewIn(settings);
  const byHand = offsets.filter((offset) => offset !== null).length;
  return [
    show === 'steps' ? `${size} × ${size}` : view.title,
    method !== 'diamond-square' && METHODS[method].label,
    view.hasTimeline && (step === null ? 'finished' : `step ${formatCount(step)}`),
    zoom > 0 && `${formatCount(2 ** zoom)}×`,
    `roughness ${roughness}`,
    byHand > 0 && `${byHand} set by hand`,
    ask && `asks for the ${ask}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function StageButton({
  source,
  at,
  preset,
}: {
  source: Place['class'];
  at: number;
  preset: Preset;
}): ReactElement {
  return (
    <button
      type="button"
      className="slide-stage"
      title="Present from here"
      onClick={() => presentFrom(source, at)}
    >
      <Icon name="play" />
      <span className="unseen">Present from slide {at + 1}: </span>
      {describeStage(preset)}
    </button>
  );
}

export function SlideList({
  source,
  slides,
}: {
  source: Place['class'];
  slides: Slide[];
}): ReactElement {
  return (
    <ol className="slides">
      {slides.map(({ scene, caption, preset }, at) => (
        <li key={at}>
          {scene && startsScene(slides, at) && <h3>{scene}</h3>}
          <span className="slide-number">{at + 1}</span>
          <p>
            <Caption text={caption} />
          </p>
          <StageButton source={source} at={at} preset={preset} />
        </li>
      ))}
    </ol>
  );
}

interface RowProps extends Pick<Slide, 'caption' | 'preset'> {
  at: number;
  count: number;
}

const EditableRow = memo(function EditableRow({
  caption,
  preset,
  at,
  count,
}: RowProps): ReactElement {
  const name = `slide ${at + 1}`;
  const moveTo = (to: number): void => moveSlide(at, clamp(to, 0, count - 1));
  function takeNumber(box: HTMLInputElement): void {
    const typed = box.value.trim();
    box.value = box.defaultValue;
    if (/^\d+$/.test(typed) && typed !== box.defaultValue) moveTo(Number(typed) - 1);
  }
  return (
    <>
      <input
        key={at}
        type="text"
        className="slide-number"
        inputMode="numeric"
        aria-label={`Position of ${name}`}
        title="Type a number to move this slide there"
        defaultValue={at + 1}
        onBlur={({ target }) => takeNumber(target)}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && takeNumber(currentTarget)}
      />
      <textarea
        rows={1}
        aria-label={`Caption of ${name}`}
        placeholder="A caption, with any maths between dollars: $2^{-r}$"
        maxLength={MAX_CAPTION}
        value={caption}
        onChange={({ target }) => setCaption(at, target.value)}
      />
      {hasMaths(caption) && (
        <p>
          <Caption text={caption} />
        </p>
      )}
      <StageButton source="draft" at={at} preset={preset} />
      <div className="slide-buttons">
        <IconButton
          icon="fold"
          flipped
          label={`Move ${name} up`}
          aria-disabled={at === 0}
          onClick={() => moveTo(at - 1)}
        />
        <IconButton
          icon="fold"
          label={`Move ${name} down`}
          aria-disabled={at === count - 1}
          onClick={() => moveTo(at + 1)}
        />
        <IconButton icon="close" label={`Remove ${name}`} onClick={() => removeSlides(at, 1)} />
      </div>
    </>
  );
});

export function EditableSlideList({ slides }: { slides: DraftSlide[] }): ReactElement {
  function removeScene(at: number): void {
    const end = slides.findIndex((_, other) => other > at && startsScene(slides, other));
    removeSlides(at, (end < 0 ? slides.length : end) - at);
  }
  return (
    <ol className="slides">
      {slides.map(({ id, scene, caption, preset }, at) => (
        <li key={id}>
          {scene && startsScene(slides, at) && (
            <header>
              <h3>{scene}</h3>
              <button
                type="button"
                className="bare"
                aria-label={`Remove scene ${scene}`}
                onClick={() => removeScene(at)}
              >
                Remove scene
              </button>
            </header>
          )}
          <EditableRow caption={caption} preset={preset} at={at} count={slides.length} />
        </li>
      ))}
    </ol>
  );
}
