// What all tabs share: the tabs themselves, undo, notices, and the board as a link or picture.
import type { BoardView } from "../board/board_view.js";
import { pictureOf } from "../board/painter.js";
import { longestLink } from "../state/address.js";
import { writeLink } from "../state/link.js";
import { type Store, tabs } from "../state/store.js";
import { download, enable, input, isTextField, onPress, part, write, writeOrHide } from "./dom.js";

export class Frame {
  readonly #store: Store;

  constructor(store: Store, view: BoardView) {
    this.#store = store;
    for (const tab of tabs) input(`tab-${tab}`).onchange = () => store.goTo(tab);
    onPress("undo", () => store.undo());
    onPress("redo", () => store.redo());
    onPress("dismiss", () => store.tell(""));
    onPress("share", () => this.#copyLink());
    onPress("save-picture", async () => {
      const picture = view.scene && (await pictureOf({ ...view.scene, attacks: undefined }));
      if (picture) download(`${store.board.puzzle}.png`, picture);
      else store.tell("This browser could not make the picture.", true);
    });
    document.addEventListener("keydown", (event) => {
      const key = event.key?.toLowerCase();
      const isTyping = isTextField(event.target) && !(event.target as HTMLElement).classList.contains("settled");
      if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || isTyping) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) store.redo();
      else store.undo();
    });
  }

  show(): void {
    const { state, notice, canUndo, canRedo } = this.#store;
    input(`tab-${state.tab}`).checked = true;
    document.body.dataset.tab = state.tab;
    for (const only of document.querySelectorAll<HTMLElement>("[data-tabs]")) {
      only.hidden = !only.dataset.tabs?.includes(state.tab);
    }
    enable("undo", canUndo);
    enable("redo", canRedo);
    part("notice").hidden = !notice;
    writeOrHide("fault", notice?.isFault ? notice.text : "");
    writeOrHide("note", notice?.isFault === false ? notice.text : "");
  }

  async #copyLink(): Promise<void> {
    const store = this.#store;
    if (store.sheet.fault) return store.tell("A level that the page cannot show has no link.", true);
    const link = writeLink({ tab: store.state.tab, board: store.board });
    if (link.length > longestLink) return store.tell("This board is too large for a link. Save it as a pack.", true);
    try {
      // Chat programs take a final dot or question mark for the end of the sentence.
      await navigator.clipboard.writeText(
        location.href.replace(/#.*/, "") + link.replace(/\.$/, "%2E").replace(/\?$/, "%3F"),
      );
      write("share-label", "Copied");
      setTimeout(() => write("share-label", "Copy link"), 2000);
    } catch {
      store.tell("This browser does not let the page copy. The address bar holds the link to this board.", true);
    }
  }
}
