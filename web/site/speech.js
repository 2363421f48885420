// The browser's own voice, for a player with no screen reader. News is said in order, and then where the focus is.

/** @type {string[]} */
let waiting = [];
let isOn = false;
let focus = "";
let isFocusSaid = true;
/** @type {{ utterance: SpeechSynthesisUtterance, isNews: boolean } | undefined} */
let saying;

function hush() {
  saying = undefined;
  speechSynthesis.cancel();
}

function sayNext() {
  if (saying) return;
  const news = waiting.shift();
  if (news === undefined && isFocusSaid) return;
  isFocusSaid ||= news === undefined;
  const utterance = new SpeechSynthesisUtterance(news ?? focus);
  utterance.lang = document.documentElement.lang;
  utterance.onend = utterance.onerror = () => {
    if (saying?.utterance !== utterance) return;
    saying = undefined;
    sayNext();
  };
  saying = { utterance, isNews: news !== undefined };
  speechSynthesis.speak(utterance);
}

/**
 * @param {boolean} isWanted
 * @param {string[]} news
 * @param {string} focusInWords
 */
export function speak(isWanted, news, focusInWords) {
  if (!window.speechSynthesis || (!isWanted && !isOn)) return;
  const hasMoved = focusInWords !== focus || !isOn;
  [isOn, focus] = [isWanted, focusInWords];
  if (!isOn) {
    waiting = [];
    return hush();
  }
  waiting.push(...news);
  isFocusSaid &&= !hasMoved;
  if (saying && !saying.isNews && (hasMoved || news.length)) hush();
  sayNext();
}

// An utterance can outlive the page that began it. On iOS it then holds up all that follow, until it is cancelled.
window.speechSynthesis?.cancel();

// A key cuts the voice short, as it does a screen reader's.
document.addEventListener("keydown", () => {
  if (!isOn) return;
  waiting = [];
  hush();
}, { capture: true });
