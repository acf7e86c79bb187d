import { useEffect, useRef, useState, type ReactElement } from 'react';
import { TITLES, type Kind } from '../../../content/exercises/titles.ts';
import { lazyPart } from '../../panels/lazyPart.tsx';
import { followProgress } from '../../state/progress.ts';
import { Icon } from '../controls/Icon.tsx';
import './practice.css';
import { useProgress } from './useProgress.ts';

const OpenCard = lazyPart(
  'the exercise',
  () => import('./OpenCard.tsx'),
  () => <div className="practice-waiting" />,
);

function Card({ kind }: { kind: Kind }): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  const { solved, isSolved, answers } = useProgress(kind);
  useEffect(() => followProgress(kind), [kind]);
  // A reader may open the prerendered card before the page comes alive.
  const card = useRef<HTMLDetailsElement>(null);
  useEffect(() => setIsOpen(card.current?.open ?? false), []);
  const isBegun = !isSolved && Object.keys(answers).length > 0;
  return (
    <details
      className="practice"
      data-kind={kind}
      ref={card}
      suppressHydrationWarning
      onToggle={(event) => setIsOpen(event.currentTarget.open)}
    >
      <summary>
        <span className="practice-title">
          <small>Your turn</small> <b>{TITLES[kind]}</b>
        </span>{' '}
        <span className="practice-tally">
          {solved > 0 ? `${solved} solved` : isBegun && 'Begun'}
        </span>
        <Icon name="fold" flipped={isOpen} />
      </summary>
      {isOpen && <OpenCard kind={kind} />}
    </details>
  );
}

/** Folded cards. The exercises' code loads when one is opened. */
export function Practice({ kinds }: { kinds: readonly Kind[] }): ReactElement {
  return (
    <>
      {kinds.map((kind) => (
        <Card key={kind} kind={kind} />
      ))}
    </>
  );
}
