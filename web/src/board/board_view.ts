// The board on the screen: its zoom and scrolling, and the mouse, finger and keys that act on its squares.
import { placeOf } from "../state/board.js";
import { element, enable, isTextField, onPress, part } from "../views/dom.js";
import { ButtonStrip } from "./button_strip.js";
import { cornerOf, extentOf, isHex, latticeOf, squareAt } from "./geometry.js";
import { Painter, type Scene } from "./painter.js";

export interface BoardListener {
  /** A click, a touch, Space or Enter. A finger cannot point, so a first touch of a square may be meant as that. */
  press(square: number, isFirstTouch: boolean): void;
  /** A button that stands apart from the tiles. */
  pressButton?(move: number): void;
  /** A mouse or pen goes on to another square. A finger never does: it scrolls and zooms. */
  drag?(square: number): void;
  /** Returns whether the key meant something. */
  key(key: string, square: number): boolean;
  /** The square under the pointer or the keyboard's cursor has changed. */
  point(): void;
}

// In CSS pixels.
const gutter = 24;
const largestSide = 104;
const zoomStep = 1.6;
const longestSlip = 10;

export class BoardView {
  /** The square under the pointer or the keyboard's cursor. */
  pointed: number | undefined;
  readonly #canvas = element("canvas", HTMLCanvasElement);
  readonly #painter = new Painter(this.#canvas);
  /** Scrolls, and takes the focus. */
  readonly #board = part("board");
  /** An empty box that lies exactly over the squares. */
  readonly #squares = part("squares");
  readonly #strip = new ButtonStrip((move) => this.#listener?.pressButton?.(move));
  #scene: Scene | undefined;
  #listener: BoardListener | undefined;
  #cursor = 0;
  #zoom = 0;
  /** Of a square, in device pixels. */
  #side = 1;
  /** Where a mouse or pen that is down was last, in squares. */
  #dragged: { x: number; y: number } | undefined;
  /** Where a lone finger came down, as long as it may still be a touch of that square. */
  #touch: { x: number; y: number } | undefined;
  #paintRequested = false;

