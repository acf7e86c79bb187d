/** One panel's picture, which is drawn out of sight and then shown. */
export interface Easel {
  draw: () => void;
  /** Resolves once the GPU has done all that it was given. */
  caughtUp: () => Promise<void>;
  show: () => void;
}

export interface Turns {
  /** Call it in an animation frame. */
  paint: (easel: Easel) => void;
  withdraw: (easel: Easel) => void;
}

/** In milliseconds. A GPU that takes longer over a picture would hold up the whole page. */
const QUICK = 16;
const LONGEST_GUESS = 150;

/**
 * A browser waits for a canvas's picture before it shows anything else. So while the GPU is slow,
 * a picture is drawn after the page's own frame, and shown only once it is done. The latest
 * request wins. Panels share the GPU, so they take their turns together.
 */
export function createTurns(): Turns {
  const wanted = new Set<Easel>();
  const drawing = new Set<Easel>();
  /** How long the last picture took. */
  let lag = QUICK;
  let isTiming = false;
  let isQueued = false;

  async function timed(easels: Easel[]): Promise<void> {
    const start = performance.now();
    isTiming = true;
    // There is no use in asking long before a picture can be done.
    if (lag > QUICK)
      await new Promise((resume) => setTimeout(resume, Math.min(LONGEST_GUESS, lag / 2)));
    for (const easel of easels) await easel.caughtUp();
    isTiming = false;
    lag = performance.now() - start;
  }

  async function takeTurn(): Promise<void> {
    try {
      for (const easel of wanted) drawing.add(easel);
      wanted.clear();
      for (const easel of drawing) easel.draw();
      await timed([...drawing]);
      for (const easel of drawing) easel.show();
    } finally {
      drawing.clear();
      isQueued = wanted.size > 0;
      if (isQueued) requestAnimationFrame(queueTurn);
    }
  }

  /** A timer set during a frame fires after that frame has gone to the screen. */
  function queueTurn(): void {
    isQueued = true;
    setTimeout(() => void takeTurn());
  }

  return {
    paint(easel) {
      if (lag < QUICK && !isQueued) {
        easel.draw();
        easel.show();
        if (!isTiming) void timed([easel]);
      } else {
        wanted.add(easel);
        if (!isQueued) queueTurn();
      }
    },
    withdraw(easel) {
      wanted.delete(easel);
      drawing.delete(easel);
    },
  };
}
