// Draws the part of a board that is in view. Squares are copied pixel by pixel from a few stamps, so a frame costs
// the same however many squares it holds.
import type { Attacks } from "../jobs/library.js";
import { type Board, colourAt, hasButtonsApart, isFree, isLocked, isMove, placeOf, weightOf } from "../state/board.js";
import { drawingContext } from "../views/dom.js";
import { columnName, rowName } from "../views/words.js";
import { colour, drawLook, hexagon, type Look, type Mark } from "./artwork.js";
import { cornerOf, extentOf, isHex, latticeOf } from "./geometry.js";

export interface Scene {
  readonly board: Board;
  /** `.`, `X` or a digit for each move, or for a witness each tile. */
  readonly marks?: { readonly kind: Mark; readonly cells: string } | undefined;
  readonly attacks?: (Attacks & { readonly square: number }) | undefined;
}

function lookOf({ board, marks }: Scene, square: number): Look {
  const { puzzle, colours, cells } = board;
  const digit = marks?.kind === "tap" && hasButtonsApart(board) ? "" : (marks?.cells.charAt(square) ?? "");
  const mark = digit && digit !== "." ? marks?.kind : undefined;
  const symbol = cells.charAt(square);
  if (puzzle === "removals") {
    const { row, column } = placeOf(board, square);
    const isDark = (board.rows - row + column) % 2 === 1;
    return { puzzle, symbol, mark, isDark, isFairy: symbol in board.define, isLocked: isLocked(board, square) };
  }
  return {
    puzzle,
    symbol: symbol === "#" ? symbol : String(colourAt(board, cells, square)),
    mark,
    colours,
    times: Number(digit) || 0,
    goal: board.goal === "picture" ? colourAt(board, board.picture, square) : 0,
    isFree: isFree(board, square),
    isHex: isHex(board),
    isLocked: isLocked(board, square),
  };
}

/** The same for equal looks in one scene. */
function stampKey({ symbol, mark, times = 0, goal = 0, isLocked, isDark, isFairy, isFree }: Look): number {
  const flags = (mark ? 1 : 0) + (isDark || isFree ? 2 : 0) + (isFairy ? 4 : 0) + (isLocked ? 8 : 0);
  return ((symbol.charCodeAt(0) * 10 + times) * 10 + goal) * 16 + flags;
}

/** In device pixels: the board's corner on the canvas, the side of a square, and the room for coordinates. */
export interface Frame {
  readonly left: number;
  readonly top: number;
  readonly side: number;
  readonly gutter: number;
}

