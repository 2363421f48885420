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
 * Files that come together open together, so together they may be no larger than one.
 * @param {File[]} files
 * @param {string} kind what the player means them to be: "document" or "backup"
 */
async function bringFiles(files, kind = "document") {
  if (files.reduce((bytes, file) => bytes + file.size, 0) > MOST_BYTES) return tell("too-large");
  const contents = await Promise.allSettled(files.map((file) => file.arrayBuffer()));
  // No frame runs between these, and the game takes what comes in one frame as one list.
  for (const [index, read] of contents.entries()) {
    const { name } = files[index];
    if (read.status === "fulfilled") arrive(kind, name, new Uint8Array(read.value));
    else arrive("unreadable", `${name}: ${read.reason?.name}`, new Uint8Array());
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
  if (data.files.length && !(text && data.files[0].type.startsWith("image/"))) bringFiles([...data.files]);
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
  input.addEventListener("change", () => bringFiles([...(input.files ?? [])], kind));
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
    await (isSecureContext ? navigator.clipboard.writeText(text) : copyByCommand(text));
    tell("copied");
  } catch {
    tell("not-copied");
  }
}

/**
 * A server in the same room speaks plain HTTP, and its page has no `navigator.clipboard`.
 * @param {string} text
 */
async function copyByCommand(text) {
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  if (!isCopied) throw new Error("the browser did not copy");
}

export async function pasteText() {
  try {
    bringText(await navigator.clipboard.readText());
  } catch {
    tell("not-pasted");
  }
}
