// The real server with the built site, and the desktop program as another player.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as pause } from "node:timers/promises";
import { PATIENCE } from "./visit.js";

const OTAU = process.env.OTAU_PROGRAM ?? new URL("../../target/debug/otau", import.meta.url).pathname;
const SITE = new URL("../dist", import.meta.url).pathname;

const firstLine = async (child) => (await once(createInterface(child.stdout), "line"))[0];

function scratch(test) {
  const folder = mkdtempSync(join(tmpdir(), "otau-"));
  test.after(() => rmSync(folder, { recursive: true, maxRetries: 9 }));
  return folder;
}

export class Host {
  static async start(test) {
    const host = new Host();
    test.after(() => host.kill());
    host.folder = scratch(test);
    await host.run("127.0.0.1:0");
    return host;
  }

  async run(address = new URL(this.url).host) {
    const flags = ["serve", "--listen", address, "--data-dir", this.folder, "--site", SITE];
    this.process = spawn(OTAU, flags, { stdio: ["ignore", "pipe", "ignore"] });
    this.url = (await firstLine(this.process)).split(" ").at(-1);
  }

  async kill() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }
}

/** The program in a window of its own, with the same few methods as a `Visit`. */
export class Desktop {
  static async start(test, flags) {
    const desktop = new Desktop();
    const display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "640x600x24"], { stdio: ["ignore", "pipe", "ignore"] });
    test.after(() => [desktop.process, display].forEach((child) => child?.kill()));
    const folder = scratch(test);
    desktop.described = join(folder, "screen.json");
    desktop.env = { ...process.env, DISPLAY: `:${await firstLine(display)}`, WAYLAND_DISPLAY: "", OTAU_DESCRIBE: desktop.described };
    const usual = ["play", "--flat", "--lang", "en", "--size", "640x600", "--data-dir", folder];
    desktop.process = spawn(OTAU, [...usual, ...flags], { env: desktop.env, stdio: "ignore" });
    return desktop;
  }

  async rest(test = () => true) {
    let screen;
    for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await pause(50)) {
      try {
        screen = JSON.parse(readFileSync(this.described, "utf8"));
      } catch {
        continue;
      }
      if (screen.resting && test(screen)) return screen;
    }
    assert.fail(`the desktop is stuck at ${JSON.stringify(screen)}`);
  }

  async click(label) {
    const find = (screen) => screen.controls.find((control) => control.label.startsWith(label));
    const [left, top, width, height] = find(await this.rest(find)).area;
    const middle = [left + width / 2, top + height / 2].map((at) => String(Math.round(at)));
    execFileSync("xdotool", ["mousemove", ...middle, "click", "1"], { env: this.env });
  }
}
