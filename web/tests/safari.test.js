// What Safari needs of the page, as far as another browser can show it.

import assert from "node:assert/strict";
import test from "node:test";
import { newPage, newProfile } from "./bare.js";

test("every button states its tabindex, without which Safari's Tab passes it by", async (t) => {
  const page = await newPage(await newProfile(t), "index.html");
  const indexes = await page.evaluate(async () => {
    const { mirror } = await import("./twin.js");
    const control = (id, focusable) => ({ id, label: id, enabled: true, focusable, role: "button", area: [0, 0, 40, 40] });
    mirror({ controls: [control("reached", true), control("passed", false)], passages: [], focus: 0 });
    return [...document.querySelectorAll("button")].map((button) => [button.id || button.dataset.id, button.getAttribute("tabindex")]);
  });
  assert.deepEqual(indexes.filter(([, index]) => index !== "0"), [["passed", "-1"]]);
  assert.ok(indexes.some(([id]) => id === "reached"));
});

test("speech left over from before a reload is cancelled ahead of the first words", async (t) => {
  const page = await newPage(await newProfile(t));
  const calls = await page.evaluate(async () => {
    const calls = [];
    speechSynthesis.cancel = () => calls.push("cancel");
    speechSynthesis.speak = ({ text }) => calls.push(text);
    const { speak } = await import("./speech.js");
    speak(true, ["Your turn."], "Hole 1");
    return calls;
  });
  assert.deepEqual(calls, ["cancel", "Your turn."]);
});

test("a browser with no voice is left in peace", async (t) => {
  const page = await newPage(await newProfile(t));
  await assert.doesNotReject(page.evaluate(async () => {
    delete window.speechSynthesis;
    (await import("./speech.js")).speak(true, ["Your turn."], "Hole 1");
  }));
});
