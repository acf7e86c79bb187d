import { useEffect, useRef, type MouseEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { useStore } from 'zustand';
import { useFigure, useFigureState } from '../../stage/useFigure.ts';
import { ViewLink } from '../../stage/ViewLink.tsx';
import { whereabouts } from '../../state/address.ts';
import { DEFAULTS, pickChanged, pickSettings } from '../../state/settings.ts';
import { ChooseFiles } from '../../ui/ChooseFiles.tsx';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { Heading } from '../../ui/Heading.tsx';
import { LocalOnly } from '../../ui/LocalOnly.tsx';
import { saveBlob } from '../../ui/saveBlob.ts';
import { presentFrom } from '../present/clicker.ts';
import type { Lecture } from '../present/lecture.ts';
import { MAX_CLASS_BYTES, MAX_TITLE, readClassFile, writeClass } from './classFile.ts';
import { CLASS_MARK, readClassLink, writeClassLink } from './classLink.ts';
import { addSlide, adoptClass, replaceSlides, setTitle } from './edits.ts';
import { Outcome } from './Outcome.tsx';
import { OwnNumbers } from './OwnNumbers.tsx';
import { Plan, useBuiltIn } from './Plan.tsx';
import { closeOpened, endTyping, openClass, shelf, takeLinkedNumbers } from './shelf.ts';
import { EditableSlideList, SlideList } from './SlideList.tsx';
import './teach.css';

function saveClass(lecture: Lecture): void {
  const stem = lecture.title.match(/[\p{L}\p{N}]+/gu)?.join('-') ?? 'class';
  saveBlob(
    `${stem.toLowerCase()}.json`,
    new Blob([writeClass(lecture)], { type: 'application/json' }),
  );
}

function openFile([file]: File[]): void {
  // One byte over the limit is enough to refuse a file of any size.
  const start = file.slice(0, MAX_CLASS_BYTES + 1);
  void openClass(file.name, async () => readClassFile(new Uint8Array(await start.arrayBuffer())));
}

function useLinkedClass(): void {
  const fragment = useStore(whereabouts, (place) => place.fragment);
  useEffect(() => {
    if (!fragment.startsWith(CLASS_MARK)) return;
    void openClass('The class in this link', () => readClassLink(fragment));
    whereabouts.setState({ fragment: '' });
  }, [fragment]);
}

function useLinkedNumbers(): void {
  const { restore } = useFigure();
  const layers = useFigureState((state) => state.layers);
  useEffect(() => {
    const given = pickChanged(pickSettings(layers.changes, ['corners', 'offsets']), DEFAULTS);
    if (!given.corners && !given.offsets) return;
    takeLinkedNumbers(given);
    restore({ ...layers, changes: pickSettings(layers.changes, ['class']) });
  }, [layers, restore]);
}

/** After the first click, another row or another button lies under the pointer. */
function dropSecondClick(event: MouseEvent): void {
  if (event.detail > 1 && (event.target as Element).closest('button')) event.stopPropagation();
}

function countSlides({ slides }: Lecture): string {
  return slides.length === 1 ? '1 slide' : `${slides.length} slides`;
}

function OpenedClass({ lecture }: { lecture: Lecture }): ReactElement {
  const hasDraft = useStore(shelf, ({ draft }) => draft.slides.length > 0);
  function adopt(): void {
    adoptClass(lecture);
    closeOpened();
    shelf.setState({ wantsDraft: true });
  }
  return (
    <section aria-label="Opened class">
      <Heading cue>{lecture.title || 'An untitled class'}</Heading>
      <p>
        {`${countSlides(lecture)}, open in this tab only.${hasDraft ? ' Your own class is unchanged, below.' : ''}`}
      </p>
      <div className="row teach-buttons">
        {lecture.slides.length > 0 && (
          <button type="button" className="primary" onClick={() => presentFrom('opened')}>
            Present this class
          </button>
        )}
        <button type="button" onClick={adopt}>
          {hasDraft ? 'Replace my class with it' : 'Make it my class'}
        </button>
        <button type="button" onClick={closeOpened}>
          Close
        </button>
      </div>
      <SlideList source="opened" slides={lecture.slides} />
    </section>
  );
}

function MyClass(): ReactElement {
  const draft = useStore(shelf, (state) => state.draft);
  const builtIn = useBuiltIn();
  const hasSlides = draft.slides.length > 0;
  const wantsDraft = useStore(shelf, (state) => state.wantsDraft);
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!wantsDraft) return;
    section.current?.scrollIntoView();
    section.current?.querySelector('h2')?.focus();
    shelf.setState({ wantsDraft: false });
  }, [wantsDraft]);
  function addText(): void {
    if (!flushSync(() => addSlide({ caption: '', lines: [''], preset: {} }))) return;
    const title = section.current?.querySelector<HTMLElement>('li:last-child > textarea');
    title?.scrollIntoView({ block: 'center' });
    title?.focus();
  }
  return (
    <section ref={section} aria-label="My class">
      <h2 tabIndex={-1}>My class</h2>
      <p>
        To make a slide, set up any figure in the <ViewLink view="lesson">lesson</ViewLink>, then
        choose <b>Add to my class</b> under <b>Settings</b>. Your class is kept in this browser.
      </p>
      {hasSlides && (
        <div className="row teach-buttons">
          <button type="button" className="primary" onClick={() => presentFrom('draft')}>
            Present my class
          </button>
          <CopyButton text={() => new URL(writeClassLink(draft), location.href).href}>
            Copy link
          </CopyButton>
          <button type="button" onClick={() => saveClass(draft)}>
            Save file
          </button>
          <LocalOnly />
        </div>
      )}
      <div className="row teach-buttons">
        <ChooseFiles onFiles={openFile}>Open a file</ChooseFiles>
        <button type="button" onClick={() => replaceSlides(builtIn)}>
          Start from the built-in class
        </button>
        {hasSlides && (
          <button type="button" onClick={() => replaceSlides({ title: '', slides: [] })}>
            Start from nothing
          </button>
        )}
      </div>
      {hasSlides && (
        <>
          <input
            type="text"
            className="class-title"
            aria-label="Title"
            placeholder="A title for the class"
            maxLength={MAX_TITLE}
            value={draft.title}
            onChange={({ target }) => setTitle(target.value)}
          />
          <EditableSlideList slides={draft.slides} />
        </>
      )}
      <button type="button" onClick={addText}>
        Add a text slide
      </button>
    </section>
  );
}

export default function Teach(): ReactElement {
  const opened = useStore(shelf, (state) => state.opened);
  useLinkedClass();
  useLinkedNumbers();
  return (
    <div className="teach" onBlur={endTyping}>
      <div onClickCapture={dropSecondClick}>
        {opened && <OpenedClass lecture={opened} />}
        <Plan />
        <OwnNumbers />
        <MyClass />
      </div>
      <Outcome />
    </div>
  );
}
