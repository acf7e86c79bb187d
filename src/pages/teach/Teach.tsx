import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useAppState } from '../../stage/useAppState.ts';
import { ViewLink } from '../../stage/ViewLink.tsx';
import { forgetSection } from '../../state/reading.ts';
import { WORKED_EXAMPLE } from '../../terrain/byHand.ts';
import { ChooseFiles } from '../../ui/ChooseFiles.tsx';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { Heading } from '../../ui/Heading.tsx';
import { saveBlob } from '../../ui/saveBlob.ts';
import { OfflineCopy } from '../lesson/OfflineCopy.tsx';
import { BUILT_IN, type Lecture } from '../present/lecture.ts';
import { OwnNumbers } from '../worksheet/OwnNumbers.tsx';
import { MAX_CLASS_BYTES, MAX_TITLE, readClass, writeClass } from './classFile.ts';
import { CLASS_MARK, readClassLink, writeClassLink } from './classLink.ts';
import {
  closeOpened,
  EMPTY_CLASS,
  openClass,
  replaceDraft,
  reportProblem,
  setTitle,
  shelf,
  undoEdit,
} from './shelf.ts';
import { EditableSlideList, presentFrom, readOwnNumbers, SlideList } from './SlideList.tsx';
import './teach.css';

function saveClass(lecture: Lecture): void {
  const stem = lecture.title.match(/[\p{L}\p{N}]+/gu)?.join('-') ?? 'class';
  saveBlob(
    `${stem.toLowerCase()}.json`,
    new Blob([writeClass(lecture)], { type: 'application/json' }),
  );
}

function openFile([file]: File[]): void {
  // A few bytes over the limit are enough to refuse a file of any size.
  void openClass(file.name, async () => readClass(await file.slice(0, MAX_CLASS_BYTES + 4).text()));
}

/** The store takes any fragment for a section. One that holds a class is taken out again. */
function useLinkedClass(): void {
  const fragment = useAppState(({ section }) => section);
  useEffect(() => {
    if (!fragment?.startsWith(CLASS_MARK)) return;
    void openClass('The class in this link', () => readClassLink(fragment));
    forgetSection();
  }, [fragment]);
}

/** The teacher's numbers go into the copy, so that they travel with its file and its link. */
function copyBuiltIn(): void {
  const own = readOwnNumbers();
  const slides = BUILT_IN.slides.map((slide) =>
    slide.takesNumbers ? { ...slide, preset: { ...slide.preset, ...own } } : slide,
  );
  replaceDraft({ ...BUILT_IN, slides });
}

function countSlides({ slides }: Lecture): string {
  return slides.length === 1 ? '1 slide' : `${slides.length} slides`;
}

function OpenedClass({ lecture }: { lecture: Lecture }): ReactElement {
  const hasDraft = useStore(shelf, ({ draft }) => draft.slides.length > 0);
  function adopt(): void {
    replaceDraft(lecture);
    closeOpened();
  }
  return (
    <section className="opened-class" aria-label="Opened class">
      <Heading cue>{lecture.title || 'An untitled class'}</Heading>
      <p>
        {countSlides(lecture)}, open in this tab only.
        {hasDraft && ' Your own class is unchanged, below.'}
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

function BuiltInClass(): ReactElement {
  const [isUnfolded, setUnfolded] = useState(false);
  return (
    <section aria-label="Built-in class">
      <h2>A class, ready to give</h2>
      <p>
        Fifty minutes, from one wobbling line to counting boxes along a coast. Any clicker runs it:
        F5 fills the screen, and B blanks it.
      </p>
      <div className="row teach-buttons">
        <button type="button" className="primary" onClick={() => presentFrom('built-in')}>
          Present
        </button>
        <span>
          <ViewLink view="worksheet">Worksheet</ViewLink> and key, to print
        </span>
        <span>
          <OfflineCopy>One file</OfflineCopy> for a room with no network
        </span>
      </div>
      <OwnNumbers
        label="My own numbers, for the 5 × 5 by hand and the worksheet"
        corners={WORKED_EXAMPLE.corners}
      />
      <details onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}>
        <summary>Its {countSlides(BUILT_IN)}</summary>
        {isUnfolded && <SlideList source="built-in" slides={BUILT_IN.slides} />}
      </details>
    </section>
  );
}

function MyClass(): ReactElement {
  const draft = useStore(shelf, (state) => state.draft);
  const hasSlides = draft.slides.length > 0;
  return (
    <section aria-label="My class">
      <h2>My class</h2>
      <p>
        To make a slide, set up the stage anywhere in the <ViewLink view="lesson">lesson</ViewLink>,
        then choose <b>Add to my class</b> under <b>Settings</b>. Your class is kept in this
        browser.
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
        </div>
      )}
      <div className="row teach-buttons">
        <ChooseFiles onFiles={openFile}>Open a file</ChooseFiles>
        <button type="button" onClick={copyBuiltIn}>
          Start from the built-in class
        </button>
        {hasSlides && (
          <button type="button" onClick={() => replaceDraft(EMPTY_CLASS)}>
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
    </section>
  );
}

/** Stays in view, however long the list is. */
function Outcome(): ReactElement {
  const { problem, undos, isUnsaved } = useStore(shelf);
  const last = undos.at(-1);
  return (
    <div className="teach-outcome">
      {isUnsaved && (
        <p role="alert">
          This browser will not keep your class. Save it as a file before you leave.
        </p>
      )}
      {problem && (
        <p role="alert">
          <span>{problem}</span>
          <button type="button" onClick={() => reportProblem(null)}>
            Dismiss
          </button>
        </p>
      )}
      {last && (
        <p role="status">
          <span>{last.done}</span>
          <button type="button" onClick={undoEdit}>
            Undo
          </button>
        </p>
      )}
    </div>
  );
}

export default function Teach(): ReactElement {
  const opened = useStore(shelf, (state) => state.opened);
  useLinkedClass();
  return (
    <div className="teach">
      {opened && <OpenedClass lecture={opened} />}
      <BuiltInClass />
      <MyClass />
      <Outcome />
    </div>
  );
}
