// The page: a board for each puzzle, the three tabs that show them, their history and the link in the address bar.
import { AnswerPanel } from "./answer_panel.js";
import { BoardView } from "./board_view.js";
import { button, input, isTextField, select, write } from "./dom.js";
import { Editor } from "./editor.js";
import { examples, firstBoards } from "./examples.js";
import { Game } from "./game.js";
import { Importer, showFault } from "./importer.js";
import type { Board, Puzzle } from "./library.js";
import { readLink, writeLink } from "./link.js";
import { Searcher } from "./searcher.js";
import { Settings } from "./settings.js";
import { messageOf } from "./words.js";

const tabs = ["taps", "removals", "play"] as const;
type Tab = (typeof tabs)[number];
const mostUndoSteps = 200;

let tab: Tab = "taps";
const boards = { ...firstBoards };
const earlier: Record<Puzzle, Board[]> = { taps: [], removals: [] };
/** Counts what was shown, so that a link that is slow to read cannot replace something newer. */
let showings = 0;
let addressTimer: number | undefined;

const puzzle = (): Puzzle => (tab === "removals" ? "removals" : "taps");
const present = () => boards[puzzle()];
const link = () => writeLink({ board: present(), play: tab === "play" });

const view = new BoardView();
const panel = new AnswerPanel();
const searcher = new Searcher();
const editor = new Editor(view, panel, searcher, change);
const game = new Game(view, panel, searcher, change);
const importer = new Importer(present, change);
const settings = new Settings((board) => {
  change(board);
  // Under other rules the old level may have no solution.
  if (tab === "play") game.makeLevel();
});

function show(): void {
  ++showings;
  document.body.inert = false;
  showFault("");
  settings.show(present());
  select("examples").value = Object.entries(examples[puzzle()]).find(([, board]) => board === present())?.[0] ?? "";
  button("undo").setAttribute("aria-disabled", String(earlier[puzzle()].length === 0));
  (tab === "play" ? editor : game).close();
  (tab === "play" ? game : editor).open(present());
}

function showAndLink(): void {
  show();
  // Browsers limit how often the address may change.
  clearTimeout(addressTimer);
  const { hash } = location;
  addressTimer = window.setTimeout(() => hash === location.hash && history.replaceState(null, "", link()), 250);
}

function remember(board: Board): void {
  const steps = earlier[board.puzzle];
  if (steps.push(boards[board.puzzle]) > mostUndoSteps) steps.shift();
}

function change(board: Board, continues = false): void {
  if (!continues) remember(board);
  boards[board.puzzle] = board;
  showAndLink();
}

function undo(): void {
  const board = earlier[puzzle()].pop();
  if (board) change(board, true);
}

function chooseTab(chosen: Tab): void {
  tab = chosen;
  input(`tab-${tab}`).checked = true;
  for (const only of document.querySelectorAll<HTMLElement>("[data-tabs]")) {
    only.hidden = !only.dataset.tabs?.includes(tab);
  }
  const names = Object.keys(examples[puzzle()]).map((name) => new Option(name));
  select("examples").replaceChildren(new Option("Choose…", ""), ...names);
  importer.reset();
}

async function openAddress(): Promise<void> {
  clearTimeout(addressTimer);
  searcher.cancel();
  panel.outdate();
  const showing = ++showings;
  const opened = location.hash
    ? await readLink(location.hash).catch(messageOf)
    : { board: firstBoards.taps, play: false };
  if (showing !== showings) return;
  if (typeof opened === "string") {
    // An answer to some other board must not pass for the link's.
    chooseTab(puzzle());
    show();
    searcher.cancel();
    editor.show({ phase: "failed", message: "the link could not be opened. Draw on this board, or choose an example" });
    showFault(opened);
    return;
  }
  if (showing > 1) remember(opened.board);
  boards[opened.board.puzzle] = opened.board;
  chooseTab(opened.play ? "play" : opened.board.puzzle);
  show();
}

async function copyLink(): Promise<void> {
  history.replaceState(null, "", link());
  try {
    // Chat programs take a final dot for the end of the sentence.
    await navigator.clipboard.writeText(location.href.replace(/\.$/, "%2E"));
    write("share-label", "Copied");
    setTimeout(() => write("share-label", "Copy link"), 2000);
  } catch {
    showFault("This browser does not let the page copy. The address bar holds the link to this board.");
  }
}

for (const name of tabs) {
  input(`tab-${name}`).onchange = () => {
    chooseTab(name);
    showAndLink();
    // The opening example is too hard for a first game.
    if (name === "play" && present() === firstBoards.taps) game.makeLevel();
  };
}
select("examples").onchange = () => {
  const example = examples[puzzle()][select("examples").value];
  importer.reset();
  if (example) change(example);
};
button("undo").onclick = undo;
button("share").onclick = copyLink;
document.addEventListener("keydown", (event) => {
  if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || isTextField(event.target)) return;
  event.preventDefault();
  if (tab === "play") game.undo();
  else undo();
});
window.onhashchange = openAddress;
chooseTab("taps");
panel.showSolving();
// Until a link has been read there is no board to act on.
document.body.inert = true;
void openAddress();
