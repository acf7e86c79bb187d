/** Takes the time, and the seconds since the last frame. Returns whether it wants another. */
export type Ticker = (time: number, seconds: number) => boolean;

/** A frame after a hidden tab or a stall must not swallow the show. */
const LONGEST_FRAME_SECONDS = 0.5;

const tickers = new Set<Ticker>();
let frame: number | null = null;
let lastTime: number | null = null;

function tick(time: number): void {
  const seconds = Math.min(LONGEST_FRAME_SECONDS, (time - (lastTime ?? time)) / 1000);
  for (const ticker of tickers) if (!ticker(time, seconds)) tickers.delete(ticker);
  const isMoving = tickers.size > 0;
  frame = isMoving ? requestAnimationFrame(tick) : null;
  lastTime = isMoving ? time : null;
}

/** Joins the only animation loop, which every figure shares. It stops whenever nothing moves. */
export function keepTicking(ticker: Ticker): void {
  tickers.add(ticker);
  frame ??= requestAnimationFrame(tick);
}
