// Links, pastes and files. The links here are promised to work in every release: add to them, never change them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  click,
  command,
  damaged,
  drop,
  expectLink,
  expectText,
  finalAnswer,
  follow,
  paste,
  picture,
  removalLine,
  root,
  setNumber,
  suite,
  tapLine,
  textOf,
} from "./harness.js";

// Three tiles in a row, each of which flips itself and the next.
const flipRules = "3x1:cc8";

const links: [string, string][] = [
  ["#taps=XX./.X.", damaged],
  ["#taps=...XX", tapLine(1)],
  ["#taps=XX%2E%2FX.%2E", tapLine(1)],
  ["#taps=X#X", tapLine(2)],
  ["#taps=X%23X", tapLine(2)],
  ["#taps=X_X&holes=_", tapLine(2)],
  ["#taps=##.&holes=", tapLine(1)],
  ["#taps=XXX/XXX/XXX&pattern=square", tapLine(1)],
  ["#taps=X.X/.X./X.X&pattern=diagonal", tapLine(1)],
  ["#taps=X../..X&pattern=knight", tapLine(1)],
  ["#taps=XXXX/X.../X...&pattern=lines", tapLine(1)],
  ["#taps=X.X&pattern=.../X.X/...", tapLine(1)],
  [`#taps=X..&pattern=${flipRules},0`, tapLine(3)],
  [`#taps=${flipRules},8`, tapLine(3)],
  ["#taps=XX..X&wrap=1", tapLine(1)],
  ["#taps=XX..X&wrap=true", tapLine(1)],
  ["#taps=XX..X&wrap=0", damaged],
  ["#taps=XXX..&goal=black", tapLine(1)],
  ["#taps=XXX&goal=either", tapLine(0)],
  ["#goal=white&taps=XXX", tapLine(1)],
  ["#taps=.....&goal=XX.XX", tapLine(2)],
  ["#taps=XXX&mode=play", tapLine(1)],
  ["#removals=QQQ/.N.", removalLine(3)],
  ["#removals=R#R", removalLine(0)],
  ["#removals=R%23R", removalLine(0)],
  ["#removals=R#R&wrap=1", removalLine(1)],
  ["#removals=p./.p", removalLine(1)],
  ["#taps=11#2&colours=3", tapLine(3)],
  ["#taps=00/00&colours=3&goal=11/10", tapLine(1)],
  ["#taps=XXX&locked=.X.", damaged],
  ["#taps=XX&weights=5,3", "Least cost: 3"],
  ["#taps=XX.&buttons=0/1//0,1/&weights=1,2,1,4", "Least cost: 3"],
  ["#removals=K.K&radius=2", removalLine(1)],
  ["#removals=A../..K&define=A:QN,S:NN", removalLine(1)],
  ["#removals=KK/K.&weights=7,2/3,1", "Least cost: 5"],
  ...readFileSync(join(root, "web/tests/stored/1.2/links.txt"), "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => line.split(/ (.*)/, 2) as [string, string]),
];

const badLinks: [string, RegExp][] = [
  ["#anything", /expected #taps= or #removals=/],
  ["#taps=", /^link:/],
  ["#taps=XX/X", /^link:1:\d+: /],
  ["#taps=%E0%A4%A", /^link:1:\d+: /],
  ["#taps=X&sides=6", /found 'sides'/],
  ["#taps=X&colours=11", /^link: .*colours/],
  ["#taps=XX&weights=1", /^link: .*weights/],
  ["#taps=XX&weights=1,", /^link: .*a number/],
  ["#removals=A&define=A:pR", /^link: /],
  ["#taps=X&taps=XX", /twice/],
  ["#removals=Q&pattern=plus", /found 'pattern'/],
  ["#taps=X&wrap=maybe", /found 'wrap=maybe'/],
  ["#taps=X&goal=XX", /a goal of 1x2/],
  ["#taps=X&goal=purple", /^goal in the link:/],
  ["#taps=X&pattern=<img src=x>", /found the pattern '<img src=x>'/],
  ["#taps=X&<img>=1", /found '<img>'/],
  [`#taps=${"X".repeat(257)}`, /at most 256 a side/],
  ["#taps=P4%0A65536 65536%0A", /^link:/],
  ["#taps=99999x99999:f,f", /^link:/],
  ["#removals=4096/4096/4096", /^link:/],
];

suite("reading", (test) => {
  test("every kind of link opens", { hash: "#removals=QQQ/.N." }, async (page) => {
    await expectText(page, "answer", removalLine(3));
    for (const [link, line] of links) {
      await follow(page, link);
      assert.equal(await finalAnswer(page), line, link);
    }
  });

  test("a bad link gets a message and no answer", { hash: "#taps=<b>" }, async (page) => {
    await expectText(page, "fault", /^link:1:\d+: /);
    for (const [link, message] of badLinks) {
      await follow(page, "#taps=X");
      await expectText(page, "answer", tapLine(1));
      await follow(page, link);
      await expectText(page, "fault", message);
      assert.equal(await textOf(page, "answer"), "", link);
      assert.equal(await page.locator("main img").count(), 0);
    }
    await click(page, 1, 1);
    await expectText(page, "answer", tapLine(0));
    assert.ok(await page.isHidden("#fault"));
  });

  test("a copied link opens the same board", { permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
    await follow(page, "#removals=R#R.");
    await expectText(page, "answer", removalLine(0));
    await page.click("#share");
    await expectText(page, "share-label", "Copied");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(new URL(link).hash, "#removals=R%23R%2E");
    await page.goto("about:blank");
    await page.goto(link);
    await expectText(page, "answer", removalLine(0));
    assert.equal(await page.inputValue("#columns"), "4");
  });

  test("a paste is read in the command's forms", {}, async (page) => {
    await expectText(page, "badge", "Proven minimum");
    await paste(page, "<img src=x> level\r\n1\t1\t0\r\n1\t0\t0\r\n");
    await expectLink(page, "#taps=XX./X..");
    assert.equal(await textOf(page, "page-number"), "Board 1 of 1: <img src=x> level");
    await paste(page, `${flipRules},8`);
    await expectLink(page, "#taps=X..&buttons=0,1/1,2/2/");
    await click(page, 1, 2);
    await expectText(page, "answer", tapLine(1));
    await setNumber(page, "columns", 4);
    await expectLink(page, "#taps=XX..");
    await setNumber(page, "columns", 3);
    await expectLink(page, "#taps=XX.&buttons=0,1/1,2/2/");

    await page.check("#tab-removals");
    const position = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1";
    await page.click("#text-panel summary");
    await page.focus("#text");
    await page.keyboard.press("ControlOrMeta+A");
    await paste(page, position);
    await expectLink(page, "#removals=RNBQKBNR/pppppppp/......../......../....P.../......../PPPP.PPP/RNBQKBNR");
    await expectText(page, "answer", command(["removals"], position).output);
    await page.fill("#text", "101\n010");
    await page.selectOption("#piece", "K");
    await page.getByRole("button", { name: "Read", exact: true }).click();
    await expectLink(page, "#removals=K.K/.K.");
  });

  test("a bad paste gets the command's message and leaves the board", { hash: "#taps=...XX" }, async (page) => {
    await expectText(page, "answer", tapLine(1));
    for (const text of ["2 2\nX.\nX?\n", "XX.\n.X\n", "#O\nO#\n", "2 2\nX.\n<img src=x>\n", "70000 70000\nX\n"]) {
      await page.focus("#board");
      await paste(page, text);
      const message = command(["taps"], text).message.replace(/^.*<stdin>/s, "paste");
      const controls: Record<string, string> = { lit: "Black is", holes: "A hole is", size: "The size is" };
      await expectText(
        page,
        "fault",
        message.replace(/--(\w+)/g, (_, key) => `“${controls[key]}”`),
      );
    }
    await page.focus("#board");
    await paste(
      page,
      picture(300, 2, () => "X"),
    );
    await expectText(page, "fault", /found a board of 300x2, expected at most 256 a side/);
    await page.setInputFiles("#file", { name: "big.txt", mimeType: "text/plain", buffer: Buffer.alloc(17 << 20, "X") });
    await expectText(page, "fault", /^big.txt: found more than 16 MB/);
    assert.equal(await page.locator("main img").count(), 0);
    assert.equal(await textOf(page, "answer"), tapLine(1));
  });

  test("a paste opens where it belongs, and nothing in it is passed over", { hash: "#taps=X" }, async (page) => {
    await expectText(page, "answer", tapLine(1));
    await paste(page, "QQ\nRN\n");
    await expectLink(page, "#removals=QQ/RN");
    await paste(page, "1 2\nXX\n\n0 0\n1 1\nX\n");
    await expectLink(page, "#taps=XX");
    await expectText(page, "note", /0 0/);
    await paste(page, "https://example.org/fewest/#removals=R%23R&wrap=1");
    await expectLink(page, "#removals=R%23R&wrap=1");
    await drop(page, { "one.txt": "KK\n", "two.txt": "NN\n\nQQQ\n" });
    await expectText(page, "page-number", "Board 1 of 3");
    await paste(page, "KKK\nK?K\n");
    await expectText(page, "fault", /^paste:2:2: /);
    assert.equal(await page.evaluate(() => getSelection()?.toString()), "?");
    assert.equal(await textOf(page, "page-number"), "Board 1 of 3");
    await paste(page, "KKK\nKRK\n");
    await expectLink(page, "#removals=KKK/KRK&wrap=1");
  });

  test("a dropped file is read as bytes, board by board", {}, async (page) => {
    await expectText(page, "badge", "Proven minimum");
    await drop(page, { "wide.txt": Buffer.from("\ufeff■■□\r\n■□□\r\n", "utf16le") });
    await expectLink(page, "#taps=XX./X..");
    await drop(page, { "tiles.pbm": Buffer.from("P4\n3 2\n\xa0\xc0", "latin1") });
    await expectLink(page, "#taps=X.X/XX.");

    const file = readFileSync(join(root, "examples/billboard.txt"));
    const lines = command(["taps"], file).output.split("\n");
    await drop(page, { "billboard.txt": file });
    for (const [index, line] of lines.entries()) {
      if (index > 0) await page.click("#next-board");
      await expectText(page, "page-number", `Board ${index + 1} of ${lines.length}`);
      await expectText(page, "answer", line);
    }
    await drop(page, { "cut.txt": Buffer.from("1 3\nXXX\n\n2 2\nX.\n") });
    await expectText(page, "fault", /^cut.txt:\d+:\d+: /);
    await expectLink(page, "#taps=XXX");
    await drop(page, { "many.txt": Buffer.from("1 1\nX\n\n".repeat(10_001)) });
    await expectText(page, "fault", /only the first 10000 of these boards/);
  });
});
