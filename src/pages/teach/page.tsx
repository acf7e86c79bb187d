import type { Page } from '../../state/registry.ts';
import { lazyPart } from '../../ui/lazyPart.tsx';
import { Plain } from '../Plain.tsx';

const Teach = lazyPart('teaching', () => import('./Teach.tsx'));

export const teachPage: Page = {
  title: 'Teach',
  Component: ({ nav }) => (
    <Plain title="Teach" nav={nav}>
      <Teach />
    </Plain>
  ),
  lacksFigure: true,
  InSettings: lazyPart('adding a slide', () => import('./AddToClass.tsx')),
};
