// Playing without sight, a mouse or a keyboard.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import test from "node:test";
import { Visit } from "./visit.js";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/** A stand-in for a screen reader, which knows nothing but the browser's accessibility tree. */
class Reader {
  static async of(visit) {
    return Object.assign(new Reader(), { visit, devtools: await visit.context.newCDPSession(visit.page) });
  }

  async tree() {
    const { nodes } = await this.devtools.send("Accessibility.getFullAXTree");
    return nodes.filter((node) => !node.ignored).map(({ role, name, description, properties = [], backendDOMNodeId }) => ({
      role: role?.value,
      name: name?.value ?? "",
      description: description?.value,
      backendNodeId: backendDOMNodeId,
      ...Object.fromEntries(properties.map(({ name, value }) => [name, value.value])),
    }));
  }

  async find(test) {
    let found;
    await this.visit.until(async () => (found = (await this.tree()).findLast(test)));
    return found;
  }

  /** Does what a screen reader's default action does: a click on the element, with no pointer. */
  async press({ backendNodeId }) {
    const { object } = await this.devtools.send("DOM.resolveNode", { backendNodeId });
    await this.devtools.send("Runtime.callFunctionOn", { objectId: object.objectId, functionDeclaration: "function () { this.click(); }" });
  }

  async choose(name) {
    await this.press(await this.find((node) => node.role === "button" && node.name.startsWith(name)));
  }
}

async function seriousViolations(page) {
  await page.waitForSelector("#cover", { state: "hidden" });
  if (!(await page.evaluate(() => "axe" in window))) await page.addScriptTag({ path: AXE });
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.filter(({ impact }) => ["serious", "critical"].includes(impact)).map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

test("a whole game is played through the accessibility tree alone, and axe-core finds nothing serious", async (t) => {
  const visit = await Visit.prepare(t);
  await visit.context.addInitScript(() => {
    window.heard = [];
    new MutationObserver((changes) => {
      const live = changes.filter(({ target }) => target.ariaLive === "polite");
      window.heard.push(...live.flatMap(({ addedNodes }) => [...addedNodes].map((node) => node.textContent)));
    }).observe(document, { childList: true, subtree: true });
  });
  await visit.open();
  const [reader, { page }] = [await Reader.of(visit), visit];
  for (const [button, heading] of [["Accessibility", "Seeing"], ["Back", "Otau"], ["Free play", "Choose a game"], ["Bestemshe", "Bestemshe"]]) {
    assert.deepEqual(await seriousViolations(page), [], `before ${button}`);
    await reader.choose(button);
    await reader.find((node) => node.role === "heading" && node.name === heading);
  }
  const first = await reader.find((node) => node.name === "You, hole 5: 5 balls" && !node.disabled);
  assert.equal(first.description, "Lands in Computer’s hole 4, making 6. Takes 6 balls.");
  assert.deepEqual(await seriousViolations(page), []);

  const turns = () => page.evaluate(() => window.heard.filter((text) => /You play/.test(text)).length);
  for (;;) {
    const next = await reader.find(({ role, name, disabled }) => role === "button" && !disabled && /^(You, hole|Rematch)/.test(name));
    if (next.name === "Rematch") break;
    const before = await turns();
    await reader.press(next);
    await visit.until(async () => (await turns()) > before);
  }
  const heard = (await page.evaluate(() => window.heard)).join("\n");
  assert.match(heard, /You play hole 5\. You take 6 balls\.[^]*Computer plays hole \d\.[^]*Your turn\.[^]*(You win!|Computer wins|A draw)/);
  const focused = await reader.find((node) => node.focused && node.role === "button");
  assert.equal(focused.name, heard.includes("You win!") ? "Play Fourth Degree" : "Rematch");
  assert.deepEqual(await seriousViolations(page), []);
  assert.deepEqual(visit.errors, []);
});

test("the page's focus and the game's follow each other, and the browser speaks when asked to", async (t) => {
  const visit = await Visit.prepare(t);
  await visit.context.addInitScript(() => {
    window.spoken = [];
    speechSynthesis.speak = (utterance) => {
      window.spoken.push(utterance.text);
      setTimeout(() => utterance.onend());
    };
  });
  await visit.open("#game=oware&plies=0&moves=");
  const { page } = visit;
  const spoken = (text) => visit.until(() => page.evaluate((text) => window.spoken.includes(text), text));
  await page.keyboard.press("Tab");
  await visit.until(({ controls, focus }) => controls[focus].label === "South, hole 2");
  await page.keyboard.press("ArrowRight");
  await page.waitForFunction(() => document.activeElement.ariaLabel === "South, hole 3: 4 seeds");
  assert.deepEqual(await page.evaluate(() => window.spoken), []);

  await page.keyboard.press("v");
  await spoken("South, hole 3. 4 seeds. Lands in North’s hole 1, making 5.");
  await page.keyboard.press("Enter");
  await spoken("South plays hole 3. North to move.");
  await page.keyboard.press("e");
  await spoken("South’s row: 4, 4, 0, 5, 5, 5.");
  assert.deepEqual(visit.errors, []);
});

test("a gamepad wakes the page and plays, and motion is reduced when the system asks", async (t) => {
  const visit = await Visit.prepare(t, { settings: { speed: "slow", quality: "low" }, reducedMotion: "reduce" });
  await visit.context.addInitScript(() => {
    window.pad = { index: 0, buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0, 0] };
    navigator.getGamepads = () => [window.pad, null];
  });
  await visit.open("#game=oware&plies=0&moves=");
  const focusIsOn = (label) => visit.rest(({ controls, focus }) => controls[focus].label === label);
  await visit.page.evaluate(() => (window.pad.buttons[5].pressed = true));
  await visit.page.evaluate(() => (window.pad.axes[0] = 0.9));
  await focusIsOn("South, hole 2");
  await visit.page.evaluate(() => (window.pad.buttons[0].pressed = true));
  // No cup can be played while seeds fly, so one that can shows that the move was made at once.
  const { controls, position } = await visit.until(({ plies }) => plies === 1);
  assert.equal(position, "4,0,5,5,5,5/4,4,4,4,4,4 0-0 N");
  assert.ok(controls.some(({ role, enabled }) => role === "cup" && enabled));
  assert.deepEqual(visit.errors, []);
});
