// A pack is edited, not rebuilt, and only the library says what a text is.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import {
  click,
  command,
  drop,
  expectLink,
  expectText,
  paste,
  removalLine,
  saved,
  suite,
  tapLine,
  textOf,
  type,
} from "./harness.js";

async function open(page: Page, text: string, name = "pack.json"): Promise<void> {
  await expectText(page, "badge", /Proven|No answer/);
  await page.evaluate(() => {
    for (const panel of document.querySelectorAll("details.card")) panel.setAttribute("open", "");
  });
  const entries = await page.evaluate(() => history.length);
  await drop(page, { [name]: text });
  await page.waitForFunction((before) => history.length > before, entries);
  await page.evaluate(() => scrollTo(0, 0));
}

const savedText = async (page: Page) => (await saved(page, "save-pack")).toString();

async function draw(page: Page, row: number, column: number): Promise<void> {
  await page.locator("#squares").scrollIntoViewIfNeeded();
  await click(page, row, column);
}

const spring =
  '\ufeff{"title":"Früh 🌱","author":"A. Maker","levels":[{"id":"s-01","grid":["010","111","010"],"par":2,"hint":"Try the middle"}]}';

suite("packs", (test) => {
  test("a corrected par is all that changes, also after a reload", {}, async (page) => {
    await open(page, spring, "spring.json");
    await expectText(page, "pars", "1 wrong par");
    await page.click("#correct-pars");
    await page.reload();
    await expectText(page, "pars", "All pars are right");
    await page.click("#pars");
    const [file] = await Promise.all([page.waitForEvent("download"), page.click("#save-pack")]);
    assert.equal(file.suggestedFilename(), "spring.json");
    const corrected = spring.replace('"par":2', '"par":1');
    assert.equal(await savedText(page), corrected);

    await page.click("#add-level");
    await draw(page, 1, 1);
    const added = `{"grid":["110","111","010"],"par":${command(["taps"], "110/111/010").output.replace(/\D/g, "")}}`;
    assert.equal(await savedText(page), corrected.replace("}]}", `},${added}]}`));
  });

  test("an edit keeps the file's own keys, symbols, lines and nesting", {}, async (page) => {
    await page.click("#text-panel summary");
    await page.fill("#keys-of-pack", "grid=cells,par=moves");
    const lines = ['{"Cells": [[0, 0], [0, 0]], "id": 1}\n', '{"cells": "■□/□□"}\n', '{"cells": ["..", ".X"]}\n'];
    await open(page, lines.join(""), "pack.jsonl");
    await draw(page, 1, 2);
    await type(page, "rows", "3");
    await type(page, "level-par", "4");
    await page.click("#next-board");
    await draw(page, 2, 2);
    await page.click("#next-board");
    await page.click("#remove-level");
    assert.equal(
      await savedText(page),
      '{"Cells": [[0, 1], [0, 0], [0, 0]], "id": 1, "moves": 4}\n{"cells": "■□/□■"}\n',
    );

    await page.fill("#keys-of-pack", "");
    const world = (levels: string) => `{"wrap": true, "worlds": [{"levels": [ // easy\n${levels}\n]}]}`;
    const black = (list: string) => `  {"rows": 1, "columns": 3, "black": ${list}}`;
    await open(page, world(`  {"grid": ["XXX"], "wrap": true},\n${black("[0]")},\n  {"grid": ["X"]}`));
    await page.uncheck("#wrap");
    await page.click("#next-board");
    await draw(page, 1, 3);
    await page.click("#next-board");
    await page.click("#remove-level");
    assert.equal(await savedText(page), world(`  {"grid": ["XXX"], "wrap": false},\n${black("[0,2]")}`));

    const pairs = (list: string) => `{"first": 1, "levels": [{"rows": 2, "columns": 2, "black": ${list}}]}`;
    await open(page, pairs("[[1,2]]"));
    await draw(page, 2, 1);
    assert.equal(await savedText(page), pairs("[[1,2],[2,1]]"));

    await open(page, '{"grid":["X"],"par":1,"id":7}\n');
    await page.click("#add-level");
    assert.equal(await savedText(page), '[\n{"grid":["X"],"par":1,"id":7},\n{"grid":["X"],"par":1}\n]\n');
  });

  test("a level keeps its solution until its puzzle changes", {}, async (page) => {
    await open(page, '{"grid": ["XX"], "solution": ["X."], "par": 2}');
    await type(page, "level-par", "1");
    assert.equal(await savedText(page), '{"grid": ["XX"], "solution": ["X."], "par": 1}');
    await draw(page, 1, 2);
    assert.equal(await savedText(page), '{"grid": ["X."], "par": 1}');
  });

  test("comments are never lost without asking", {}, async (page) => {
    await open(page, '[{"grid": ["X"] /* first */}, {"grid": ["XX"]}]');
    await page.click("#remove-level");
    const asked = page.waitForEvent("dialog").then(async (dialog) => [dialog.message(), await dialog.accept()][0]);
    assert.equal(await savedText(page), '[ {"grid": ["XX"]}]');
    assert.match(String(await asked), /^1 comment of pack.json will be lost/);
  });

  test("faulty levels and graphs are marked and kept, and pars are added for all or none", {}, async (page) => {
    const pack = (par: string) =>
      `[{"grid":["XXX"],"par":1},{"grid":["X"]${par}},{"grid":["XX","X"]},{"vertices":2,"edges":[[0,1]]},{"grid":["XX"]${par}}]`;
    await open(page, pack(""));
    await expectText(page, "pars", "2 faulty levels");
    for (let turns = 0; turns < 3; ++turns) await page.click("#next-board");
    await expectText(page, "explanation", /the page cannot show graphs/);
    await draw(page, 1, 1);
    assert.equal(await textOf(page, "answer"), "");
    assert.equal(await savedText(page), pack(""));
    await page.click("#add-pars");
    await page.waitForSelector("#add-pars[aria-disabled=true]");
    assert.equal(await savedText(page), pack(',"par":1'));

    const cut = '[{"grid":["XXX"],"par":1},{"grid":["X"] oops';
    await open(page, cut);
    await expectText(page, "pars", "file read only in part");
    await type(page, "level-par", "2");
    assert.equal(await savedText(page), cut.replace('"par":1', '"par":2'));
    await page.focus("#board");
    await paste(page, "p edge 2 1\ne 1 2\n");
    await expectText(page, "fault", /the page cannot show graphs/);
  });

  test("a long list of wrong pars says where it stops, and a double click removes one level", {}, async (page) => {
    await open(page, '{"grid":["X"],"par":2}\n'.repeat(203));
    await expectText(page, "pars", "203 wrong pars");
    await expectText(page, "wrong-pars", /and 3 more, from level 201 on$/);
    await page.dblclick("#remove-level");
    assert.equal(await textOf(page, "page-number"), "Board 1 of 202");
  });

  test("a level keeps its rules and weights however it starts", { hash: "#taps=1&colours=3" }, async (page) => {
    await open(page, '{ // a ring\n"wrap": true, "grid": ["XX..X"], "par": 1}');
    await expectLink(page, "#taps=XX..X&wrap=1");
    await expectText(page, "answer", tapLine(1));
    await expectText(page, "pars", "All pars are right");
    const weighted = '{"grid": ["KKK"], "weights": [[0, 0.25, 0.125]]}';
    await open(page, weighted);
    await expectText(page, "answer", command(["removals"], weighted).output);
    await expectLink(page, "#removals=KKK&weights=0,0.25,0.125");
    const thirds = (par: number) => JSON.stringify({ grid: ["KK.KK"], weights: [[1 / 3, 1, 0, 1 / 3, 1]], par });
    await open(page, `${thirds(2 / 3)}\n${thirds(0.666667)}`);
    await expectText(page, "pars", "1 wrong par");
    await expectText(page, "wrong-pars", /^2\. par 0.666667,/);
  });

  test("a rule must fit every board, and the squares cut off", { hash: "#removals=K.A&define=A:QN" }, async (page) => {
    const refuses = async () => {
      await type(page, "define", "");
      await expectText(page, "fault", /stays as it was/);
      assert.doesNotMatch(await textOf(page, "fault"), /--/);
      await type(page, "define", "A=QN");
    };
    await expectText(page, "answer", removalLine(1));
    await type(page, "columns", "2");
    await refuses();
    await open(page, "KK\nK.\n\nKA\nK.\n", "boards.txt");
    await refuses();
    await page.click("#next-board");
    await expectLink(page, "#removals=KA/K.&define=A:QN");
  });
});
