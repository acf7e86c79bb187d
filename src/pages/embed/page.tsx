import type { ReactElement } from 'react';
import { Stage } from '../../stage/Stage.tsx';
import type { Page } from '../../state/registry.ts';
import { Plain } from '../Plain.tsx';
import './embed.css';

function Embed(): ReactElement {
  // A frame without an origin is sandboxed, and may not be allowed to open a tab.
  const target = window.origin === 'null' ? '_self' : '_blank';
  const link = (
    <a className="embed-link" href="?view=lesson" target={target}>
      Full lesson
    </a>
  );
  return (
    <Plain title="Figure">
      <Stage buttons={link} />
    </Plain>
  );
}

export const embedPage: Page = {
  title: 'Figure',
  Component: Embed,
};
