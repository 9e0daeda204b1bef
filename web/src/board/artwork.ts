// What one square looks like, in a box of side 100. Every mark has its own shape, so none relies on colour.
import type { Puzzle } from "../state/board.js";
import { drawingContext } from "../views/dom.js";
import { hexHeight } from "./geometry.js";

export type Mark = "tap" | "witness" | "removal";

export interface Look {
  readonly puzzle: Puzzle;
  /** A piece's letter, `.`, `#`, or for a tile its colour's digit. */
  readonly symbol: string;
  readonly mark?: Mark | undefined;
  /** With more than two colours: their number, and how often the mark counts. */
  readonly colours?: number;
  readonly times?: number;
  /** The colour that a tile must reach in a goal picture. */
  readonly goal?: number;
  readonly isFree?: boolean;
  readonly isHex?: boolean;
  readonly isLocked?: boolean;
  readonly isDark?: boolean;
  readonly isFairy?: boolean;
}

type Context = CanvasRenderingContext2D;

/** A colour of the present theme in theme.css. */
export const colour = (name: string) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

const ink = "#1d222b";
const circle = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;
const wholeSquare = "M0 0H100V100H0Z";
const diamond = "M50 24L76 50L50 76L24 50Z";

/** About the centre of the box, and `width` wide. */
export function hexagon(width: number): string {
  const [across, down] = [width / 2, (width * hexHeight) / 4];
  return `M50 ${50 - 2 * down}l${across} ${down}v${2 * down}l${-across} ${down}l${-across} ${-down}v${-2 * down}Z`;
}

// The outlines of the command's pictures. A closed one is filled.
const pawn = ["M33 76Q44 64 44 50H56Q56 64 67 76Z", circle(50, 33, 12), "M40 44H60Q66 48 60 52H40Q34 48 40 44Z"];
const pieces: Record<string, string[]> = {
  K: [
    "M50 9V28M42 16H58",
    "M50 26C62 26 60 42 50 58C40 42 38 26 50 26Z",
    "M31 76C30 64 16 60 16 47C16 31 42 28 50 54C58 28 84 31 84 47C84 60 70 64 69 76Z",
    "M50 54V67M30 68Q50 65 70 68",
  ],
  Q: [
    "M30 76L15 31L32 52V21L43 49L50 17L57 49L68 21V52L85 31L70 76Z",
    circle(15, 29, 4.5) + circle(32, 19, 4.5) + circle(50, 15, 4.5) + circle(68, 19, 4.5) + circle(85, 29, 4.5),
    "M28 67Q50 62 72 67",
  ],
  R: ["M32 76L36 38H64L68 76Z", "M27 17H37V25H45V17H55V25H63V17H73V33L65 41H35L27 33Z"],
  B: ["M34 76L40 60H60L66 76Z", "M50 20C70 34 74 50 61 63H39C26 50 30 34 50 20Z", circle(50, 15, 5), "M59 31L49 46"],
  N: [
    "M32 76C32 62 46 57 48 45Q42 50 35 52L27 60Q21 62 17 55Q15 51 18 47L31 27L32 14L41 21L47 12L52 21C72 25 77 50 73 76Z",
    circle(36, 34, 1.2),
    "M56 31Q67 42 65 62",
  ],
  P: pawn,
  p: pawn,
};
const pedestal = "M30 76H70Q77 76 77 83V87H23V83Q23 76 30 76Z";

function shape(context: Context, outline: string, fill: string, line = "", width = 3): void {
  const path = new Path2D(outline);
  context.fillStyle = fill;
  if (fill && outline.endsWith("Z")) context.fill(path);
  context.strokeStyle = line;
  context.lineWidth = width;
  if (line) context.stroke(path);
}

function label(context: Context, text: string, x: number, y: number, size: number, fill: string): void {
  context.font = `650 ${size}px Inter, system-ui, sans-serif`;
  context.textAlign = "center";
  context.fillStyle = fill;
  context.fillText(text, x, y + 0.36 * size);
}

// The first colour is white and the last black. Those between are light enough for dark writing.
const hues = ["#7cc4f2", "#f29a8e", "#8fd6a0", "#c9a7ee", "#f3df7a", "#72d5cf", "#f2a7d0", "#b7bcc6"];

function paintOf(tile: number, colours: number): { fill: string; edge: string; writing: string } {
  const name = tile === 0 ? "white-tile" : "black-tile";
  const hue = tile < colours - 1 ? hues[tile - 1] : undefined;
  const writing = tile === colours - 1 ? colour("white-tile") : ink;
  return { fill: hue ?? colour(name), edge: hue ?? colour(`${name}-edge`), writing };
}

