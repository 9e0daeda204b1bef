// Answers against the command's, long searches, and play.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import {
  click,
  command,
  expectText,
  follow,
  hardBoard,
  picture,
  seeded,
  setNumber,
  suite,
  tapLine,
  textOf,
} from "./harness.js";

const random = seeded(2007);
const pick = (choices: string | string[]) => choices[random(choices.length)] ?? "";

/** A board that can be solved, as few random ones can where there is a search to test. */
function scrambled(rows: number, columns: number): string {
  const taps = Array.from({ length: rows }, () => Array.from({ length: columns }, () => random(2)));
  const at = (row: number, column: number) => taps[row]?.[column] ?? 0;
  const isBlack = (row: number, column: number) =>
    at(row, column) ^ at(row - 1, column) ^ at(row + 1, column) ^ at(row, column - 1) ^ at(row, column + 1);
  return taps.map((line, row) => line.map((_, column) => (isBlack(row, column) ? "X" : ".")).join("")).join("/");
}

/** Has the command replay the taps that the page lists. */
async function expectValidList(page: Page, board: string, rules: string[], count: number) {
  const cells = board.split("/").map((row) => [...row].fill("."));
  for (const [, row, column] of (await textOf(page, "move-list")).matchAll(/\((\d+),(\d+)\)/g)) {
    cells[Number(row) - 1]?.splice(Number(column) - 1, 1, "X");
  }
  const solution = cells.map((row) => row.join(""));
  const claim = {
    board: 1,
    rows: cells.length,
    columns: cells[0]?.length,
    status: "stopped",
    count,
    lower_bound: 0,
    solution,
  };
  const folder = mkdtempSync(join(tmpdir(), "fewest-"));
  try {
    writeFileSync(join(folder, "answer.json"), `${JSON.stringify(claim)}\n`);
    const { status, output, message } = command(["check", "taps", ...rules, "-", join(folder, "answer.json")], board);
    assert.equal(status, 0, output + message);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function boundsShown(page: Page): Promise<{ lower: number; upper: number }> {
  const line = await expectText(page, "answer", /between \d+ and \d+/);
  const [lower = 0, upper = 0] = (line.match(/\d+/g) ?? []).map(Number);
  return { lower, upper };
}

async function stopAndCheck(page: Page): Promise<{ before: number; after: number }> {
  await expectText(page, "badge", "Searching");
  await page.click("#moves summary");
  const before = await boundsShown(page);
  await page.getByRole("button", { name: "Stop" }).click();
  await expectText(page, "badge", "Not proven");
  assert.equal(await page.evaluate(() => document.activeElement?.id), "again");
  const { lower, upper } = await boundsShown(page);
  assert.ok(lower < upper);
  assert.equal(await textOf(page, "figure"), `${lower}–${upper}`);
  await expectValidList(page, hardBoard, [], upper);
  return { before: before.upper, after: upper };
}

async function followHint(page: Page, left: number): Promise<void> {
  await page.click("#hint");
  const hint = await expectText(page, "game-status", new RegExp(`^Tap row .* is ${left} taps? away`));
  const [row = 0, column = 0] = (hint.match(/\d+/g) ?? []).map(Number);
  await click(page, row, column);
}

suite("solving", (test) => {
  test("seeded boards of taps get the command's answers", {}, async (page) => {
    await page.click("#moves summary");
    for (let round = 0; round < 60; ++round) {
      const isPlain = round % 2 === 0;
      const symbols = isPlain ? "X." : pick(["X.", "XXX...#"]);
      const board = picture(1 + random(isPlain ? 20 : 6), 1 + random(isPlain ? 20 : 6), () => pick(symbols));
      const pattern = isPlain ? "plus" : pick(["plus", "diagonal", "square", "knight", "lines", "XX./.X./..X"]);
      const goal = isPlain ? "white" : pick(["white", "black", "either"]);
      const wrap = isPlain ? 0 : random(2);
      const rules = ["--holes", "#", "--pattern", pattern, "--goal", goal, ...(wrap ? ["--wrap"] : [])];
      const link = `#taps=${board}&pattern=${pattern}&goal=${goal}&wrap=${wrap}`;
      await follow(page, link);
      const line = await expectText(page, "answer", /^You have to tap \d|^Damaged/);
      assert.equal(line, command(["taps", ...rules], board).output, link);
      const count = line.match(/\d+/);
      if (count) await expectValidList(page, board, rules, Number(count[0]));
    }
  });

  test("seeded boards of pieces get the command's answers", {}, async (page) => {
    for (let round = 0; round < 50; ++round) {
      const symbols = pick(["KQRBN.....", "KQRBNPp#.......", "KKK.", "NN.", "RR#.", "QQ.", "BR."]);
      const board = picture(1 + random(9), 1 + random(9), () => pick(symbols));
      const wrap = Number(round % 4 === 0);
      await follow(page, `#removals=${board}&wrap=${wrap}`);
      const line = await expectText(page, "answer", /removed: \d/);
      assert.equal(line, command(["removals", ...(wrap ? ["--wrap"] : [])], board).output, board);
    }
  });

  test("boards with many solutions get the command's minimum", {}, async (page) => {
    const sides = [4, 5, 9, 11, 16, 19, 23, 30, 35, 39, 47, 65];
    for (const board of [...sides.map((side) => scrambled(side, side)), picture(61, 61, () => "X")]) {
      await follow(page, `#taps=${board}`);
      assert.equal(await expectText(page, "answer", /tap \d/), command(["taps"], board).output, board);
    }
  });

  test("a long search stops with its best answer, in the same worker", {
    hash: `#taps=${hardBoard}`,
  }, async (page) => {
    await expectText(page, "badge", "Searching");
    const workers = page.workers();
    assert.ok(workers.length > 0);
    const { before, after } = await stopAndCheck(page);
    assert.ok(after <= before);
    assert.ok(workers.every((worker) => page.workers().includes(worker)));
    await page.click("#again");
    await expectText(page, "badge", "Searching");
    await page.click("#clear");
    await expectText(page, "answer", tapLine(0));
  });

  const headers = { "Content-Security-Policy": "connect-src 'self'" };
  test("a host that forbids blob: URLs can still stop and edit", {
    headers,
    hash: `#taps=${hardBoard}`,
  }, async (page) => {
    await stopAndCheck(page);
    await page.click("#again");
    await expectText(page, "badge", "Searching");
    await page.click("#clear");
    await expectText(page, "answer", tapLine(0));
  });

  test("hints win a new level in exactly par", { hash: `#taps=${picture(5, 5, () => ".")}` }, async (page) => {
    await expectText(page, "answer", tapLine(0));
    await page.check("#tab-play");
    await expectText(page, "game-status", /at its goal/);
    await setNumber(page, "wanted-par", 9);
    await page.getByRole("button", { name: "New level" }).click();
    await expectText(page, "par", "9");
    for (let left = 9; left > 0; --left) await followHint(page, left);
    await expectText(page, "game-status", "Solved in 9 taps: exactly par.");
    await setNumber(page, "wanted-par", 26);
    await page.getByRole("button", { name: "New level" }).click();
    await expectText(page, "game-status", /^No level of this size .* par of 26/);
  });

  test("a hint starts from the present position", { hash: "#taps=XX./X../...&mode=play" }, async (page) => {
    await expectText(page, "par", "1");
    await click(page, 3, 3);
    await click(page, 2, 2);
    await expectText(page, "moves-made", "2");
    await page.click("#undo");
    await expectText(page, "moves-made", "1");
    await followHint(page, 2);
    await followHint(page, 1);
    await expectText(page, "game-status", "Solved in 3 taps, 2 over par.");
    await page.click("#restart");
    await expectText(page, "moves-made", "0");
    await follow(page, "#taps=....X&mode=play");
    await expectText(page, "game-status", /cannot be solved/);
    assert.ok(await page.isDisabled("#hint"));
  });

  test("no proof, no par and no hint", { hash: `#taps=${hardBoard}&mode=play` }, async (page) => {
    await expectText(page, "par", /^\d+–\d+$/);
    await page.click("#game-stop");
    await page.click("#hint");
    await expectText(page, "game-status", /^Looking for a best solution: \d+–\d+ to go/);
    await page.click("#game-stop");
    await expectText(page, "game-status", /There is no hint/);
    assert.match(await textOf(page, "par"), /^\d+–\d+$/);
  });
});
