// Keeps the canvas within what the GPU can hold, on screens of high density.

const LONGEST_SIDE = 4096;

/**
 * The game's window library sizes the canvas from the browser's pixel ratio, and has no cap of its own.
 * So the page reports a lower ratio where the true one would be too much.
 * @param {number} largestTexture
 */
export function capPixelRatio(largestTexture) {
  const trueRatio = Object.getOwnPropertyDescriptor(window, "devicePixelRatio")?.get?.bind(window);
  if (!trueRatio) return;
  const longestSide = Math.min(LONGEST_SIDE, largestTexture);
  Object.defineProperty(window, "devicePixelRatio", {
    get: () => Math.min(trueRatio(), longestSide / Math.max(innerWidth, innerHeight)),
  });
  // Where this exists the library uses it instead, and it ignores the ratio.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
}
