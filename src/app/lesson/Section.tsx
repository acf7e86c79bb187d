import { createContext, type ReactElement, type ReactNode } from 'react';
import { SECTIONS, type SectionId } from '../../../content/sections.ts';
import { follow } from '../navigation.ts';
import { useAppState } from '../useAppState.ts';

export const SectionContext = createContext<SectionId | null>(null);

export function Section({ id, children }: { id: SectionId; children: ReactNode }): ReactElement {
  const following = useAppState((state) => state.following);
  const section = SECTIONS.find((candidate) => candidate.id === id);
  if (!section) throw new Error(`content/sections.ts has no section "${id}".`);
  return (
    <section id={id}>
      <header>
        <h2>{section.title}</h2>
        {/* Hidden, not removed, so that the text does not move when the reader takes over. */}
        <button
          type="button"
          className="try resume"
          style={{ visibility: following ? 'hidden' : 'visible' }}
          onClick={() => follow(id)}
        >
          Set the stage
        </button>
      </header>
      <SectionContext value={id}>{children}</SectionContext>
    </section>
  );
}

export function Contents(): ReactElement {
  return (
    <details className="contents">
      <summary>Contents</summary>
      <ol>
        {SECTIONS.map(({ id, title }) => (
          <li key={id}>
            <a href={`#${id}`}>{title}</a>
          </li>
        ))}
      </ol>
    </details>
  );
}
