export interface JobHandlers<Result> {
  onProgress?: (fraction: number) => void;
  /** A rough result to show meanwhile, if the job sends one. */
  onDraft?: (draft: Result) => void;
  onResult: (result: Result) => void;
  /** `mayPass` is true when the worker failed, not the job, so that trying again could help. */
  onError: (message: string, mayPass?: boolean) => void;
}

export interface JobRunner<Input, Result> {
  /** Replaces the owner's earlier job, whose handlers are never called again. */
  run: (input: Input, handlers: JobHandlers<Result>, owner?: object) => void;
  cancel: (owner?: object) => void;
  /** Starts the worker ahead of a likely job. */
  prepare: () => void;
}

export type JobMessage<Result> =
  | { progress: number }
  | { draft: Result }
  | { result: Result }
  | { error: string };

/** Waiting for a job this young costs less than starting a new worker. */
const PATIENCE_MS = 100;

const workerLoaders: (() => Promise<unknown>)[] = [];

/** Fetches their code, and starts none. A failure shows at the job that needs it. */
export async function loadEveryWorker(): Promise<void> {
  for (const load of workerLoaders) await load().catch(() => {});
}

/** Owners take turns, and each one's latest job wins. The worker answers through `serveJobs`. */
export function createJobRunner<Input, Result>(
  loadWorker: () => Promise<{ default: new () => Worker }>,
): JobRunner<Input, Result> {
  interface Job {
    input: Input;
    handlers: JobHandlers<Result>;
    owner?: object;
  }
  workerLoaders.push(loadWorker);
  let worker: Worker | null = null;
  const wanted = new Map<Job['owner'], Job>();
  let running: { job: Job; since: number } | null = null;

  const isWanted = (job: Job): boolean => wanted.get(job.owner) === job;

  function stopWorker(): void {
    worker?.terminate();
    worker = running = null;
  }

  function receive(message: JobMessage<Result>): void {
    const job = running && isWanted(running.job) ? running.job : null;
    if ('progress' in message) {
      if (job) job.handlers.onProgress?.(message.progress);
      else restartIfSlow();
      return;
    }
    if ('draft' in message) return job?.handlers.onDraft?.(message.draft);
    running = null;
    if (job) wanted.delete(job.owner);
    if (wanted.size > 0) void start();
    if ('result' in message) job?.handlers.onResult(message.result);
    else job?.handlers.onError(message.error);
  }

  function fail(error: string): void {
    const jobs = [...wanted.values()];
    stopWorker();
    wanted.clear();
    for (const { handlers } of jobs) handlers.onError(error, true);
  }

  async function start(): Promise<void> {
    try {
      const { default: JobWorker } = await loadWorker();
      worker ??= new JobWorker();
      worker.onmessage = (event: MessageEvent<JobMessage<Result>>) => receive(event.data);
      worker.onerror = () => fail('The background work stopped unexpectedly.');
      const [job] = wanted.values();
      if (running || !job) return;
      running = { job, since: performance.now() };
      worker.postMessage(job.input);
    } catch {
      fail('The code for the background work could not be loaded.');
    }
  }

  function restartIfSlow(): void {
    if (running && !isWanted(running.job) && performance.now() - running.since > PATIENCE_MS)
      stopWorker();
    if (!running) void start();
  }

  return {
    run(input, handlers, owner) {
      wanted.set(owner, { input, handlers, owner });
      restartIfSlow();
    },
    prepare: () => void start(),
    cancel(owner) {
      wanted.delete(owner);
      if (!running || running.job.owner !== owner) return;
      stopWorker();
      if (wanted.size > 0) void start();
    },
  };
}