  constructor() {
    this.#squares.onpointerdown = (event) => this.#pointerDown(event);
    this.#squares.onpointermove = (event) => this.#pointerMove(event);
    this.#squares.onpointerup = (event) => {
      const square = this.#squareAt(this.#spotOf(event));
      if (this.#touch && square !== undefined) this.#press(square, true);
      this.#touch = this.#dragged = undefined;
    };
    this.#squares.onpointercancel = () => {
      this.#touch = this.#dragged = undefined;
    };
    // A second finger, wherever it lands, makes a pinch.
    document.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary) this.#touch = undefined;
    });
    this.#squares.onpointerleave = (event) => event.pointerType !== "touch" && this.#point(undefined);
    this.#board.addEventListener("keydown", (event) => this.#keyDown(event) && event.preventDefault());
    this.#board.onfocus = () => this.#board.matches(":focus-visible") && this.#point(this.#cursor);
    this.#board.onblur = () => this.#point(undefined);
    this.#board.onscroll = () => this.#requestPaint();
    onPress("zoom-in", () => this.#zoomBy(1));
    onPress("zoom-out", () => this.#zoomBy(-1));
    new ResizeObserver(() => this.#layOut()).observe(this.#board);
    matchMedia("(prefers-color-scheme: dark)").onchange = () => this.#requestPaint();
    void document.fonts.ready.then(() => this.#requestPaint());
  }

  get scene(): Scene | undefined {
    return this.#scene;
  }

  show(scene: Scene, listener: BoardListener): void {
    const before = this.#scene?.board;
    const isSame =
      scene.board === before &&
      scene.marks?.cells === this.#scene?.marks?.cells &&
      scene.attacks === this.#scene?.attacks;
    if (isSame && listener === this.#listener) return;
    const { rows, columns } = scene.board;
    const reshaped = before?.rows !== rows || before.columns !== columns || isHex(before) !== isHex(scene.board);
    this.#scene = scene;
    this.#listener = listener;
    if (reshaped) {
      this.#zoom = this.#cursor = 0;
      this.pointed = this.#dragged = undefined;
      this.#board.setAttribute("aria-label", `Board, ${rows} high and ${columns} wide`);
      const { width, height } = extentOf(scene.board);
      this.#board.parentElement?.style.setProperty("--shape", String(width / height));
      this.#layOut();
    }
    this.#strip.show(scene);
    this.#requestPaint();
  }

  /** Brings a square into view and puts the keyboard's cursor on it. */
  reveal(square: number): void {
    if (!this.#scene) return;
    this.#cursor = square;
    const { x, y } = cornerOf(this.#scene.board, square);
    const side = this.#side / devicePixelRatio;
    const within = (scroll: number, start: number, room: number) =>
      Math.max(Math.min(scroll, start), start + side + 2 * gutter - room);
    const board = this.#board;
    board.scrollTo(
      within(board.scrollLeft, x * side, board.clientWidth),
      within(board.scrollTop, y * side, board.clientHeight),
    );
  }

  #layOut(): void {
    if (!this.#scene) return;
    const { width: columns, height: rows } = extentOf(this.#scene.board);
    const scale = devicePixelRatio;
    const room = this.#board.getBoundingClientRect();
    const fitting = Math.min((room.width - 2 * gutter) / columns, (room.height - 2 * gutter) / rows, largestSide);
    this.#side = Math.round(Math.max(1, Math.floor(fitting * scale)) * zoomStep ** this.#zoom);
    const side = this.#side / scale;
    const margin = (length: number, squares: number) => Math.max(gutter, Math.floor((length - squares * side) / 2));
    const fits = columns * side + gutter <= room.width && rows * side + gutter <= room.height;
    this.#board.style.overflow = fits ? "hidden" : "auto";
    Object.assign(this.#squares.style, {
      width: `${columns * side}px`,
      height: `${rows * side}px`,
      margin: `${margin(room.height, rows)}px ${margin(room.width, columns)}px`,
    });
    enable("zoom-out", this.#zoom > 0);
    enable("zoom-in", side < largestSide / 2);
    this.#requestPaint();
  }

  /** Keeps the middle of the view in place. */
  #zoomBy(steps: number): void {
    const board = this.#board;
    const across = (board.scrollLeft + board.clientWidth / 2) / board.scrollWidth;
    const down = (board.scrollTop + board.clientHeight / 2) / board.scrollHeight;
    this.#zoom += steps;
    this.#layOut();
    board.scrollTo(
      across * board.scrollWidth - board.clientWidth / 2,
      down * board.scrollHeight - board.clientHeight / 2,
    );
  }

  #requestPaint(): void {
    if (this.#paintRequested) return;
    this.#paintRequested = true;
    requestAnimationFrame(() => {
      this.#paintRequested = false;
      if (!this.#scene) return;
      const pixels = (length: number) => Math.round(length * devicePixelRatio);
      const view = this.#canvas.getBoundingClientRect();
      const squares = this.#squares.getBoundingClientRect();
      if (this.#canvas.width !== pixels(view.width)) this.#canvas.width = pixels(view.width);
      if (this.#canvas.height !== pixels(view.height)) this.#canvas.height = pixels(view.height);
      const [left, top] = [pixels(squares.left - view.left), pixels(squares.top - view.top)];
      this.#painter.paint(this.#scene, { left, top, side: this.#side, gutter: pixels(gutter) }, this.pointed);
    });
  }

  #spotOf({ clientX, clientY }: PointerEvent): { x: number; y: number } {
    const box = this.#squares.getBoundingClientRect();
    const side = box.width / (this.#scene ? extentOf(this.#scene.board).width : 1);
    return { x: (clientX - box.left) / side, y: (clientY - box.top) / side };
  }

  #squareAt({ x, y }: { x: number; y: number }): number | undefined {
    return this.#scene && squareAt(this.#scene.board, x, y);
  }

  #pointerDown(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary) return;
    // A field that is being typed in takes effect first. If that moves the squares, the press was for none of them.
    const before = this.#squares.getBoundingClientRect();
    if (isTextField(document.activeElement)) (document.activeElement as HTMLElement).blur();
    if (JSON.stringify(before) !== JSON.stringify(this.#squares.getBoundingClientRect())) return;
    if (event.pointerType === "touch") {
      this.#touch = { x: event.screenX, y: event.screenY };
      return;
    }
    const square = this.#squareAt(this.#spotOf(event));
    if (square === undefined) return;
    this.#squares.setPointerCapture(event.pointerId);
    this.#dragged = this.#spotOf(event);
    this.#press(square, false);
  }

  #pointerMove(event: PointerEvent): void {
    const touch = this.#touch;
    if (touch && Math.hypot(event.screenX - touch.x, event.screenY - touch.y) > longestSlip) this.#touch = undefined;
    if (!this.#scene || !event.isPrimary || event.pointerType === "touch") return;
    const [from, to] = [this.#dragged, this.#spotOf(event)];
    this.#point(this.#squareAt(to));
    if (!from) return;
    // A quick hand crosses several squares between two events.
    const steps = Math.ceil(
      Math.max(1, Math.abs(to.x - from.x), Math.abs(to.y - from.y) / latticeOf(this.#scene.board).down),
    );
    for (let step = 1; step <= steps; ++step) {
      const between = (start: number, end: number) => start + ((end - start) * step) / steps;
      const square = this.#squareAt({ x: between(from.x, to.x), y: between(from.y, to.y) });
      if (square !== undefined) this.#listener?.drag?.(square);
    }
    this.#dragged = to;
  }

  #keyDown(event: KeyboardEvent): boolean {
    if (!this.#scene || event.ctrlKey || event.metaKey || event.altKey) return false;
    const { rows, columns } = this.#scene.board;
    const { row, column } = placeOf(this.#scene.board, this.#cursor);
    const moves: Record<string, [number, number]> = {
      ArrowUp: [Math.max(row - 1, 0), column],
      ArrowDown: [Math.min(row + 1, rows - 1), column],
      ArrowLeft: [row, Math.max(column - 1, 0)],
      ArrowRight: [row, Math.min(column + 1, columns - 1)],
      PageUp: [0, column],
      PageDown: [rows - 1, column],
      Home: [row, 0],
      End: [row, columns - 1],
    };
    const move = moves[event.key];
    if (move) this.#cursor = move[0] * columns + move[1];
    else if (event.key === " " || event.key === "Enter") this.#press(this.#cursor, false);
    else if (!this.#listener?.key(event.key, this.#cursor)) return false;
    this.reveal(this.#cursor);
    this.#point(this.#cursor);
    return true;
  }

  #press(square: number, isTouch: boolean): void {
    const isFirstTouch = isTouch && square !== this.pointed;
    this.#cursor = square;
    this.#point(square);
    this.#listener?.press(square, isFirstTouch);
  }

  #point(square: number | undefined): void {
    if (square === this.pointed) return;
    this.pointed = square;
    this.#listener?.point();
    this.#requestPaint();
  }
}
