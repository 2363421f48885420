// Browsers send no events for a gamepad's buttons, so they are looked at for as long as one is connected.

/** In milliseconds. */
const INTERVAL = 16;

/** @param {(pad: number, kind: "button" | "axis" | "gone", number: number, value: number) => void} tell */
export function listenToGamepads(tell) {
  /** @type {Map<number, { buttons: boolean[], axes: number[] }>} */
  const known = new Map();
  /** @type {number | undefined} */
  let timer;
  const look = () => {
    const pads = navigator.getGamepads().flatMap((pad) => pad ?? []);
    for (const { index, buttons, axes } of pads) {
      // A stick is told of in tenths, so that its trembling does not wake the game.
      const now = { buttons: buttons.map(({ pressed }) => pressed), axes: axes.slice(0, 2).map((it) => Math.round(10 * it) / 10) };
      const before = known.get(index);
      now.buttons.forEach((isDown, number) => isDown && !before?.buttons[number] && tell(index, "button", number, 1));
      now.axes.forEach((value, number) => value !== (before?.axes[number] ?? 0) && tell(index, "axis", number, value));
      known.set(index, now);
    }
    if (pads.length) return;
    clearInterval(timer);
    timer = undefined;
  };
  window.addEventListener("gamepadconnected", () => (timer ??= setInterval(look, INTERVAL)));
  window.addEventListener("gamepaddisconnected", ({ gamepad }) => {
    known.delete(gamepad.index);
    tell(gamepad.index, "gone", 0, 0);
  });
  // One may have been connected while the game was loading.
  if ("getGamepads" in navigator) timer = setInterval(look, INTERVAL);
}
