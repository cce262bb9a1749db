/** Unbidden, Chromium may begin no idle time until the next frame, which is the user's next tap. */
const AT_LATEST_MS = 50;

/** Runs `work` once what is in hand has been drawn. Returns a function that calls it off. */
export function whenIdle(work: () => void): () => void {
  const request = requestIdleCallback(work, { timeout: AT_LATEST_MS });
  return () => cancelIdleCallback(request);
}
