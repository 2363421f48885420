// A browser reports a trackpad's pinch as the wheel with Control, though nobody holds the key.

/** The wheel's pixels for fingers that spread to e times their distance. */
const PIXELS = 100;

/**
 * At the table a pinch zooms the board. Over a page of text it magnifies, and so does Control with the wheel anywhere.
 * @param {HTMLElement} canvas
 * @param {(amount: number) => void} pinch tells the game
 */
export function listenForPinches(canvas, pinch) {
  let isControlDown = false;
  for (const kind of /** @type {const} */ (["keydown", "keyup", "pointermove"])) {
    window.addEventListener(kind, (event) => (isControlDown = event.ctrlKey), { capture: true });
  }
  window.addEventListener("wheel", (event) => {
    if (!event.ctrlKey) return;
    event.stopPropagation();
    if (isControlDown || canvas.style.touchAction !== "none") return;
    event.preventDefault();
    pinch(-event.deltaY / PIXELS);
  }, { capture: true, passive: false });
}
