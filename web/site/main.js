// Checks the browser, downloads the game and starts it.

import { listenForBack } from "./back.js";
import { element, showFailure, showProgress, showStarting } from "./cover.js";
import { download, keepForOffline } from "./download.js";
import { listenForFiles } from "./files.js";
import init, { arrive, gamepad, goBack, hear, pinch, placeArrived, preferLessMotion, reach, start, wake } from "./game.js";
import { listenToGamepads } from "./gamepads.js";
import { attach, linkInAddress } from "./host.js";
import { deliverRepliesTo } from "./network.js";
import { wakeForPictures } from "./pictures.js";
import { listenForPinches } from "./pinch.js";
import { deliverPlacesTo } from "./places.js";
import { capPixelRatio } from "./screen.js";
import { startSoundOnFirstGesture } from "./sound.js";
import { openStorage } from "./storage.js";
import { prepareThinker } from "./thinker.js";
import { connectTwin } from "./twin.js";
import { useLanguage } from "./words.js";

async function main() {
  useLanguage(document.documentElement.lang);
  const probe = document.createElement("canvas").getContext("webgl2");
  if (!probe) return showFailure("webgl");
  if (!("DecompressionStream" in window && "WebAssembly" in window)) return showFailure("browser");
  capPixelRatio(probe.getParameter(probe.MAX_TEXTURE_SIZE));
  probe.getExtension("WEBGL_lose_context")?.loseContext();
  startSoundOnFirstGesture();

  try {
    const game = await download("game.wasm.gzip", showProgress);
    showStarting();
    await Promise.all([init({ module_or_path: game }), openStorage(wake)]);
  } catch (error) {
    return showFailure(error instanceof WebAssembly.CompileError ? "browser" : "download", String(error));
  }
  prepareThinker(wake).then(keepForOffline);
  attach(wake);
  wakeForPictures(wake);
  deliverPlacesTo(placeArrived);
  deliverRepliesTo(hear);
  listenForFiles(arrive);
  listenToGamepads(gamepad);
  listenForBack(goBack);
  listenForPinches(element("table"), pinch);
  connectTwin(reach);
  const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
  lessMotion.addEventListener("change", () => preferLessMotion(lessMotion.matches));
  start(new URL(".", location.href).href, linkInAddress(), Math.random() * 2 ** 32, lessMotion.matches);
}

main().catch((error) => showFailure("crash", String(error)));
