// Only an edit or Undo changes what the user has made: not the history, a reload, another browser tab or a new release.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import {
  chooseBrush,
  click,
  drop,
  expectLink,
  expectText,
  follow,
  phone,
  removalLine,
  root,
  saved,
  seeded,
  spot,
  suite,
  tapLine,
  textOf,
  type,
} from "./harness.js";

interface Stored {
  sheets: object[];
  desks: { id: string; now: { sheets: number[] }; past: unknown[] }[];
}

/** The boards, packs and games on every desk, as the store has just saved them. */
async function desksOf(page: Page): Promise<Record<string, string>> {
  const text = await page.evaluate(() => {
    document.dispatchEvent(new Event("visibilitychange"));
    return sessionStorage.getItem("fewest-work-2") ?? "";
  });
  const { sheets, desks }: Stored = JSON.parse(text);
  const contents = (at: number) => Object.entries({ ...sheets[at], source: 0 }).sort();
  return Object.fromEntries(
    desks.map(({ id, now, past }) => [id, JSON.stringify([now.sheets.map(contents), past.length])]),
  );
}

const press = (page: Page, id: string) => page.evaluate((name) => document.getElementById(name)?.click(), id);

/** It stays among the page's own entries. */
const travel = (page: Page, steps: number) =>
  page.evaluate(async (by) => {
    const { navigation } = window as unknown as { navigation: { canGoBack: boolean; canGoForward: boolean } };
    if (!(by < 0 ? navigation.canGoBack : navigation.canGoForward)) return;
    history.go(by);
    await new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
  }, steps);

async function play(page: Page, ...columns: number[]): Promise<void> {
  const before = Number(await textOf(page, "moves-made"));
  for (const column of columns) await click(page, 1, column);
  await expectText(page, "moves-made", String(before + columns.length));
}

