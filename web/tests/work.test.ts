// Nothing that the user has made is lost: not by a reload, the history, a change of tab, size or rules, or a stop.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import {
  chooseBrush,
  click,
  command,
  damaged,
  expectLink,
  expectText,
  hardBoard,
  paste,
  picture,
  removalLine,
  root,
  seeded,
  setNumber,
  suite,
  tapLine,
  textOf,
  type,
} from "./harness.js";

/** All that the page shows of its state, once the address has caught up. */
async function snapshot(page: Page): Promise<string> {
  await expectText(page, "answer", /./);
  return page.evaluate(async () => {
    let link = "";
    navigator.clipboard.writeText = async (text) => {
      link = text.replace(/%2E$/, ".");
    };
    document.getElementById("share")?.click();
    while (location.href !== link) await new Promise((resolve) => setTimeout(resolve, 20));
    const isPlaying = link.includes("mode=play");
    const texts = ["answer", "page-number", ...(isPlaying ? ["moves-made"] : [])].map(
      (id) => document.getElementById(id)?.textContent,
    );
    const values = ["rows", "columns", "pattern", "goal", "colours", "radius"].map(
      (id) => (document.getElementById(id) as HTMLInputElement).value,
    );
    return [location.hash, ...texts, ...values].join("|");
  });
}

function randomActions(page: Page, random: (bound: number) => number): (() => Promise<unknown>)[] {
  const anyOf = async (selector: string) => page.locator(selector).nth(random(await page.locator(selector).count()));
  const ifOffered = async (id: string, act: (selector: string) => Promise<unknown>) =>
    (await page.isVisible(`#${id}`)) && (await page.isEnabled(`#${id}`)) && act(`#${id}`);
  const size = async (id: string) => Number(await page.inputValue(`#${id}`));
  const press = async () => {
    await page.locator("#squares").scrollIntoViewIfNeeded();
    await click(page, 1 + random(await size("rows")), 1 + random(await size("columns")));
  };
  const choose = (id: string, options: number) => () =>
    ifOffered(id, (list) => page.selectOption(list, { index: random(options) }));
  const use = (id: string) => () => ifOffered(id, (control) => page.click(control));
  return [
    press,
    press,
    async () => (await page.isVisible("#brushes")) && (await anyOf("#brushes input")).check().then(press),
    async () => (await anyOf(".tabs input")).check(),
    () => setNumber(page, random(2) ? "rows" : "columns", 2 + random(4)),
    () => ifOffered("radius", () => setNumber(page, "radius", 1 + random(3))),
    choose("pattern", 7),
    choose("goal", 4),
    choose("colours", 3),
    ...["wrap", "weighted", "fill", "clear", "add-level", "previous-board"].map(use),
  ];
}

