// A finger: it lands on a point of the screen, whatever is there by then.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { GUARD_MS } from "./playground.mjs";

export const phone = (width) => ({ width, height: 740 });

export const buttonIn = (message, name) => message.getByRole("button", { name });

/** The middle of an element, once it is on the screen. */
export async function spotOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function tap(locator) {
  const { x, y } = await spotOf(locator);
  await locator.page().touchscreen.tap(x, y);
}

/** Runs in the page. The middle of the newest message's button with this label, if it has one. */
function spotOfLabel(text) {
  const labels = [...document.querySelectorAll(".message:last-child .row .label")];
  const box = labels.find((label) => label.textContent.startsWith(text))?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * Touches a button's spot twice, and waits until whatever that caused has been answered. Given
 * `landingOn`, the second touch goes to the button with that label, as it could in another layout.
 */
export async function doubleTap(playground, button, gapMs, landingOn) {
  const { page } = playground;
  await playground.outwaitGuard();
  const { x, y } = await spotOf(button);
  const times = await page.evaluateHandle(() => {
    const times = [];
    addEventListener("pointerdown", ({ timeStamp }) => times.push(timeStamp), { capture: true });
    return times;
  });
  const answered = page.waitForResponse("**/api/interactions*");
  await Promise.all([page.touchscreen.tap(x, y), sleep(gapMs)]);
  const landing = landingOn
    ? await (await page.waitForFunction(spotOfLabel, landingOn)).jsonValue()
    : { x, y };
  await page.touchscreen.tap(landing.x, landing.y);
  const [first, second] = await times.jsonValue();
  assert.ok(second - first < GUARD_MS, `this machine took ${second - first} ms between the taps`);
  await answered;
  await playground.outwaitGuard();
}
