// Not a test: measures the figures in docs/benchmarks.md and takes the picture docs/page.png.
import { join } from "node:path";
import { expectText, follow, openSite, picture, root, seeded, spot } from "./harness.js";

const site = await openSite();
const page = await site.browser.newPage({ viewport: { width: 1200, height: 772 }, deviceScaleFactor: 1.5 });
await page.goto(site.url);
await expectText(page, "badge", "Proven minimum");
await page.evaluate(() => document.fonts.ready);
await page.screenshot({ path: join(root, "docs/page.png") });

const median = (times: number[]) => times.sort((a, b) => a - b)[times.length >> 1]?.toFixed(0);

const proofs: number[] = [];
for (let run = 0; run < 5; ++run) {
  const visitor = await site.browser.newPage();
  await visitor.goto(`${site.url}#taps=${picture(61, 61, () => "X")}`);
  await expectText(visitor, "badge", "Proven minimum");
  proofs.push(await visitor.evaluate(() => performance.now()));
  await visitor.close();
}
console.log(`61x61 all black, from opening the link to the proof: ${median(proofs)} ms`);

const random = seeded(1);
for (const [name, puzzle, symbols] of [
  ["tiles", "taps", "X."],
  ["pieces, during a search", "removals", "QRBN."],
] as const) {
  await follow(page, `#${puzzle}=${picture(100, 100, () => symbols.charAt(random(symbols.length)))}`);
  await expectText(page, "answer", /./);
  const [from, to] = [await spot(page, 1, 1), await spot(page, 100, 100)];
  await page.mouse.move(...from);
  const frames = await page.evaluateHandle(() => {
    const times: number[] = [];
    const note = (time: number) => times.push(time) && requestAnimationFrame(note);
    requestAnimationFrame(note);
    return times;
  });
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 200 });
  await page.mouse.up();
  const times = await frames.jsonValue();
  const gaps = times.slice(1).map((time, frame) => time - (times[frame] ?? 0));
  console.log(
    `Drawing on 100x100 ${name}: median frame ${median(gaps)} ms, longest ${Math.max(...gaps).toFixed(0)} ms`,
  );
}
await site.close();
