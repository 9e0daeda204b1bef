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

/** The number in a field, brought within the field's own limits; `otherwise` if it holds none. */
export function wholeNumber(field: HTMLInputElement, otherwise: number): number {
  const value = Number.isNaN(field.valueAsNumber) ? otherwise : Math.round(field.valueAsNumber);
  const within = Math.min(Math.max(value, Number(field.min)), Number(field.max));
  field.valueAsNumber = within;
  return within;
}

export function isTextField(target: EventTarget | null): boolean {
  if (target instanceof HTMLInputElement) return target.type === "text" || target.type === "number";
  return target instanceof HTMLTextAreaElement;
}
