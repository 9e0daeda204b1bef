// A static host on localhost, a headless browser, and the command to compare with.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, extname, join } from "node:path";
import { after, before, describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { type Browser, type BrowserContextOptions, chromium, firefox, type Page } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));

// A host that knows little: not even the type of WebAssembly.
const folder = "/some/deep%20path/";
const types: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export interface Site {
  readonly url: string;
  readonly browser: Browser;
  /** Sent with every file. */
  headers: Record<string, string>;
  close(): Promise<void>;
}

function onPath(...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((path) => join(path, name)));
  return paths.find(existsSync) ?? assert.fail(`${names[0]} is not on PATH`);
}

const launchers = {
  chromium: () =>
    chromium.launch({
      executablePath: onPath("chromium-headless-shell", "chromium", "chromium-browser"),
      args: ["--disable-gpu", "--disable-quic"],
    }),
  // This channel drives a stock Firefox, by WebDriver BiDi.
  firefox: () => firefox.launch({ channel: "moz-firefox", executablePath: onPath("firefox-esr", "firefox") }),
};
type BrowserName = keyof typeof launchers;

export async function openSite(browserName: BrowserName = "chromium", files = join(root, "build/page")): Promise<Site> {
  const browser = await launchers[browserName]();
  const server = createServer(async ({ url = "" }, response) => {
    const name = url.slice(folder.length) || "index.html";
    const isOurs = url.startsWith(folder) && /^(\w+\/)*[\w.-]+$/.test(name);
    const content = isOurs && (await readFile(join(files, name)).catch(() => undefined));
    const headers = { "Content-Type": types[extname(name)] ?? "application/octet-stream", ...site.headers };
    response.writeHead(content ? 200 : 404, headers).end(content || "");
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const site: Site = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${folder}`,
    browser,
    headers: {},
    close: async () => {
      await browser.close();
      server.close();
    },
  };
  return site;
}

interface Visit extends BrowserContextOptions {
  readonly hash?: string;
  readonly headers?: Record<string, string>;
}

type Test = (name: string, visit: Visit, body: (page: Page) => Promise<void>) => void;

/** Each test gets a new visitor, and fails on a script error, a missing file or a request outside the page's folder. */
export function suite(title: string, define: (test: Test) => void, browserName: BrowserName = "chromium"): void {
  void describe(title, () => {
    let site: Site;
    before(async () => {
      site = await openSite(browserName);
    });
    after(() => site.close());
    define((name, { hash = "", headers = {}, ...options }, body) => {
      void it(name, async () => {
        site.headers = headers;
        const context = await site.browser.newContext({ viewport: { width: 1280, height: 900 }, ...options });
        const faults: string[] = [];
        context.on("request", (request) => {
          const isOurs = [site.url, `blob:${new URL(site.url).origin}/`].some((ours) => request.url().startsWith(ours));
          if (!isOurs) faults.push(`asked for ${request.url()}`);
        });
        context.on("response", (response) => response.status() >= 400 && faults.push(`missed ${response.url()}`));
        try {
          const page = await context.newPage();
          page.on("pageerror", (error) => faults.push(error.message));
          // The page's own policy would block a request to another host before it is made.
          page.on(
            "console",
            (line) => /Security Policy/.test(line.text()) && !visitHasPolicy(headers) && faults.push(line.text()),
          );
          await page.goto(site.url + hash);
          await body(page);
          assert.deepEqual(faults, []);
        } finally {
          await context.close();
        }
      });
    });
  });
}

const visitHasPolicy = (headers: Record<string, string>) => "Content-Security-Policy" in headers;

export function command(options: string[], input: string | Buffer = "") {
  const { status, stdout, stderr, error } = spawnSync(join(root, "build/fewest"), options, { input, encoding: "utf8" });
  assert.ifError(error);
  return { status, output: stdout.trimEnd(), message: stderr.trimEnd() };
}

export const textOf = async (page: Page, id: string) => (await page.textContent(`#${id}`)) ?? "";

/** Waits until an element's text is, or matches, what is expected. */
export async function expectText(page: Page, id: string, expected: string | RegExp): Promise<string> {
  const pattern = typeof expected === "string" ? `^${expected.replace(/[^\w ]/g, "\\$&")}$` : expected.source;
  const holds = ([name = "", source = ""]: string[]) => {
    const text = document.getElementById(name)?.textContent ?? "";
    return new RegExp(source).test(text) && [text];
  };
  const found = await page.waitForFunction(holds, [id, pattern]).catch(async () => {
    assert.fail(
      `#${id} holds '${await textOf(page, id)}', expected ${expected}; #fault: ${await textOf(page, "fault")}`,
    );
  });
  return ((await found.jsonValue()) as string[])[0] ?? "";
}

/** On a busy machine even a small search shows its bounds first. */
export const finalAnswer = (page: Page) => expectText(page, "answer", /^(?!.*between)./);

/** Waits for a link to be written to the address bar. */
export async function expectLink(page: Page, hash: string): Promise<void> {
  await page.waitForFunction((expected) => location.hash === expected, hash).catch(() => {});
  assert.equal(await page.evaluate(() => location.hash), hash);
}

/** Returns once the page has seen the link, and so has dropped its old answer. */
export function follow(page: Page, hash: string): Promise<unknown> {
  return page.evaluate((next) => {
    history.replaceState(null, "", "#");
    location.hash = next;
    return new Promise((resolve) => addEventListener("hashchange", () => resolve(true), { once: true }));
  }, hash);
}

/** The middle of a square on the screen. Both count from 1. */
export async function spot(page: Page, row: number, column: number): Promise<[number, number]> {
  const box = (await page.locator("#squares").boundingBox()) ?? assert.fail("no board");
  const [rows = 1, columns = 1, shift = 0] = await page.evaluate(() => {
    const value = (id: string) => (document.getElementById(id) as HTMLInputElement).value;
    return [Number(value("rows")), Number(value("columns")), value("pattern") === "hex" ? 0.5 : 0];
  });
  const side = box.width / (columns + (rows - 1) * shift);
  const down = shift ? (Math.sqrt(3) / 2) * side : side;
  return [box.x + (column - 0.5 + (row - 1) * shift) * side, box.y + box.height / 2 + (row - (rows + 1) / 2) * down];
}

export async function click(page: Page, row: number, column: number): Promise<void> {
  await page.mouse.click(...(await spot(page, row, column)));
}

export async function setNumber(page: Page, id: string, value: number): Promise<void> {
  await page.fill(`#${id}`, String(value));
  await page.locator(`#${id}`).blur();
}

export async function paste(page: Page, text: string): Promise<void> {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+V");
}

export async function drop(page: Page, files: Record<string, Buffer | string>): Promise<void> {
  const encoded = Object.entries(files).map(([name, bytes]) => ({
    name,
    base64: Buffer.from(bytes).toString("base64"),
  }));
  const dataTransfer = await page.evaluateHandle((list) => {
    const transfer = new DataTransfer();
    for (const { name, base64 } of list) {
      transfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
    }
    return transfer;
  }, encoded);
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

export async function saved(page: Page, buttonId: string): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click(`#${buttonId}`)]);
  return readFile(await file.path());
}

export const chooseBrush = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();

export async function type(page: Page, id: string, text: string): Promise<void> {
  await page.fill(`#${id}`, text);
  await page.keyboard.press("Enter");
}

export const phone = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

/** Park and Miller's generator: a whole number below the bound at each call. */
export function seeded(seed: number): (bound: number) => number {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

export function picture(rows: number, columns: number, symbol: () => string): string {
  return Array.from({ length: rows }, () => Array.from({ length: columns }, symbol).join("")).join("/");
}

// It has 2^64 solutions, and one tap spoils its symmetry: a proof is in reach, but far longer than a test.
export const hardBoard = `...${"X".repeat(76)}/X.${"X".repeat(77)}/${picture(77, 79, () => "X")}`;

export const damaged = "Damaged billboard.";
export const tapLine = (count: number) => `You have to tap ${count} tiles.`;
export const removalLine = (count: number) => `Minimum Number of Pieces to be removed: ${count}`;
