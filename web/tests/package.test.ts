// The packed file, installed in a new project: in Node, under TypeScript, and in a browser through Vite.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { command, expectText, openSite, root } from "./harness.js";

const project = mkdtempSync(join(tmpdir(), "fewest-"));
const run = (program: string, ...options: string[]) =>
  execFileSync(program, options, { cwd: project, encoding: "utf8", stdio: "pipe", timeout: 120_000 });
const tool = (name: string) => join(root, "web/node_modules/.bin", name);
const write = (name: string, text: string) => writeFileSync(join(project, name), text);

/** The value of an expression in a new Node process, which must then end by itself. */
function evaluate(expression: string): unknown {
  const program = `import { InputError, removals, taps } from "fewest"; console.log(JSON.stringify(await (${expression})));`;
  return JSON.parse(run(process.execPath, "--input-type=module", "--eval", program));
}

const printed = (options: string[], input = "") =>
  command([...options, "--json"], input)
    .output.split("\n")
    .map((line) => JSON.parse(line));
const hard = 'Array(79).fill("X".repeat(79))';

void describe("package", () => {
  before(() => {
    write("package.json", '{ "type": "module" }');
    const version = command(["--version"]).output.split(" ").at(-1);
    run("npm", "install", "--offline", "--no-audit", join(root, `build/fewest-${version}.tgz`));
  });
  after(() => rmSync(project, { recursive: true }));

  void it("gives the command's results and levels", () => {
    const level = '{"name":"Å","grid":["K.A","#.S"],"define":{"A":"QN","S":"NN"},"weights":[[3,0,5],[0,0,1]]}';
    const calls = `Promise.all([
      taps.solve("....X"),
      taps.solve([Uint8Array.of(0, 1), [2, null]], { colours: 3 }),
      removals.solve(${level}),
      removals.optima(new TextEncoder().encode("111/111"), { piece: "K", within: 1, sample: 3, seed: 5n }),
      taps.generate({ size: [5, 5], par: 8, count: 10, seed: 1 }),
      taps.generate({ level: { grid: ["._.", "..."], wrap: true }, par: [1, 2], seed: 2 }).then((all) => all.map((made) => made.par)),
      removals.generate({ size: [3, 4], pieces: 5, count: 2, seed: 1 }),
      taps.read("First\\nX.\\n\\n.X\\n"),
    ])`;
    assert.deepEqual(evaluate(calls), [
      ...printed(["taps"], "....X"),
      ...printed(["taps"], '{"grid":["01","2_"],"colours":3}'),
      ...printed(["removals"], level),
      ...printed("optima removals --piece K --within 1 --sample 3 --seed 5".split(" "), "111/111"),
      printed("generate taps --size 5x5 --par 8 --count 10 --seed 1".split(" ")),
      [1, 2],
      printed("generate removals --size 3x4 --pieces 5 --count 2 --seed 1".split(" ")),
      [{ name: "First", grid: ["X."] }, { grid: [".X"] }],
    ]);
  });

  void it("refuses bad input, and goes on working", () => {
    const calls = [
      'solve("2 2\\nX.\\nX?")',
      "solve([[1, NaN]])",
      'solve("X", { timelimit: 1 })',
      "solve()",
      "generate({ par: 1 })",
    ];
    const describeError = "(error) => [error instanceof InputError, error.line, error.column]";
    const outcomes = evaluate(
      `Promise.all([${calls.map((call) => `taps.${call}.catch(${describeError})`)}])`,
    ) as unknown[][];
    assert.deepEqual(outcomes[0], [true, 3, 2]);
    assert.deepEqual(
      outcomes.map(([isInputError]) => isInputError),
      calls.map(() => true),
    );
    const many =
      'Promise.all(Array.from({ length: 200 }, (_, n) => taps.solve(n % 2 ? "?" : "XXX").then((r) => r.count, () => 0)))';
    assert.equal((evaluate(many) as number[]).join(""), "10".repeat(100));
  });

  void it("reports bounds, and stops on a signal with its best answer", () => {
    const [stopped, last, early, counted] = evaluate(`(async () => {
      const controller = new AbortController();
      const seen = [];
      const onProgress = (progress) => seen.push(progress) === 5 && setTimeout(() => controller.abort());
      const stopped = await taps.solve(${hard}, { signal: controller.signal, onProgress });
      const signal = AbortSignal.abort();
      return [stopped, seen.at(-1), await taps.solve(${hard}, { signal }), await taps.optima(${hard}, { signal })];
    })()`) as [Record<string, number>, Record<string, number>, Record<string, unknown>, Record<string, unknown>];
    assert.deepEqual([stopped.stop_reason, early.stop_reason, counted.optima], ["requested", "requested", null]);
    assert.ok(Number(stopped.count) <= Number(last.count) && Number(stopped.lower_bound) >= Number(last.lower_bound));
    write("answer.json", JSON.stringify(stopped));
    assert.equal(
      command(["check", "taps", "-", join(project, "answer.json")], `${"X".repeat(79)}\n`.repeat(79)).status,
      0,
    );
  });

  void it("runs the manual's examples, whose types check", () => {
    const examples = [...readFileSync(join(root, "docs/javascript.md"), "utf8").matchAll(/```js\n(.*?)```/gs)];
    assert.equal(examples.length, 2);
    for (const [index, [, code = ""]] of examples.entries()) {
      write(`example${index}.ts`, code);
      const promised = Array.from(code.matchAll(/; \/\/ (.*\n)/g), ([, line]) => line).join("");
      assert.equal(run(process.execPath, "--input-type=module", "--eval", code), promised);
    }
    write("misuse.ts", 'import { taps } from "fewest";\n// @ts-expect-error\ntaps.solve("X", { radius: 2 });\n');
    run(
      tool("tsc"),
      ..."--noEmit --strict --module nodenext --target es2022 example0.ts example1.ts misuse.ts".split(" "),
    );
  });

  void it("works in a browser project built with Vite", async () => {
    write("index.html", '<p id="out"></p><script type="module" src="main.js"></script>');
    write(
      "main.js",
      `import { removals, taps } from "fewest";
      const controller = new AbortController();
      const long = taps.solve(${hard}, { signal: controller.signal, onProgress: () => controller.abort() });
      Promise.all([removals.solve("QQQ/.N."), long]).then(([quick, stopped]) => {
        document.getElementById("out").textContent = [quick.count, stopped.stop_reason];
      });`,
    );
    run(tool("vite"), "build", "--base", "./");
    const site = await openSite("chromium", join(project, "dist"));
    try {
      const page = await site.browser.newPage();
      await page.goto(site.url);
      await expectText(page, "out", "3,requested");
    } finally {
      await site.close();
    }
  });
});
