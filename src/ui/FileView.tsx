import type { ReactElement, ReactNode } from 'react';
import { Heading } from './Heading.tsx';
import { Retry } from './Retry.tsx';
import { useIncoming, type FolderRule, type TakeFiles } from './useIncoming.ts';
import './fileView.css';

// What the views that judge a reader's own files share.

interface ViewProps {
  onFiles: TakeFiles;
  /** Without it, a folder is not opened. */
  folders?: FolderRule;
  /** Shown while files are dragged over the page. */
  invitation: string;
  children: ReactNode;
}

export function FileView({ onFiles, folders, invitation, children }: ViewProps): ReactElement {
  const isDragging = useIncoming(onFiles, folders);
  return (
    <div className="file-view">
      {children}
      {isDragging && <p className="drop-veil">{invitation}</p>}
    </div>
  );
}

interface JobProps {
  /** With `retry`, the worker failed and not the job, so trying again could help. */
  job: { name?: string } & ({ progress: number } | { error: string; retry?: () => void });
  /** What is being done, as one word. */
  doing: string;
  /** Cancels the work, or dismisses its error. */
  onDrop: () => void;
  /** A way on from its error. */
  children?: ReactNode;
}

/** The progress of work on a file, or why it failed. */
export function JobNotice({ job, doing, onDrop, children }: JobProps): ReactElement {
  if ('progress' in job) {
    return (
      <div className="work">
        <span role="status">{doing}</span>
        <progress value={job.progress} aria-label={job.name ? `${doing} ${job.name}` : doing} />
        <button type="button" onClick={onDrop}>
          Cancel
        </button>
      </div>
    );
  }
  const message = (
    <>
      {job.name && (
        <b>
          <bdi translate="no">{job.name}</bdi> could not be opened.
        </b>
      )}{' '}
      <span>{job.error}</span>
    </>
  );
  if (job.retry) return <Retry onRetry={job.retry}>{message}</Retry>;
  return (
    <div className="job-error" role="alert">
      <p>{message}</p>
      {children}
      <button type="button" onClick={onDrop}>
        Dismiss
      </button>
    </div>
  );
}

const SIGNS = { good: '✓ ', bad: '✗ ', open: '' };

interface HeaderProps {
  name: string;
  verdict: { tone: keyof typeof SIGNS; text: string };
  /** The verdict takes the focus when this changes. */
  cue: unknown;
  /** Buttons, to stand beside the name. */
  children: ReactNode;
}

export function FileHeader({
  name,
  verdict: { tone, text },
  cue,
  children,
}: HeaderProps): ReactElement {
  return (
    <header className="file-header">
      <p>
        <bdi translate="no">{name}</bdi>
        {children}
      </p>
      <Heading cue={cue} data-tone={tone}>
        <span aria-hidden translate="no">
          {SIGNS[tone]}
        </span>
        <span>{text}</span>
      </Heading>
    </header>
  );
}
