// A reader's files stay in the tab's memory, and the `file` setting names one by its ticket.

const TICKETS = 1e9;

/** Random, so that an address from before a reload finds no other file. Never 0. */
export function drawTicket(): number {
  return 1 + Math.floor(TICKETS * Math.random());
}

/** A file that another view leaves for Inspect to open. */
export const toInspect: File[] = [];