export class Painter {
  readonly #canvas: HTMLCanvasElement;
  readonly #context: CanvasRenderingContext2D;
  readonly #stamps = new Map<number, Uint32Array>();
  #stampsFor = "";
  #image = new ImageData(1, 1);

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
    this.#context = drawingContext(canvas);
  }

  paint(scene: Scene, frame: Frame, cursor: number | undefined): void {
    if (this.#canvas.width === 0 || this.#canvas.height === 0) return;
    this.#paintSquares(scene, frame);
    if (scene.board.isWeighted && !hasButtonsApart(scene.board)) this.#paintWeights(scene.board, frame);
    if (scene.attacks) this.#paintAttacks(scene.board, scene.attacks, frame);
    this.#paintCoordinates(scene.board, frame);
    if (cursor !== undefined) this.#outline(scene.board, cursor, frame, colour("cursor"), false);
  }

  /** Calls `visit` with each square in view and its corner on the canvas. */
  #forEachInView(
    board: Board,
    { left, top, side }: Frame,
    visit: (square: number, x: number, y: number) => void,
  ): void {
    const { width, height } = this.#canvas;
    const { down, shift } = latticeOf(board);
    for (let row = Math.max(0, Math.floor(-top / side / down) - 1); row < board.rows; ++row) {
      const [x, y] = [left + Math.round(row * shift * side), top + Math.round(row * down * side)];
      if (y >= height) return;
      for (
        let column = Math.max(0, Math.floor(-x / side));
        column < board.columns && x + column * side < width;
        ++column
      ) {
        visit(row * board.columns + column, x + column * side, y);
      }
    }
  }

  #paintSquares(scene: Scene, frame: Frame): void {
    const { side } = frame;
    const { width, height } = this.#canvas;
    if (this.#image.width !== width || this.#image.height !== height) this.#image = new ImageData(width, height);
    const pixels = new Uint32Array(this.#image.data.buffer).fill(0);
    const style = [
      scene.board.puzzle,
      scene.board.colours,
      isHex(scene.board),
      scene.marks?.kind,
      side,
      colour("light-square"),
      document.fonts.status,
    ].join();
    if (style !== this.#stampsFor) this.#stamps.clear();
    this.#stampsFor = style;

    this.#forEachInView(scene.board, frame, (square, x, y) => {
      const look = lookOf(scene, square);
      let stamp = this.#stamps.get(stampKey(look));
      if (!stamp) {
        const drawn = drawLook(document.createElement("canvas"), side, look);
        stamp = new Uint32Array(drawn.getImageData(0, 0, side, drawn.canvas.height).data.buffer);
        this.#stamps.set(stampKey(look), stamp);
      }
      const right = Math.min(side, width - x);
      for (let down = Math.max(0, -y); down < Math.min(stamp.length / side, height - y); ++down) {
        for (let across = Math.max(0, -x); across < right; ++across) {
          // The boxes of hexagons overlap at their empty corners.
          const pixel = stamp[down * side + across];
          if (pixel) pixels[(y + down) * width + x + across] = pixel;
        }
      }
    });
    this.#context.putImageData(this.#image, 0, 0);
  }

  /** Smaller squares have no room for a number; the caption tells it. */
  #paintWeights(board: Board, frame: Frame): void {
    const { side } = frame;
    if (side < 24 * devicePixelRatio) return;
    const context = this.#context;
    const size = Math.max(9 * devicePixelRatio, side * 0.2);
    context.save();
    context.font = `650 ${size}px Inter, system-ui, sans-serif`;
    context.textAlign = "right";
    context.textBaseline = "alphabetic";
    context.lineJoin = "round";
    context.lineWidth = size / 3.5;
    context.strokeStyle = colour("white-tile");
    context.fillStyle = colour("black-tile");
    this.#forEachInView(board, frame, (square, x, y) => {
      if (!isMove(board, square)) return;
      const place = [
        String(weightOf(board, square)),
        x + side * (isHex(board) ? 0.8 : 0.9),
        y + side * 0.89,
        side * 0.8,
      ] as const;
      context.strokeText(...place);
      context.fillText(...place);
    });
    context.restore();
  }

  /** A solid frame on each piece that is attacked, a dashed one on those that only attack, and arrows between. */
  #paintAttacks(board: Board, { square, targets, attackers }: NonNullable<Scene["attacks"]>, frame: Frame): void {
    const arrows: [number, number][] = [];
    for (const other of attackers) {
      if (!targets.includes(other)) this.#outline(board, other, frame, colour("attack"), true);
      arrows.push([other, square]);
    }
    for (const other of targets) {
      this.#outline(board, other, frame, colour("attack"), false);
      arrows.push([square, other]);
    }
    // On a torus the straight way may not be the way of the attack.
    if (!board.wrap) for (const [from, to] of arrows) this.#arrow(board, from, to, frame);
  }

  #arrow(board: Board, from: number, to: number, { left, top, side }: Frame): void {
    const start = placeOf(board, from);
    const end = placeOf(board, to);
    const [down, across] = [end.row - start.row, end.column - start.column];
    const tip = Math.hypot(down, across) - 0.27;
    const context = this.#context;
    context.save();
    context.translate(left + (start.column + 0.5) * side, top + (start.row + 0.5) * side);
    context.rotate(Math.atan2(down, across));
    context.scale(side, side);
    context.fillStyle = colour("attack");
    context.fill(new Path2D(`M.4 -.03H${tip - 0.2}v-.09L${tip} 0l-.2 .12v-.09H.4Z`));
    context.restore();
  }

  #outline(board: Board, square: number, { left, top, side }: Frame, ink: string, dashed: boolean): void {
    const { x, y } = cornerOf(board, square);
    const context = this.#context;
    const width = Math.max(1.5 * devicePixelRatio, side / 22);
    const inset = side > 16 ? width / 2 : -width / 2;
    context.save();
    context.strokeStyle = ink;
    context.lineWidth = width;
    if (dashed) context.setLineDash([side / 8, side / 10]);
    context.beginPath();
    const length = side - 2 * inset;
    const radius = board.puzzle === "taps" ? side * 0.15 : 0;
    if (isHex(board)) {
      context.translate(left + x * side, top + (y + (latticeOf(board).height - 1) / 2) * side);
      context.scale(side / 100, side / 100);
      context.lineWidth = (width * 100) / side;
      context.stroke(new Path2D(hexagon((length * 100) / side)));
    } else {
      context.roundRect(left + x * side + inset, top + y * side + inset, length, length, radius);
      context.stroke();
    }
    context.restore();
  }

  /** Beside the board, or along the edge of the view once the board has scrolled under it. */
  #paintCoordinates(board: Board, { left, top, side, gutter }: Frame): void {
    const context = this.#context;
    const { width, height } = this.#canvas;
    const x = Math.max(left, gutter);
    const y = Math.max(top, gutter);
    context.clearRect(0, 0, x, height);
    context.clearRect(0, 0, width, y);
    context.font = `500 ${11 * devicePixelRatio}px Inter, system-ui, sans-serif`;
    context.fillStyle = colour("muted");
    context.textAlign = "center";
    context.textBaseline = "middle";
    const step = [1, 5, 10, 20, 50].find((squares) => squares * side >= gutter * 0.85) ?? 100;
    const isShown = (name: string) => Number.isNaN(Number(name)) || Number(name) % step === 0;
    for (let row = 0; row < board.rows; ++row) {
      const corner = cornerOf(board, row * board.columns);
      const [name, middle] = [rowName(board, row), top + (corner.y + latticeOf(board).height / 2) * side];
      if (isShown(name) && middle > y) context.fillText(name, Math.max(x, left + corner.x * side) - gutter / 2, middle);
    }
    for (let column = 0; column < board.columns; ++column) {
      const [name, middle] = [columnName(board, column), left + (column + 0.5) * side];
      if (isShown(name) && middle > x) context.fillText(name, middle, y - gutter / 2);
    }
  }
}

/** The whole scene as a PNG file. */
export function pictureOf(scene: Scene): Promise<Blob | null> {
  const { width, height } = extentOf(scene.board);
  const side = Math.min(Math.round(64 * devicePixelRatio), Math.floor(4000 / Math.max(width, height)));
  const gutter = Math.round(24 * devicePixelRatio);
  const size = { width: Math.ceil(width * side) + 2 * gutter, height: Math.ceil(height * side) + 2 * gutter };
  const canvas = Object.assign(document.createElement("canvas"), size);
  new Painter(canvas).paint(scene, { left: gutter, top: gutter, side, gutter }, undefined);
  const context = drawingContext(canvas);
  context.globalCompositeOperation = "destination-over";
  context.fillStyle = colour("stage");
  context.fillRect(0, 0, size.width, size.height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
