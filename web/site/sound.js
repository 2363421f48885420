// Browsers keep sound suspended until the player has done something.

/** The game makes its own audio context, and the page learns of it when the game first tries to start it. */
export function startSoundOnFirstGesture() {
  if (!window.AudioContext) return;
  /** @type {Set<AudioContext>} */
  const contexts = new Set();
  const { resume } = AudioContext.prototype;
  AudioContext.prototype.resume = function () {
    contexts.add(this);
    return resume.call(this);
  };
  const follow = () => {
    for (const context of contexts) (document.hidden ? context.suspend() : context.resume()).catch(() => {});
  };
  for (const type of ["pointerup", "touchend", "keydown", "visibilitychange"]) {
    document.addEventListener(type, follow, { capture: true });
  }
}
