// The main flows in Firefox, which differs most in workers, history and storage.
import assert from "node:assert/strict";
import { click, expectLink, expectText, follow, hardBoard, picture, removalLine, suite, tapLine } from "./harness.js";

suite(
  "firefox",
  (test) => {
    test("drawing, undo and play outlast a reload", { hash: "#taps=...X." }, async (page) => {
      await expectText(page, "badge", /Proven/);
      await click(page, 1, 5);
      await expectText(page, "answer", tapLine(1));
      await page.check("#tab-play");
      await click(page, 1, 5);
      await expectText(page, "game-status", "Solved in 1 tap: exactly par.");
      await page.reload();
      await expectText(page, "game-status", "Solved in 1 tap: exactly par.");
      await page.evaluate(() => history.back());
      await expectLink(page, "#taps=...XX");
      await page.click("#undo");
      await expectLink(page, "#taps=...X.");
      await follow(page, "#removals=QQQ/.N.");
      await expectText(page, "answer", removalLine(3));
    });

    test("a long search stops with its best answer, in the same worker", {
      hash: `#taps=${hardBoard}`,
    }, async (page) => {
      await page.evaluate(() => {
        Worker.prototype.terminate = () => {
          throw new Error("a worker was ended");
        };
      });
      await expectText(page, "badge", "Searching");
      await page.click("#stop");
      await expectText(page, "badge", "Not proven");
      await expectText(page, "answer", /between \d+ and \d+/);
      await page.click("#again");
      await expectText(page, "badge", "Searching");
      await page.click("#clear");
      await expectText(page, "answer", tapLine(0));
    });

    test("a board too large for an address leaves none, and outlasts a reload", { hash: "#taps=X" }, async (page) => {
      await expectText(page, "answer", tapLine(1));
      const tiles = Array.from({ length: 600 }, (_, tile) => tile);
      const level = { grid: picture(20, 30, () => "X").split("/"), buttons: Array(500).fill(tiles) };
      await page.evaluate((text) => {
        (document.getElementById("text") as HTMLTextAreaElement).value = text;
        (document.getElementById("text-form") as HTMLFormElement).requestSubmit();
      }, JSON.stringify(level));
      await expectLink(page, "");
      await page.reload();
      await expectText(page, "answer", tapLine(1));
      assert.equal(await page.inputValue("#columns"), "30");
    });
  },
  "firefox",
);
