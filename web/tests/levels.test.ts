// Colours, locks, weights, buttons, a radius and fairy pieces; packs; and the best solutions.
import assert from "node:assert/strict";
import {
  chooseBrush,
  click,
  command,
  drop,
  expectLink,
  expectText,
  finalAnswer,
  follow,
  paste,
  picture,
  removalLine,
  saved,
  seeded,
  suite,
  tapLine,
  textOf,
  type,
} from "./harness.js";

const random = seeded(11);
const rows = (symbols: string) => picture(3, 4, () => symbols.charAt(random(symbols.length))).split("/");
const weights = () => rows("123456789").map((row) => [...row].map(Number));

const pack = [
  { name: "One", grid: ["XXX"], par: 1 },
  { name: "Two", grid: ["12"], colours: 3, pattern: "X", par: 2 },
  { name: "Three", grid: ["X."], par: null },
];

suite("levels", (test) => {
  test("seeded levels get the command's answers, pasted and by their links", {}, async (page) => {
    await expectText(page, "badge", "Proven minimum");
    const makers: [string, () => object][] = [
      ["taps", () => ({ grid: rows("012012_"), colours: 3 + random(3), goal: rows("012"), wrap: random(2) === 0 })],
      ["taps", () => ({ grid: rows("X."), locked: rows(`X${".".repeat(15)}`), weights: weights(), pattern: "X" })],
      ["taps", () => ({ grid: ["X.X"], buttons: [[0], [], [1, 2], [random(3)]], weights: [1, 2, 3, 4] })],
      ["removals", () => ({ grid: rows("K.#"), radius: 1 + random(20) / 10, weights: weights() })],
      ["removals", () => ({ grid: rows("ASR..."), define: { A: "QN", S: "NN", R: "R2" } })],
    ];
    for (const [puzzle, make] of [...makers, ...makers, ...makers]) {
      const level = JSON.stringify({ name: `Level ${random(1000)}`, ...make() });
      const { output } = command([puzzle], level);
      await follow(page, puzzle === "taps" ? "#taps=." : "#removals=.");
      await expectText(page, "answer", /\b0\b/);
      await paste(page, level);
      await expectText(page, "page-number", `Board 1 of 1: ${JSON.parse(level).name}`);
      await expectText(page, "answer", output);
      const link = await page.evaluate(() => location.hash);
      await follow(page, `#${puzzle}=..`);
      await expectText(page, "answer", /\b0\b/);
      await follow(page, link);
      assert.equal(await finalAnswer(page), output, link);
    }
  });

  test("colours, locks and weights are drawn and played", { hash: "#taps=.../..." }, async (page) => {
    await expectText(page, "answer", tapLine(0));
    await page.selectOption("#colours", "3");
    for (const column of [1, 1, 2, 2]) await click(page, 1, column);
    await page.keyboard.press("ArrowDown");
    for (const key of ["l", "ArrowLeft", "2"]) await page.keyboard.press(key);
    await page.check("#weighted");
    await type(page, "weight", "3");
    await click(page, 1, 1);
    const link = "#taps=220/200&colours=3&locked=.../.X.&weights=3,1,1/1,1,1";
    await expectLink(page, link);
    await expectText(page, "answer", "Least cost: 3");
    await page.selectOption("#colours", "2");
    await page.uncheck("#weighted");
    await expectLink(page, "#taps=XX./X..&locked=.../.X.");
    await page.selectOption("#colours", "3");
    await page.check("#weighted");
    await expectLink(page, link);

    await page.check("#tab-play");
    await expectText(page, "par", "3");
    await click(page, 2, 2);
    await click(page, 1, 1);
    await expectText(page, "game-status", "Solved at a cost of 3: exactly par.");
  });

  test("a hexagonal level with a ? is drawn, linked, played by hints and saved", {
    hash: "#taps=.../.../...",
  }, async (page) => {
    await expectText(page, "answer", tapLine(0));
    await page.selectOption("#pattern", "hex");
    for (const square of [0, 1, 2, 3, 4, 5, 6, 7]) await click(page, 1 + Math.floor(square / 3), 1 + (square % 3));
    await page.selectOption("#goal", "picture");
    await chooseBrush(page, "Any colour");
    await click(page, 1, 1);
    await expectText(page, "caption", /may end in any colour/);
    const link = "#taps=XXX/XXX/XX.&pattern=hex&goal=?../.../...";
    await expectLink(page, link);
    await follow(page, "#taps=.");
    await expectText(page, "answer", tapLine(0));
    await follow(page, `${link}&mode=play`);
    await expectText(page, "par", "1");
    await page.click("#hint");
    await expectText(page, "game-status", /^Tap row 2, column 2/);
    await click(page, 2, 2);
    await expectText(page, "game-status", "Solved in 1 tap: exactly par.");
    await page.click("#pack-panel summary");
    const file = await saved(page, "save-pack");
    const level = { grid: ["XXX", "XXX", "XX."], pattern: "hex", goal: ["?..", "...", "..."], par: 1 };
    assert.deepEqual(JSON.parse(file.toString()), [level]);
    assert.equal(command(["check", "taps", "-"], file).status, 0);
  });

  test("locked pieces stay, or are shown in conflict", { hash: "#removals=KKK." }, async (page) => {
    await expectText(page, "answer", removalLine(1));
    await chooseBrush(page, "Lock");
    for (const column of [2, 4]) await click(page, 1, column);
    await expectLink(page, "#removals=KKK.&locked=.X..");
    await expectText(page, "answer", removalLine(2));
    await click(page, 1, 1);
    await expectText(page, "answer", command(["removals"], '{"grid":["KKK."],"locked":["XX.."]}').output);
    await expectText(page, "explanation", /must both stay/);
    await page.click("#moves summary");
    await expectText(page, "move-list", "a1 b1");
    await chooseBrush(page, "King");
    for (const column of [2, 2]) await click(page, 1, column);
    await expectLink(page, "#removals=KKK.&locked=X...");
  });

  test("buttons stand under the board", { hash: "#taps=XX.&buttons=0/1,2/2/0,1,2/&mode=play" }, async (page) => {
    await expectText(page, "par", "2");
    await page.click("#hint");
    await expectText(page, "game-status", /^Tap button 3/);
    await page.getByRole("button", { name: "3 ●" }).click();
    await page.getByRole("button", { name: "4", exact: true }).click();
    await expectText(page, "game-status", "Solved in 2 taps: exactly par.");
  });

  test("fairy pieces and a radius are set and drawn", { hash: "#removals=.../..K" }, async (page) => {
    await expectText(page, "answer", removalLine(0));
    await type(page, "define", "A = QN");
    await chooseBrush(page, "A, moving as QN");
    await click(page, 1, 1);
    await expectText(page, "answer", removalLine(1));
    await type(page, "define", "");
    await expectText(page, "fault", /stays as it was/);
    await type(page, "radius", "2");
    await expectText(page, "answer", removalLine(0));
    await expectLink(page, "#removals=A../..K&radius=2&define=A:QN");
  });

  test("a pack is checked, played through, corrected and saved", {}, async (page) => {
    await expectText(page, "badge", "Proven minimum");
    await drop(page, { "pack.json": JSON.stringify(pack) });
    await expectText(page, "pars", "1 wrong par");
    await page.check("#tab-play");
    await click(page, 1, 2);
    await page.click("#next-level");
    await expectText(page, "page-number", "Board 2 of 3: Two");
    await page.click("#pars");
    assert.equal(await textOf(page, "wrong-pars"), "2. Two: par 2, minimum 3");
    await page.click("#correct-pars");
    await expectText(page, "pars", "All pars are right");
    const file = await saved(page, "save-pack");
    assert.deepEqual(JSON.parse(file.toString()), [pack[0], { ...pack[1], par: 3 }, pack[2]]);
    assert.equal(command(["check", "taps", "-"], file).status, 0);
    await page.click("#previous-board");
    await expectText(page, "game-status", "Solved in 1 tap: exactly par.");
    const png = await saved(page, "save-picture");
    assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)], ["PNG", 240, 112]);
  });

  test("the best solutions are counted and stepped through", {
    hash: `#removals=${picture(5, 5, () => "Q")}`,
  }, async (page) => {
    await page.click("#moves summary");
    const seen = new Set<string>();
    for (let number = 1; number <= 10; ++number) {
      await expectText(page, "optima", `Best solution ${number} of 10`);
      seen.add(await expectText(page, "move-list", /^(\w\d ?){20}$/));
      await page.click("#next-solution");
    }
    assert.equal(seen.size, 10);
    await follow(page, "#taps=XXX");
    await expectText(page, "optima", "This is the only best solution.");
  });
});
