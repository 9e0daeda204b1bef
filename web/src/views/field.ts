// A text field that shows part of the state, but never overwrites what is being typed.
// While it is `settled`, its text has taken effect, and Ctrl-Z is the page's.
import type { Store } from "../state/store.js";
import { input } from "./dom.js";
import { messageOf, sentence } from "./words.js";

export class Field {
  readonly #input: HTMLInputElement;
  #shown = "";
  #isTyping = false;

  /** Text that `commit` refuses by throwing gets a message. A number then gives way; longer text stays to be mended. */
  constructor(id: string, store: Store, commit: (text: string) => void | Promise<void>) {
    const field = input(id);
    this.#input = field;
    field.classList.add("settled");
    const finish = async () => {
      if (!this.#isTyping) return;
      this.#isTyping = false;
      field.removeAttribute("aria-invalid");
      try {
        if (field.validity.badInput) throw new Error("that is not a number");
        if (field.value.trim() !== this.#shown) await commit(field.value.trim());
        field.classList.toggle("settled", !this.#isTyping);
      } catch (error) {
        if (field.type === "number") field.value = this.#shown;
        else field.setAttribute("aria-invalid", "true");
        // After the press that ended the typing, which would dismiss it.
        queueMicrotask(() => store.tell(`${sentence(messageOf(error))} It stays as it was.`, true));
      }
    };
    field.oninput = () => {
      this.#isTyping = true;
      field.classList.remove("settled");
    };
    field.onchange = field.onblur = finish;
  }

  show(text: string): void {
    if (text === this.#shown) return;
    this.#shown = text;
    if (this.#isTyping) return;
    this.#input.value = text;
    this.#input.classList.add("settled");
    this.#input.removeAttribute("aria-invalid");
  }
}
