import type { ReactElement } from 'react';

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

/** Stands beside any link that is meant for other people, where they could not follow it. */
export function LocalOnly(): ReactElement | false {
  return (
    (location.protocol === 'file:' || LOOPBACK.includes(location.hostname)) && (
      <p className="local-only">
        This address works on this computer only. For other people, put the page on a web host.
      </p>
    )
  );
}
