import { useState, type MouseEvent, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useFigure, useSetting } from '../../stage/useFigure.ts';
import { ViewLink } from '../../stage/ViewLink.tsx';
import { figureAt } from '../../state/figures.ts';
import { writeQuery } from '../../state/settingKinds.ts';
import { opensElsewhere } from '../../ui/keys.ts';
import { Tabs } from '../../ui/Tabs.tsx';
import { OfflineCopy } from '../lesson/OfflineCopy.tsx';
import { presentFrom } from '../present/clicker.ts';
import {
  BUILT_IN,
  SHORT,
  spellNumbers,
  type BuiltIn,
  type BuiltInName,
  type PlannedScene,
} from '../present/lecture.ts';
import { OWN_ID } from './OwnNumbers.tsx';
import { findNumbers, shelf } from './shelf.ts';
import { SlideList } from './SlideList.tsx';

/** Of the slides themselves: `npm run picture` draws them. */
const PICTURES = import.meta.glob<string>('../../../content/scenes/*.webp', {
  eager: true,
  import: 'default',
});

export function useBuiltIn(): BuiltIn {
  return useSetting('class') === 'short' ? SHORT : BUILT_IN;
}

function countMinutes(rows: PlannedScene[]): number {
  return rows.reduce((sum, { minutes }) => sum + minutes, 0);
}

const LENGTHS = [BUILT_IN, SHORT].map(({ source, plan }): readonly [BuiltInName, string] => [
  source,
  `${countMinutes(plan)} minutes`,
]);

function Row({ lecture, at }: { lecture: BuiltIn; at: number }): ReactElement {
  const { source, plan } = lecture;
  const { scene, minutes, slides } = plan[at];
  const start = countMinutes(plan.slice(0, at));
  function present(event: MouseEvent): void {
    if (opensElsewhere(event)) return;
    event.preventDefault();
    presentFrom(source, lecture.slides.indexOf(slides[0]));
  }
  return (
    <li>
      <img src={PICTURES[`../../../content/scenes/${scene.number}.webp`]} alt="" />
      <h3>
        <a
          href={`?view=present${source === 'short' ? '&class=short' : ''}&scene=${scene.number}`}
          onClick={present}
        >
          {scene.title}
        </a>
        <small>{`${start}–${start + minutes} min`}</small>
      </h3>
      {scene.question && (
        <p>
          <b>Ask</b> <span>{scene.question}</span>
        </p>
      )}
      {scene.task && (
        <p>
          <b>Do</b> <span>{scene.task}</span>
        </p>
      )}
      {scene.misconception && (
        <p>
          <b>Expect</b>{' '}
          <span>
            <q>{scene.misconception[0]}</q> {`No. ${scene.misconception[1]}`}
          </span>
        </p>
      )}
    </li>
  );
}

/** Its address then holds the numbers, so that it can be passed on. */
function WorksheetLink(): ReactElement {
  const numbers = useStore(shelf, (state) => findNumbers(state, 'draft'));
  const { seed } = figureAt({ view: 'worksheet', section: null }).getState().settings;
  const query = writeQuery({ view: 'worksheet', seed, ...spellNumbers(numbers) });
  return (
    <ViewLink view="worksheet" query={query}>
      Worksheet
    </ViewLink>
  );
}

function goToOwn(event: MouseEvent): void {
  // A new fragment would count as a link from outside.
  event.preventDefault();
  const own = document.getElementById(OWN_ID);
  own?.scrollIntoView();
  own?.querySelector('input')?.focus();
}

export function Plan(): ReactElement {
  const { change } = useFigure();
  const lecture = useBuiltIn();
  const { source, title, plan, slides } = lecture;
  const [isUnfolded, setUnfolded] = useState(false);
  return (
    <section className="plan" aria-label="Built-in class">
      <h2>{title}</h2>
      <p>A class, ready to give. Any clicker runs it: F5 fills the screen, and B blanks it.</p>
      <div className="row teach-buttons">
        <button type="button" className="primary" onClick={() => presentFrom(source)}>
          Present
        </button>
        <Tabs
          label="Length"
          options={LENGTHS}
          value={source}
          onChange={(wanted) => change({ class: wanted })}
        />
        <button type="button" onClick={() => print()}>
          Print the plan
        </button>
      </div>
      <div className="row teach-links">
        <span>
          <WorksheetLink /> and key
        </span>
        <span>
          <ViewLink view="homework">Homework</ViewLink>, marked for you
        </span>
        <span>
          <OfflineCopy>One file</OfflineCopy> for a room with no network
        </span>
        <a href={`#${OWN_ID}`} onClick={goToOwn}>
          My numbers and my class
        </a>
      </div>
      <ol className="plan-rows" aria-label="Plan">
        {plan.map(({ scene }, at) => (
          <Row key={scene.number} lecture={lecture} at={at} />
        ))}
      </ol>
      <details onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}>
        <summary>{`Its ${slides.length} slides`}</summary>
        {isUnfolded && <SlideList source={source} slides={slides} />}
      </details>
    </section>
  );
}
