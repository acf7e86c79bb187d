import type { ComponentProps, ReactElement } from 'react';

const PATHS = {
  point: 'M9 6l6 6-6 6',
  phase: 'M6 6l6 6-6 6M13 6l6 6-6 6',
  iteration: 'M4 6l6 6-6 6M10 6l6 6-6 6M20 5v14',
  play: 'M8 5.5v13l11-6.5z',
  pause: 'M9 6v12M15 6v12',
  settings: 'M4 8h8m4 0h4M4 16h4m4 0h8M14 5v6M10 13v6',
  share: 'M12 15V4M8 8l4-4 4 4M5 13v7h14v-7',
  fold: 'M6 9l6 6 6-6',
  more: 'M4.5 12a.6.6 0 1 0 0-.01M11.4 12a.6.6 0 1 0 0-.01M18.3 12a.6.6 0 1 0 0-.01',
  screen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  close: 'M6 6l12 12M18 6L6 18',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name, flipped }: { name: IconName; flipped?: boolean }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" data-icon={name} aria-hidden>
      <path d={PATHS[name]} transform={flipped ? 'rotate(180 12 12)' : undefined} />
    </svg>
  );
}

interface ButtonProps extends ComponentProps<'button'> {
  icon: IconName;
  flipped?: boolean;
  label: string;
}

export function IconButton({ icon, flipped, label, ...button }: ButtonProps): ReactElement {
  return (
    <button type="button" className="bare" aria-label={label} {...button}>
      <Icon name={icon} flipped={flipped} />
    </button>
  );
}
