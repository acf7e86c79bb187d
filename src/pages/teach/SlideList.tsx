import { memo, type ReactElement } from 'react';
import { viewIn } from '../../state/registry.ts';
import { completePreset, type Preset } from '../../state/settings.ts';
import { clamp } from '../../terrain/clamp.ts';
import { METHODS } from '../../terrain/methods.ts';
import { formatCount } from '../../text/numbers.ts';
import { Icon, IconButton } from '../../ui/Icon.tsx';
import { Caption } from '../present/Caption.tsx';
import { presentFrom } from '../present/clicker.ts';
import { startsScene, type Place, type Slide } from '../present/lecture.ts';
import { hasMaths } from '../present/splitCaption.ts';
import { moveSlide, removeSlides, setCaption, setLines } from './edits.ts';
import type { DraftSlide } from './shelf.ts';
import { SlideText } from './SlideText.tsx';

/** Enough to tell one slide's figure from the next. */
function describeFigure(preset: Preset): string {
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

interface ButtonProps extends Pick<Slide, 'preset' | 'lines'> {
  source: Place['class'];
  at: number;
}

function PresentButton({ source, at, preset, lines }: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      className="slide-figure"
      title="Present from here"
      onClick={() => presentFrom(source, at)}
    >
      <Icon name="play" />
      <span className="unseen">{`Present from slide ${at + 1}: `}</span>
      <span>{lines ? 'Text' : describeFigure(preset)}</span>
    </button>
  );
}

function Preview({ texts }: { texts: string[] }): ReactElement {
  return (
    <>
      {texts.map((text, at) => (
        <p key={at}>
          <Caption text={text} />
        </p>
      ))}
    </>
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
      {slides.map(({ scene, caption, lines, preset }, at) => (
        <li key={at}>
          {scene && startsScene(slides, at) && <h3>{scene}</h3>}
          <span className="slide-number">{at + 1}</span>
          <Preview texts={[caption, ...(lines ?? [])]} />
          <PresentButton {...{ source, at, preset, lines }} />
        </li>
      ))}
    </ol>
  );
}

interface RowProps extends Pick<Slide, 'caption' | 'lines' | 'preset'> {
  at: number;
  count: number;
}

const EditableRow = memo(function EditableRow({
  caption,
  lines,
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
      <SlideText
        rows={1}
        aria-label={`Caption of ${name}`}
        placeholder={lines ? 'A title' : 'A caption, with any maths between dollars: $2^{-r}$'}
        stored={caption}
        store={(text) => setCaption(at, text)}
      />
      {lines && (
        <SlideText
          hasLines
          rows={3}
          className="slide-text"
          aria-label={`Lines of ${name}`}
          placeholder="A few lines, with any maths between dollars: $2^{-r}$"
          stored={lines.join('\n')}
          store={(text) => setLines(at, text.split('\n'))}
        />
      )}
      <Preview texts={[caption, ...(lines ?? [])].filter(hasMaths)} />
      <PresentButton source="draft" {...{ at, preset, lines }} />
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
      {slides.map(({ id, scene, caption, lines, preset }, at) => (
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
          <EditableRow {...{ caption, lines, preset, at }} count={slides.length} />
        </li>
      ))}
    </ol>
  );
}
