import type { ReactElement } from 'react';
import { CORE_ROUTE, GOING_FURTHER, type SectionRow } from '../../../content/sections.ts';
import { ViewLink } from '../../stage/ViewLink.tsx';

function Links({ sections }: { sections: readonly SectionRow[] }): ReactElement[] {
  return sections.map(({ id, title }) => (
    <li key={id}>
      <ViewLink view="lesson" section={id}>
        {title}
      </ViewLink>
    </li>
  ));
}

export function Contents(): ReactElement {
  return (
    <details className="contents">
      <summary>Contents</summary>
      <b>The core route</b>
      <ol>
        <Links sections={CORE_ROUTE} />
      </ol>
      <b>Going further</b>
      <ul>
        <Links sections={GOING_FURTHER} />
      </ul>
    </details>
  );
}
