// The page. After each change of the state, the jobs follow it with the library, and the views draw it.
import { BoardView } from "./board/board_view.js";
import { Counter } from "./jobs/counter.js";
import { Game } from "./jobs/game.js";
import { ParCheck } from "./jobs/par_check.js";
import { Search } from "./jobs/search.js";
import { Address } from "./state/address.js";
import { keepStored, loadState } from "./state/storage.js";
import { Store } from "./state/store.js";
import { AnswerPanel } from "./views/answer_panel.js";
import { Editor } from "./views/editor.js";
import { Frame } from "./views/frame.js";
import { GamePanel } from "./views/game_panel.js";
import { Importer } from "./views/importer.js";
import { PackPanel } from "./views/pack_panel.js";
import { Settings } from "./views/settings.js";

const store = new Store(loadState());
const address = new Address(store);
const saveSoon = keepStored(store);

const search = new Search(store.state.answers, update);
const counter = new Counter(update);
const game = new Game(store, update);
const parCheck = new ParCheck(store, update);

const board = new BoardView();
const editor = new Editor(store, board, search, counter);
const views = [
  new Frame(store, board),
  new Settings(store, () => {
    editor.brushes.choices.taps = "goal";
  }),
  new PackPanel(store, parCheck),
  new AnswerPanel(store, search, counter, update),
  new GamePanel(store, board, game, search, update),
  editor,
];
new Importer(store);

function update(): void {
  const isOpen = store.link === "open" && !store.sheet.fault;
  search.follow(isOpen ? store.board : undefined);
  counter.follow(store.board, store.isPlaying ? undefined : search.answer);
  game.follow(isOpen && store.isPlaying ? store.sheet : undefined);
  void parCheck.follow();
  for (const view of views) view.show();
  address.update();
  saveSoon();
}

store.onChange = update;
// Until the first link has been read there is no board to act on.
document.body.inert = true;
await address.open();
document.body.inert = false;