suite("history", (test) => {
  test("a seeded walk changes boards, packs and games only by edits", { hash: "#taps=X.X/.X./X.X" }, async (page) => {
    const random = seeded(24);
    const anyOf = <Item>(items: Item[]) => items[random(items.length)] as Item;
    const draw = async () => {
      await click(page, 1, 1 + random(2));
      // A move waits for its position.
      await page.waitForTimeout(40);
    };
    const edits = [
      draw,
      draw,
      () => press(page, anyOf(["wrap", "add-level", "remove-level", "correct-pars", "fill", "undo", "redo"])),
    ];
    const visits = [
      () => press(page, anyOf(["tab-taps", "tab-play", "tab-removals"])),
      () => press(page, anyOf(["next-board", "previous-board"])),
      () => page.selectOption("#examples", { index: 1 + random(3) }),
      async () => {
        const name = `Pack ${random(1e6)}`;
        await drop(page, { "pack.json": JSON.stringify([{ name, grid: ["XX."], par: 9 }, { grid: ["X.X"] }]) });
        await expectText(page, "page-number", `Board 1 of 2: ${name}`);
      },
      ...[-1, -1, -1, 1, 1].map((steps) => () => travel(page, steps)),
    ];
    await expectText(page, "badge", /Proven/);
    let changes = 0;
    for (let step = 1, before = await desksOf(page); step <= 120; ++step) {
      const isEdit = step % 30 !== 0 && random(5) < 2;
      if (step % 30 === 0) await page.reload().then(() => expectText(page, "answer", /./));
      else await anyOf<() => Promise<unknown>>(isEdit ? edits : visits)();
      const after = await desksOf(page);
      const changed = Object.keys(before).filter((id) => after[id] !== before[id]).length;
      assert.ok(changed <= Number(isEdit), `step ${step} changed ${changed} desks`);
      changes += changed;
      before = after;
    }
    assert.ok(changes >= 20);
  });

  test("Back keeps a game, its goal, and what it leaves behind", { hash: "#taps=X...X" }, async (page) => {
    await expectText(page, "badge", /Proven/);
    await page.check("#tab-play");
    await page.selectOption("#goal", "black");
    await play(page, 1, 2, 4);
    await page.goBack();
    await page.check("#tab-play");
    await expectText(page, "moves-made", "3");
    await expectLink(page, "#taps=X...X&goal=black&mode=play");

    await drop(page, { "mine.json": '[{"grid":["XXX"],"par":5},{"grid":["X"]}]' });
    await expectText(page, "pars", "1 wrong par");
    await press(page, "correct-pars");
    await play(page, 2);
    await page.goBack();
    await expectText(page, "moves-made", "3");
    await page.check("#tab-taps");
    await page.check("#tab-play");
    await page.selectOption("#earlier", { index: 1 });
    await expectText(page, "game-status", "Solved in 1 tap: exactly par.");
    await expectText(page, "pars", "All pars are right");
  });

  test("Undo restores a game after Restart or a rule, and skips empty steps", {
    hash: "#taps=X...X&mode=play",
  }, async (page) => {
    await expectText(page, "badge", /Proven/);
    await page.selectOption("#examples", "A heart");
    await play(page, 1, 2);
    await page.click("#restart");
    await page.click("#undo");
    await expectText(page, "moves-made", "2");
    await page.check("#wrap");
    await expectText(page, "note", /ends the game/);
    await page.click("#undo");
    await expectText(page, "moves-made", "2");

    await follow(page, "#taps=X.");
    await expectText(page, "answer", /Damaged/);
    for (const id of ["clear", "clear"]) await page.click(`#${id}`);
    await chooseBrush(page, "Lock");
    for (const id of ["clear", "undo"]) await page.click(`#${id}`);
    await expectLink(page, "#taps=X.");
    await page.click("#undo");
    await expectLink(page, "#taps=.X..X./XXXXXX/XXXXXX/.XXXX./..XX../......");
    await page.click("#redo");
    await expectLink(page, "#taps=X.");
  });

  test("cut-off pieces outlast Clear, and Ctrl-Z in a field undoes its change", {
    hash: "#removals=K#/../.Q",
  }, async (page) => {
    await expectText(page, "answer", removalLine(0));
    await type(page, "rows", "1");
    await chooseBrush(page, "Wall");
    await page.click("#clear");
    await type(page, "rows", "3");
    await expectLink(page, "#removals=K./../.Q");
    await page.keyboard.press("ControlOrMeta+Z");
    await expectLink(page, "#removals=K.");
    assert.equal(await page.inputValue("#rows"), "1");
  });

  test("an older browser tab keeps a newer one's drawing", { hash: "#taps=..." }, async (page) => {
    const visit = async () => {
      const other = await page.context().newPage();
      await other.goto(page.url().replace(/#.*/, ""));
      await expectText(other, "badge", /Proven/);
      return other;
    };
    await expectText(page, "answer", tapLine(0));
    await desksOf(page);
    const newer = await visit();
    await click(newer, 1, 1);
    await desksOf(newer);
    await newer.close();
    for (const tab of ["removals", "taps"]) await page.check(`#tab-${tab}`);
    await desksOf(page);
    await expectLink(page, "#taps=...");
    await expectLink(await visit(), "#taps=X..");

    await click(page, 1, 3);
    await desksOf(page);
    const latest = await visit();
    await expectLink(latest, "#taps=..X");
    await latest.selectOption("#earlier", { index: 1 });
    await expectLink(latest, "#taps=X..");
  });

  test("what each release stored opens whole", {}, async (page) => {
    const home = page.url().replace(/#.*/, "");
    await expectText(page, "badge", /Proven/);
    const openFrom = async (release: string, key: string, locks: (rows: string) => string) => {
      const stored = readFileSync(join(root, `web/tests/stored/${release}/${key}.txt`), "utf8");
      // A file of the same host shares the storage, and saves nothing in it.
      await page.goto(`${home}icon.svg`);
      await page.evaluate(
        ([name = "", text = ""]) => {
          for (const storage of [localStorage, sessionStorage]) storage.clear();
          localStorage.setItem(name, text);
        },
        [key, stored],
      );
      await page.goto(home);
      await expectText(page, "page-number", "Board 2 of 2: Two");
      await expectText(page, "moves-made", "1");
      await page.click("#pars");
      const pack = JSON.parse((await saved(page, "save-pack")).toString());
      await page.check("#tab-removals");
      await expectLink(page, `#removals=KQ${locks("X.")}`);
      await page.click("#undo");
      await expectLink(page, `#removals=KQ/.N${locks("X./..")}`);
      return pack;
    };
    const [first] = await openFrom("1.1", "fewest-work-1", () => "");
    assert.deepEqual(first, { name: "One", grid: ["XXX"], par: 1 });
    const { levels } = await openFrom("1.2", "fewest-work-2", (rows) => `&locked=${rows}`);
    assert.deepEqual(levels[0], { id: 1, name: "One", grid: ["111"], par: 1 });
  });

  test("a drag outside the board paints nothing", { hash: "#taps=.../..." }, async (page) => {
    await expectText(page, "answer", tapLine(0));
    await page.mouse.move(...(await spot(page, 1, 1)));
    await page.mouse.down();
    for (const column of [1, 2, 3]) await page.mouse.move(...(await spot(page, 0, column)));
    await page.mouse.up();
    await expectLink(page, "#taps=X../...");
  });

  test("a damaged link in a game is explained, and the game goes on", { hash: "#taps=XX.&mode=play" }, async (page) => {
    await expectText(page, "par", "1");
    await follow(page, "#taps=XX/X&mode=play");
    await expectText(page, "game-status", /^The link could not be opened/);
    await click(page, 1, 1);
    await expectText(page, "par", "1");
    await play(page, 1);
  });

  test("a phone shows a new level, its refusal, and what buttons turn", {
    ...phone,
    hash: "#taps=XX.&buttons=0/1,2/&mode=play",
  }, async (page) => {
    const isInView = async (id: string) => {
      const { y = -1, height = 0 } = (await page.locator(`#${id}`).boundingBox()) ?? {};
      return y >= -1 && y + height <= phone.viewport.height;
    };
    await expectText(page, "badge", /Proven/);
    assert.equal(await page.locator("#buttons canvas:visible").count(), 2);
    await type(page, "wanted-par", "9");
    await expectText(page, "game-status", /^No level/);
    assert.ok(await isInView("game-status"));
    await type(page, "wanted-par", "2");
    await expectText(page, "par", "2");
    assert.ok(await isInView("squares"));
  });
});
