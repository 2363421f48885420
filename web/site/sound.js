// Browsers keep sound suspended until the player has done something.

/** The game makes its own audio context, so the page watches for it being made. */
export function startSoundOnFirstGesture() {
  if (!window.AudioContext) return;
  /** @type {AudioContext[]} */
  const contexts = [];
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      contexts.push(this);
    }
  };
  const follow = () => {
    for (const context of contexts) (document.hidden ? context.suspend() : context.resume()).catch(() => {});
  };
  for (const type of ["pointerup", "touchend", "keydown", "visibilitychange"]) {
    document.addEventListener(type, follow, { capture: true });
  }
}
