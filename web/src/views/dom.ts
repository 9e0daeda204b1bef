// The elements of index.html. Text only ever enters the page through textContent, so none can become markup.

export function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`the page has no ${kind.name} #${id}`);
}

export const part = (id: string) => element(id, HTMLElement);
export const input = (id: string) => element(id, HTMLInputElement);
export const select = (id: string) => element(id, HTMLSelectElement);
export const button = (id: string) => element(id, HTMLButtonElement);

/** Leaves equal text alone, so that a screen reader does not repeat it. */
export function write(id: string, text: string): void {
  const target = part(id);
  if (target.textContent !== text) target.textContent = text;
}

/** The same for an element that is hidden while it has nothing to say. */
export function writeOrHide(id: string, text: string): void {
  write(id, text);
  part(id).hidden = text === "";
}

export function drawingContext(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("this browser cannot draw on a canvas");
  return context;
}

/** Not `disabled`, which would take the focus from a button that is about to come back. */
export function enable(id: string, isEnabled: boolean): void {
  part(id).setAttribute("aria-disabled", String(!isEnabled));
}

export function onPress(id: string, action: (event: MouseEvent) => void): void {
  button(id).onclick = (event) => {
    if (button(id).getAttribute("aria-disabled") !== "true") action(event);
  };
}

/** Shows some of the buttons in a row. If one with the focus goes, the focus stays in the row. */
export function showOnly(rowId: string, ids: readonly string[]): void {
  const row = part(rowId);
  const focused = document.activeElement;
  for (const child of row.querySelectorAll("button")) child.hidden = !ids.includes(child.id);
  if (focused instanceof HTMLElement && focused.hidden && row.contains(focused)) {
    (ids[0] ? button(ids[0]) : row).focus({ preventScroll: true });
  }
}

/** Throws unless the text is a whole number within these limits. */
export function wholeNumber(text: string, name: string, least: number, most: number): number {
  const value = text.trim() === "" ? Number.NaN : Number(text);
  if (Number.isInteger(value) && least <= value && value <= most) return value;
  throw new Error(`${name} must be a whole number from ${least} to ${most.toLocaleString("en")}`);
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function isTextField(target: EventTarget | null): boolean {
  if (target instanceof HTMLInputElement) return target.type === "text" || target.type === "number";
  return target instanceof HTMLTextAreaElement;
}