suite("work", (test) => {
  test("a random walk is restored by undo, redo and reload", { hash: "#taps=X.X/.X./X.X" }, async (page) => {
    const random = seeded(18);
    const actions = randomActions(page, random);
    await page.click("#pack-panel summary");
    let before = await snapshot(page);
    let undone = 0;
    for (let step = 1; step <= 60; ++step) {
      const chosen = random(actions.length);
      await actions[chosen]?.();
      // A move in a game waits for the one before it.
      await page.waitForTimeout(30);
      const after = await snapshot(page);
      const isTurn = chosen === 3 || chosen === actions.length - 1;
      if (!isTurn && after !== before && random(2) === 0) {
        await page.click("#undo");
        assert.equal(await snapshot(page), before, `undo of action ${chosen} at step ${step}`);
        await page.click("#redo");
        assert.equal(await snapshot(page), after, `redo of action ${chosen} at step ${step}`);
        ++undone;
      }
      if (step % 10 === 0) {
        await page.reload();
        assert.equal(await snapshot(page), after, `reload at step ${step}`);
        await page.click("#pack-panel summary");
      }
      before = after;
    }
    assert.ok(undone >= 10);
  });

  test("a game and both boards outlast tabs, reloads and the history", { hash: "#removals=K.K" }, async (page) => {
    await expectText(page, "answer", removalLine(0));
    await click(page, 1, 2);
    await page.check("#tab-play");
    await expectText(page, "par", "20");
    await click(page, 1, 1);
    await click(page, 2, 2);
    await expectText(page, "moves-made", "2");
    await page.check("#tab-taps");
    for (const leave of [
      () => page.check("#tab-play"),
      () => page.reload(),
      () => page.goBack().then(() => page.goForward()),
    ]) {
      await leave();
      await expectText(page, "moves-made", "2");
      assert.ok(await page.isChecked("#tab-play"));
    }
    for (let step = 0; step < 3; ++step) await page.goBack();
    await expectLink(page, "#removals=KQK");
    await page.click("#undo");
    await expectLink(page, "#removals=K.K");

    const bare = page.url().replace(/#.*/, "");
    await page.goto("about:blank");
    const later = await page.context().newPage();
    await later.goto(bare);
    await expectLink(later, "#removals=K.K");
  });

  test("a field takes effect when the board is clicked", { hash: "#taps=X../.../..." }, async (page) => {
    await expectText(page, "badge", /Proven/);
    await page.fill("#rows", "2");
    await page.fill("#columns", "2");
    await click(page, 1, 1);
    await expectLink(page, "#taps=X./..");
    await page.selectOption("#pattern", "own");
    await page.fill("#own-pattern", "X");
    await click(page, 2, 2);
    await expectLink(page, "#taps=X./.X&pattern=X");
    await page.fill("#rows", "4");
    await page.evaluate(() => location.assign("#taps=XXX"));
    await expectText(page, "answer", tapLine(1));
    await page.keyboard.press("Enter");
    await expectLink(page, "#taps=XXX/.../.../...");
  });

  test("shrinking hides squares and a bad size changes nothing", { hash: "#removals=K./../.Q" }, async (page) => {
    await expectText(page, "answer", removalLine(0));
    await type(page, "rows", "1");
    await expectText(page, "note", /leaves out 1 drawn square/);
    await click(page, 1, 2);
    await type(page, "rows", "3");
    await expectLink(page, "#removals=KQ/../.Q");
    for (const size of ["0", "300", "2.5", ""]) {
      await type(page, "rows", size);
      await expectText(page, "fault", /^Rows must be a whole number from 1 to 256/);
      assert.equal(await page.inputValue("#rows"), "3");
      await page.click("#dismiss");
    }
  });

  test("the best answer never gets worse", { hash: `#taps=${hardBoard}` }, async (page) => {
    const bounds = async () => (await expectText(page, "figure", /^\d+–\d+$/)).split("–").map(Number);
    await expectText(page, "badge", "Searching");
    await page.waitForTimeout(1000);
    const [, shown = 0] = await bounds();
    await page.reload();
    assert.ok(((await bounds())[1] ?? Infinity) <= shown);
    await expectText(page, "badge", "Searching");
    await page.dblclick("#stop");
    await expectText(page, "badge", "Not proven");
    const [lower = 0, upper = 0] = await bounds();
    const searchBriefly = async () => {
      await page.click("#again");
      assert.equal(await page.evaluate(() => document.activeElement?.id), "stop");
      await page.keyboard.press("Enter");
    };
    for (const leave of [
      () => page.check("#tab-removals").then(() => page.check("#tab-taps")),
      () => click(page, 1, 1).then(() => page.click("#undo")),
      () => page.reload(),
      searchBriefly,
    ]) {
      await leave();
      await expectText(page, "badge", "Not proven");
      const [newLower = 0, newUpper = 0] = await bounds();
      assert.ok(newLower >= lower && newUpper <= upper);
    }
  });

  test("a file keeps its edits, and its boards share the rules", {}, async (page) => {
    const file = readFileSync(join(root, "examples/billboard.txt"), "utf8");
    await expectText(page, "badge", "Proven minimum");
    await paste(page, file);
    await expectText(page, "page-number", "Board 1 of 3");
    await page.check("#wrap");
    await click(page, 1, 1);
    await page.click("#next-board");
    await page.click("#next-board");
    assert.equal(await expectText(page, "answer", damaged), command(["taps", "--wrap"], file).output.split("\n")[2]);
    await page.check("#tab-removals");
    await page.check("#tab-taps");
    await page.reload();
    await expectText(page, "page-number", "Board 3 of 3");
    await page.click("#previous-board");
    await page.click("#previous-board");
    await expectLink(page, "#taps=X..XX&wrap=1");
  });

  test("Play never replaces the board by itself", {}, async (page) => {
    await page.selectOption("#examples", "A ring with holes");
    await page.check("#tab-play");
    await page.selectOption("#pattern", "square");
    await expectLink(page, "#taps=%23XXX%23/XXXXX/XX%23XX/XXXXX/%23XXX%23&pattern=square&mode=play");
    await page.selectOption("#pattern", "plus");
    await setNumber(page, "columns", 1);
    await setNumber(page, "rows", 3);
    await page.selectOption("#goal", "picture");
    await page.check("#tab-taps");
    await click(page, 2, 1);
    await page.check("#tab-play");
    await expectText(page, "game-status", /cannot be solved. Undo/);
  });

  test("pictures, holes and patterns outlast other choices", { hash: "#taps=X#./...&goal=..X/X.." }, async (page) => {
    await expectText(page, "badge", /Proven/);
    await page.click("#fill");
    await expectLink(page, "#taps=X%23X/XXX&goal=..X/X..");
    await page.click("#clear");
    await page.selectOption("#goal", "black");
    await page.selectOption("#goal", "picture");
    await page.selectOption("#pattern", "own");
    await type(page, "own-pattern", "XX");
    await expectText(page, "fault", /odd number/);
    assert.equal(await page.inputValue("#own-pattern"), "XX");
    await expectLink(page, "#taps=.%23./...&pattern=.X./X.X/.X.&goal=..X/X..");
    await page.check("#tab-removals");
    await chooseBrush(page, "Look at attacks");
    assert.ok(await page.isDisabled("#fill"));
  });

  test("damaged storage gives way to the link", { hash: `#taps=${picture(1, 3, () => "X")}` }, async (page) => {
    await expectText(page, "answer", tapLine(1));
    await page.addInitScript(() => {
      for (const storage of [sessionStorage, localStorage]) {
        for (const [name, text] of Object.entries(storage)) storage.setItem(name, text.replace('"rows":1', '"rows":7'));
      }
    });
    await page.reload();
    await expectText(page, "answer", tapLine(1));
    assert.equal(await textOf(page, "fault"), "");
  });
});
