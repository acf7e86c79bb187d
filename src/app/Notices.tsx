import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { whereabouts } from '../state/address.ts';

const MOST_SHOWN = 6;

export function Notices(): ReactElement | null {
  const notices = useStore(whereabouts, (state) => state.notices);
  if (notices.length === 0) return null;
  return (
    <div className="notices" role="alert">
      <div>
        {notices.slice(0, MOST_SHOWN).map((notice) => (
          <p key={notice}>{notice}</p>
        ))}
        {notices.length > MOST_SHOWN && <p>{`And ${notices.length - MOST_SHOWN} more.`}</p>}
      </div>
      <button type="button" onClick={() => whereabouts.setState({ notices: [] })}>
        Dismiss
      </button>
    </div>
  );
}
