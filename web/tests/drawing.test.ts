// Drawing by mouse, finger and keyboard, and what the board shows.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import {
  click,
  command,
  expectLink,
  expectText,
  follow,
  hardBoard,
  phone,
  picture,
  removalLine,
  setNumber,
  spot,
  suite,
  tapLine,
  textOf,
} from "./harness.js";

/** Waits until the middle of a square has the colour of this name in the theme. */
async function expectColour(page: Page, row: number, column: number, name: string): Promise<void> {
  const [x, y] = await spot(page, row, column);
  await page.waitForFunction(
    (at) => {
      const canvas = document.getElementById("canvas") as HTMLCanvasElement;
      const box = canvas.getBoundingClientRect();
      const scale = devicePixelRatio;
      const pixel = canvas.getContext("2d")?.getImageData((at.x - box.x) * scale, (at.y - box.y) * scale, 1, 1).data;
      const hex = [...(pixel ?? [])].map((channel) => channel.toString(16).padStart(2, "0")).join("");
      return `#${hex}` === `${getComputedStyle(canvas).getPropertyValue(`--${at.name}`)}ff`;
    },
    { x, y, name },
  );
}

suite("drawing", (test) => {
  test("the page opens on a solved example", {}, async (page) => {
    await expectText(page, "answer", command(["taps"], ".X..X./XXXXXX/XXXXXX/.XXXX./..XX../......").output);
    assert.equal(await textOf(page, "badge"), "Proven minimum");
    await page.getByRole("radio", { name: "Removals" }).check();
    await expectText(page, "answer", /^Minimum Number of Pieces to be removed: \d+$/);
  });

  test("a mouse draws, and the answer is marked on the board", { colorScheme: "dark" }, async (page) => {
    await expectText(page, "badge", "Proven minimum");
    await setNumber(page, "rows", 1);
    await setNumber(page, "columns", 5);
    await page.click("#clear");
    await expectText(page, "answer", tapLine(0));
    await click(page, 1, 4);
    await click(page, 1, 5);
    await expectText(page, "answer", tapLine(1));
    await expectColour(page, 1, 5, "tap");
    await expectColour(page, 1, 4, "black-tile");
    await expectColour(page, 1, 1, "white-tile");
    await click(page, 1, 4);
    await expectText(page, "answer", "Damaged billboard.");
    await expectColour(page, 1, 5, "witness");
    await expectLink(page, "#taps=....X");
  });

  test("a quick stroke skips no square and is undone as one", { hash: "#taps=....../......" }, async (page) => {
    await expectText(page, "answer", tapLine(0));
    await page.mouse.move(...(await spot(page, 2, 1)));
    await page.mouse.down();
    await page.mouse.move(...(await spot(page, 2, 5)));
    await page.mouse.up();
    await expectLink(page, "#taps=....../XXXXX.");
    await page.keyboard.press("Control+z");
    await expectLink(page, "#taps=....../......");
  });

  test("the keyboard draws, and each square is put in words", { hash: "#removals=.../..." }, async (page) => {
    await expectText(page, "answer", removalLine(0));
    await page.getByRole("application", { name: "Board, 2 high and 3 wide" }).focus();
    for (const key of ["r", "ArrowRight", "#", "End", "Space", "ArrowDown", "p"]) await page.keyboard.press(key);
    await expectLink(page, "#removals=R%23Q/..p");
    await expectText(page, "answer", removalLine(1));
    await expectText(page, "caption", /^c1: pawn going down.* Attacks nothing. Attacked by c2.$/);
    await page.keyboard.press("Delete");
    await expectText(page, "answer", removalLine(0));
  });

  test("the piece under the pointer shows its attacks, with blocking", { hash: "#removals=RNB/K.." }, async (page) => {
    await expectText(page, "badge", "Proven minimum");
    await page.getByRole("radio", { name: "Look at attacks" }).check();
    await click(page, 1, 1);
    await expectText(page, "caption", /^a2: rook.* Attacks b2 a1. Attacked by a1.$/);
    assert.equal(await page.evaluate(() => location.hash), "#removals=RNB/K..");
  });

  test("the controls set every rule", { hash: "#taps=XXX/XXX/XXX" }, async (page) => {
    await expectText(page, "answer", tapLine(5));
    await page.selectOption("#pattern", "square");
    await expectText(page, "answer", tapLine(1));
    await page.check("#wrap");
    await page.getByRole("radio", { name: "Hole" }).check();
    await click(page, 1, 1);
    await page.selectOption("#goal", "picture");
    assert.ok(await page.getByRole("radio", { name: "Goal" }).isChecked());
    await expectColour(page, 1, 1, "hole");
    await click(page, 3, 3);
    await expectLink(page, "#taps=%23XX/XXX/XXX&pattern=square&wrap=1&goal=.../.../..X");
    await expectText(page, "answer", "Damaged billboard.");
    await page.selectOption("#pattern", "own");
    await page.fill("#own-pattern", "X");
    await page.keyboard.press("Enter");
    await expectText(page, "answer", tapLine(7));
  });

  test("a finger draws on a phone, and scrolls a zoomed board", { ...phone, hash: "#taps=....." }, async (page) => {
    await expectText(page, "answer", tapLine(0));
    await page.touchscreen.tap(...(await spot(page, 1, 1)));
    await page.touchscreen.tap(...(await spot(page, 1, 2)));
    await expectText(page, "answer", tapLine(1));

    await follow(page, `#taps=${picture(30, 30, () => ".")}`);
    await expectText(page, "answer", tapLine(0));
    for (let step = 0; step < 2; ++step) await page.tap("#zoom-in");
    const touch = await page.context().newCDPSession(page);
    const [x, y] = await spot(page, 15, 15);
    for (const [step, type] of (["touchStart", "touchMove", "touchMove", "touchMove"] as const).entries()) {
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + 20 * step, y }] });
    }
    // A finger that rests before it lifts leaves the board at rest too.
    await page.waitForTimeout(300);
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    assert.ok((await spot(page, 15, 15))[0] > x + 20);
    await page.touchscreen.tap(...(await spot(page, 15, 14)));
    await expectLink(
      page,
      `#taps=${picture(14, 30, () => ".")}/${".".repeat(13)}X${".".repeat(16)}/${picture(15, 30, () => ".")}`,
    );
  });

  test("pinching and scrolling draw nothing", { ...phone, hash: "#taps=..../..../..../...." }, async (page) => {
    await expectText(page, "answer", tapLine(0));
    const touch = await page.context().newCDPSession(page);
    const [x, y] = await spot(page, 3, 2);
    const scroll = (step: number) => [{ x, y: y - 15 * step }];
    const pinch = (step: number) => [
      { x, y, id: 0 },
      { x: x + 40 + 15 * step, y, id: 1 },
    ];
    for (const fingers of [scroll, pinch]) {
      await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(0) });
      for (const step of [1, 2, 3, 0]) {
        await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(step) });
      }
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    assert.ok(await page.isDisabled("#undo"));
  });

  test("a first touch of a piece shows its attacks", { ...phone, hash: "#removals=RN./..." }, async (page) => {
    await expectText(page, "answer", removalLine(1));
    await page.touchscreen.tap(...(await spot(page, 1, 1)));
    await expectText(page, "caption", /^a2: rook.* Attacks b2/);
    assert.ok(await page.isDisabled("#undo"));
    await page.touchscreen.tap(...(await spot(page, 1, 1)));
    await expectLink(page, "#removals=QN./...");
  });

  test("a game fits a phone's screen", {
    ...phone,
    hash: `#taps=${picture(5, 5, () => "X")}&mode=play`,
  }, async (page) => {
    await expectText(page, "par", "15");
    for (const id of ["moves-made", "game-status", "hint", "squares"]) {
      const box = await page.locator(`#${id}`).boundingBox();
      assert.ok(box && box.y + box.height <= phone.viewport.height, id);
    }
  });

  test("no field moves when the answer changes", { hash: "#taps=XX" }, async (page) => {
    const places = async () => [await page.locator("#rows").boundingBox(), await page.locator("#board").boundingBox()];
    await expectText(page, "optima", /^Best solution 1 of 2/);
    const before = await places();
    for (const [link, id, text] of [
      ["#taps=....X", "figure", "No solution"],
      ["#taps=.....", "figure", "0"],
      [`#taps=${hardBoard}`, "badge", "Searching"],
      ["#taps=?", "badge", "No answer"],
    ] as const) {
      await follow(page, link);
      await expectText(page, id, text);
      assert.deepEqual(await places(), before, text);
    }
  });

  test("each tab fits a phone and names its controls", phone, async (page) => {
    await expectText(page, "badge", "Proven minimum");
    await page.click("#text-panel summary");
    await page.click("#pack-panel summary");
    for (const tab of ["taps", "removals", "play"]) {
      await page.check(`#tab-${tab}`);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
      const outline = await page.locator("body").ariaSnapshot();
      assert.doesNotMatch(outline, /- (button|radio|checkbox|combobox|textbox|spinbutton|application)(?! ")\b/);
    }
  });
});
