import type { ReactElement, ReactNode } from 'react';
import { roleOfParent, type Role } from '../../panels/roles.ts';

/** A word in its role's colour. A parent's letter needs no `role`. */
export function Term({ role, children }: { role?: Role; children: ReactNode }): ReactElement {
  return (
    <b
      className="term"
      translate={role && role !== 'point' ? undefined : 'no'}
      data-role={role ?? roleOfParent(children as string)}
    >
      {children}
    </b>
  );
}
