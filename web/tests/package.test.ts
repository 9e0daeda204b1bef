// The packed file, installed in a new project: in Node, under TypeScript, and in a browser through Vite.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { command, expectText, hardBoard, openSite, root } from "./harness.js";

const project = mkdtempSync(join(tmpdir(), "fewest-"));
const run = (program: string, ...options: string[]) =>
  execFileSync(program, options, { cwd: project, encoding: "utf8", stdio: "pipe", timeout: 120_000 });
const tool = (name: string) => join(root, "web/node_modules/.bin", name);
const write = (name: string, text: string) => writeFileSync(join(project, name), text);

function typeFaults(...files: string[]): string {
  const options = "--noEmit --strict --skipDefaultLibCheck --module nodenext --target es2022".split(" ");
  const { status, stdout } = spawnSync(tool("tsc"), [...options, ...files], { cwd: project, encoding: "utf8" });
  return status === 0 ? "" : `tsc failed: ${stdout}`;
}

/** The value of an expression in a new Node process, which must then end by itself. */
function evaluate(expression: string): unknown {
  const program = `import { InputError, removals, taps } from "fewest"; console.log(JSON.stringify(await (${expression})));`;
  return JSON.parse(run(process.execPath, "--input-type=module", "--eval", program));
}

const printed = (options: string[], input = "") =>
  command([...options, "--json"], input)
    .output.split("\n")
    .map((line) => JSON.parse(line));
const hard = JSON.stringify(hardBoard.split("/"));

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

  void it("takes graphs, points and the later rules, and checks, describes and exports as the command does", () => {
    const graph = '{"vertices":4,"edges":[[0,1],[1,2],[2,3]],"weights":[1,0.5,0,2]}';
    const path = '{"vertices":3,"edges":[[1,2],[2,3]],"first":1}';
    const hexagons = '{"rows":2,"columns":2,"black":[0,3],"pattern":"hex","goal":["?.",".."]}';
    const calls = `Promise.all([
      removals.solve(${graph}),
      taps.solve(${path}),
      removals.solve([[0, 0], Float64Array.of(5.4, 0), [2.7, 4.68]], { points: true, radius: 5.5 }),
      removals.optima(${path}, { within: "all", marginals: true }),
      removals.solve("a b\\nb c\\n", { format: "edges", complement: true }),
      taps.solve(${hexagons}),
      removals.solve("oo-o", { piece: "R", occupied: "o", locked: ["X..X"] }),
      taps.generate({ size: [4, 4], par: "max" }),
      taps.generate({ size: [5, 5], unsolvable: true, seed: 1 }),
      removals.generate({ size: [[3, 3], [5, 5]], pieces: 5, par: 2, count: 3 }),
      taps.size({ size: [5, 5] }),
      removals.export("QQQ", { to: "dimacs" }).then((model) => model.trimEnd()),
      taps.check([{ grid: ["XXX"], par: 1 }, { grid: ["X"], par: 2 }]).then((all) => all.map((one) => one.verdict)),
      removals.check("QQQ", { answers: [1] }).then(([{ message }]) => message),
    ])`;
    const words = (line: string) => line.split(" ");
    assert.deepEqual(evaluate(calls), [
      ...printed(["removals"], graph),
      ...printed(["taps"], path),
      ...printed(words("removals --points --radius 5.5"), "0 0\n5.4 0\n2.7 4.68\n"),
      ...printed(words("optima removals --within all --marginals"), path),
      ...printed(words("removals --format edges --complement"), "a b\nb c\n"),
      ...printed(["taps"], hexagons),
      ...printed(words("removals --piece R --occupied o --locked X..X"), "oo-o"),
      printed(words("generate taps --size 4x4 --par max")),
      printed(words("generate taps --size 5x5 --unsolvable --seed 1")),
      printed(words("generate removals --size 3x3..5x5 --pieces 5 --par 2 --count 3")),
      ...printed(words("size 5x5")),
      command(words("export removals --to dimacs"), "QQQ").output,
      ["right", "wrong"],
      "the answer says 1, but the minimum is 2",
    ]);
  });

  void it("has a type for each key of the library's table, and for no other", () => {
    const table = readFileSync(join(root, "src/keys/table.cpp"), "utf8");
    const values = { flag: "boolean", whole: "number", number: "number", text: "string", size: "Size" };
    const lines = ['import type { removals, Size, taps } from "fewest";'];
    for (const puzzle of ["taps", "removals"]) {
      const keys = [...table.matchAll(RegExp(`\\{\\{"(\\w+)", (?:any|of_${puzzle}), (\\w+), (\\w+),`, "g"))];
      const optionsOf = (name: string) => `Required<NonNullable<Parameters<typeof ${puzzle}.${name}>[1]>>`;
      const typed: [string, RegExp, string[]][] = [
        [optionsOf("solve"), /reading|rule|limit/, ["signal", "onNote", "onProgress"]],
        [optionsOf("optima"), /reading|rule|limit|counting/, ["signal", "onNote", "onProgress"]],
        [optionsOf("generate").replace("[1]", "[0]"), /reading|rule|limit|making/, ["signal", "onNote", "level"]],
        [optionsOf("check"), /reading|rule|limit|checking/, ["signal", "onNote", "answers"]],
        [optionsOf("export"), /reading|rule|exporting/, ["onNote"]],
        [`Required<Awaited<ReturnType<typeof ${puzzle}.read>>[number]>`, /level|rule/, []],
      ];
      for (const [type, groups, own] of typed) {
        // WebAssembly has one thread.
        const taken = keys.filter(([, name, group = ""]) => groups.test(group) && name !== "threads");
        const members = [...taken.map(([, name]) => name), ...own].map((name) => `${name}: 0`);
        lines.push(`({ ${members} }) satisfies Record<keyof ${type}, 0>;`);
        for (const [, name, , kind = ""] of taken) {
          const value = values[kind as keyof typeof values];
          if (value)
            lines.push(`true satisfies [Extract<${type}["${name}"], ${value}>] extends [never] ? false : true;`);
        }
      }
    }
    write("keys.ts", lines.join("\n"));
    assert.equal(typeFaults("keys.ts"), "");
  });

  void it("refuses bad input, and goes on working", () => {
    const calls = [
      'solve("2 2\\nX.\\nX?")',
      "solve([[1, NaN]])",
      'solve("X", { timelimit: 1 })',
      'solve("X", { checkpoint: "saved" })',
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
    assert.equal(command(["check", "taps", "-", join(project, "answer.json")], hard).status, 0);
  });

  void it("runs the manual's examples, whose types check", () => {
    const examples = [...readFileSync(join(root, "docs/javascript.md"), "utf8").matchAll(/```js\n(.*?)```/gs)];
    assert.equal(examples.length, 3);
    for (const [index, [, code = ""]] of examples.entries()) {
      write(`example${index}.ts`, code);
      const promised = Array.from(code.matchAll(/; \/\/ (.*\n)/g), ([, line]) => line).join("");
      assert.equal(run(process.execPath, "--input-type=module", "--eval", code), promised);
    }
    write("misuse.ts", 'import { taps } from "fewest";\n// @ts-expect-error\ntaps.solve("X", { radius: 2 });\n');
    assert.equal(typeFaults("misuse.ts", ...examples.map((_, index) => `example${index}.ts`)), "");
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