function drawPadlock(context: Context, paint: string): void {
  shape(context, "M13 73H33V88H13Z", paint);
  shape(context, "M17 73V68a6 6 0 0 1 12 0V73", "", paint, 3);
}

function drawTile(context: Context, look: Look, tiny: boolean): void {
  const { symbol, mark, colours = 2, times, goal, isFree, isLocked, isHex } = look;
  const whole = isHex ? hexagon(100) : wholeSquare;
  if (symbol === "#") {
    if (tiny) shape(context, whole, colour("hole"));
    else shape(context, "M30 50L50 30M32 68L68 32M50 70L70 50", "", colour("hole"), 4);
    return;
  }
  const { fill, edge, writing } = paintOf(Number(symbol), colours);
  const hasDigits = colours > 2 && !tiny;
  const rounded = "M18 4H82Q96 4 96 18V82Q96 96 82 96H18Q4 96 4 82V18Q4 4 18 4Z";
  shape(context, tiny ? whole : isHex ? hexagon(92) : rounded, fill, tiny ? "" : edge, 1.5);
  // A hexagon has less room in its corners.
  if (isHex) context.transform(0.8, 0, 0, 0.8, 10, 10);
  if (hasDigits) label(context, symbol, 20, 22, 22, writing);
  if (goal) {
    const wanted = paintOf(goal, colours);
    shape(context, "M66 12H88V34H66Z", wanted.fill, wanted.writing, 3);
    if (hasDigits) label(context, String(goal), 77, 23, 17, wanted.writing);
  }
  if (isFree) label(context, "?", 77, 25, 32, writing);
  if (isLocked) drawPadlock(context, writing);
  if (mark === "tap") shape(context, circle(50, 50, tiny ? 32 : 19), colour("tap"), tiny ? "" : ink, 2.5);
  if (mark === "witness") shape(context, diamond, colour("witness"), tiny ? "" : ink, 2.5);
  if (mark && times && hasDigits) label(context, String(times), 50, 50, 25, ink);
}

function drawChessSquare(context: Context, look: Look, tiny: boolean): void {
  const { symbol, isDark, isFairy } = look;
  const mark = look.mark === "removal";
  if (symbol === "#") {
    shape(context, wholeSquare, "#59606b");
    shape(
      context,
      "M0 25H100M0 50H100M0 75H100M50 0V25M25 25V50M75 25V50M50 50V75M25 75V100M75 75V100",
      "",
      "#8a919c",
      2,
    );
    return;
  }
  shape(context, wholeSquare, colour(isDark && !tiny ? "dark-square" : "light-square"));
  const outlines = isFairy ? [circle(50, 45, 30)] : pieces[symbol];
  if (!outlines && look.isLocked) {
    // The icon of the brush has a lock and no piece.
    context.transform(2.4, 0, 0, 2.4, -5, -130);
    drawPadlock(context, ink);
  }
  if (!outlines) return;
  if (mark) shape(context, wholeSquare, colour("removed-square"));
  if (tiny && !mark) shape(context, circle(50, 50, 45), ink);
  const [light, dark, line] = mark ? ["#fff4f1", "#a3868a", "#8f6f73"] : ["#fff", "#4a515e", ink];
  for (const outline of tiny ? [] : [...outlines, pedestal])
    shape(context, outline, symbol === "p" ? dark : light, line);
  if (isFairy && !tiny) label(context, symbol, 50, 45, 38, line);
  if (mark) shape(context, "M24 25L76 77M76 25L24 77", "", colour("removal"), tiny ? 14 : 6.5);
  if (look.mark === "witness") shape(context, diamond, colour("witness"), tiny ? "" : ink, 2.5);
  context.translate(-10, -58);
  if (look.isLocked && !tiny) drawPadlock(context, ink);
}

/** Fills a canvas with a look. Tiny squares get plainer shapes. */
export function drawLook(canvas: HTMLCanvasElement, side: number, look: Look): CanvasRenderingContext2D {
  canvas.width = side;
  canvas.height = look.isHex ? Math.ceil(side * hexHeight) : side;
  const context = drawingContext(canvas);
  context.translate(0, (canvas.height - side) / 2);
  context.scale(side / 100, side / 100);
  context.lineCap = "round";
  context.lineJoin = "round";
  (look.puzzle === "taps" ? drawTile : drawChessSquare)(context, look, side < 11);
  return context;
}

export function drawIcon(canvas: HTMLCanvasElement, look: Look): void {
  drawLook(canvas, Math.ceil(28 * devicePixelRatio), look);
}
