// Brings records in and out: the file chooser, dropped files, downloads and the clipboard.

const MOST_BYTES = 64 * 1024 * 1024;

/** @type {(kind: string, name: string | undefined, bytes: Uint8Array) => void} */
let arrive = () => {};

/**
 * The game may be in the middle of a frame, and cannot be entered twice.
 * @param {string} kind
 * @param {string} [name]
 * @param {Uint8Array} [bytes]
 */
function tell(kind, name, bytes = new Uint8Array()) {
  setTimeout(() => arrive(kind, name, bytes));
}

/**
 * @param {File | undefined} file
 * @param {string} kind what the player means it to be: a "document" or a "backup"
 */
async function bringFile(file, kind = "document") {
  if (!file) return;
  if (file.size > MOST_BYTES) return tell("too-large");
  try {
    tell(kind, file.name, new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    tell("unreadable", `${file.name}: ${error instanceof Error ? error.name : error}`);
  }
}

/** @param {string} text */
function bringText(text) {
  if (text) tell("document", undefined, new TextEncoder().encode(text));
  else tell("not-pasted");
}

/**
 * What is pasted or dropped into the text box belongs to the box.
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
function bring(event, data) {
  if (!data || (document.querySelector("dialog[open]") && !data.files.length)) return;
  event.preventDefault();
  // A spreadsheet puts a picture of the cells beside their text.
  const text = data.getData("text/plain");
  if (data.files.length && !(text && data.files[0].type.startsWith("image/"))) bringFile(data.files[0]);
  else bringText(text);
}

/** @param {typeof arrive} hand gives the game what has come */
export function listenForFiles(hand) {
  arrive = hand;
  window.addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", (event) => bring(event, event.dataTransfer));
  window.addEventListener("paste", (event) => bring(event, event.clipboardData));
}

/** @param {string} kind */
export function chooseFile(kind) {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("change", () => bringFile(input.files?.[0], kind));
  input.click();
}

/**
 * @param {string} name
 * @param {string} text
 */
export function saveFile(name, text) {
  // A browser may change the name of a file to suit its type.
  const href = URL.createObjectURL(new Blob([text], { type: name.endsWith(".pgn") ? "application/x-chess-pgn" : "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  tell("saved", name);
}

/** @param {string} text */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    tell("copied");
  } catch {
    tell("not-copied");
  }
}

export async function pasteText() {
  try {
    bringText(await navigator.clipboard.readText());
  } catch {
    tell("not-pasted");
  }
}
