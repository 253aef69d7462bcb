// All that a person or a page can do to a board, each with its share of the turns.

import { attributesOf, entryOf } from "./attributes";
import { click, drag, fill, hold, hover, press, rightClick } from "./hands";

const KEYS = [
  ...["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End", "PageUp", "PageDown"],
  ...["Enter", "Enter", "Enter", " ", "Escape", "Backspace", "Delete", ..."0123456789fnx"],
];

/** A puzzle lists no legal moves, so those of its sample are tried. */
const sampleMoves = (game) => Object.fromEntries(entryOf(game).sample).moves?.split(" ") ?? [];

export const pause = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

/** `attempt` makes a call that the board may refuse. */
export function actionsOn(board, game, { pick, share }, attempt) {
  const all = (selector) => board.shadowRoot.querySelectorAll(selector);
  const on = (selector, gesture) => () => {
    const target = pick([...all(selector)].filter((match) => !match.closest("[hidden]")));
    if (target) return gesture(target);
  };
  const onCell = (gesture) => on("[data-cell]", gesture);
  const place = () => pick(document.querySelectorAll("section")).append(board);
  const set = (name, value) =>
    value === null ? board.removeAttribute(name) : board.setAttribute(name, value);
  const records = [];
  const listening = new AbortController();
  let letGo = () => {};

  function startDrag(from) {
    letGo = drag(from, pick(all("[data-cell]")));
  }

  function startHold(cell) {
    letGo = hold(cell);
    return pause(2 * share());
  }

  function changeAttribute() {
    const [name, values] = pick(attributesOf(game));
    const [former, value] = [board.getAttribute(name), pick(values)];
    set(name, value);
    // One bad value holds back every later change, so a page soon mends it.
    return board.ready.catch(() => set(name, former));
  }

  function playAny() {
    const { game, legalMoves } = board.state;
    board.play(pick(legalMoves ?? sampleMoves(game)) ?? "resign");
  }

  function playOn() {
    for (let moves = 0; moves < 60 && board.state.legalMoves?.length; moves++) playAny();
  }

  const calls = [playAny, () => board.undo(), () => board.redo()];
  const rareCalls = [
    playOn,
    () => board.newGame(),
    () => board.hint(),
    () => board.analyze({ millis: 1 }),
    () => board.play(pick(["resign", "pass", "0,0", "", "\u{1F3B2}"])),
    () => records.push(board.record),
    () => board.load(pick(records) ?? ""),
    () => board.load(board.record.slice(0, -2)),
    () => board.setPlayer(pick(["first", "second"]), null),
    () => board.setPlayer("second", pick([null, () => "?", (state) => pick(state.legalMoves)])),
  ];
  // A page's listener may call back while the board is still telling of the last change.
  const callBack = () =>
    board.addEventListener(
      pick(["boardlet-move", "boardlet-change"]),
      () => attempt(pick([...calls, ...rareCalls, changeAttribute])),
      { once: true, signal: listening.signal },
    );

  // Between two players a hint takes up to a second, so there it is only ever interrupted.
  async function takeAHint() {
    if (board.state.legalMoves) return;
    const { move } = await board.hint();
    if (move) board.play(move);
  }

  function stop() {
    listening.abort();
    letGo();
  }

  const actions = {
    "click a playable cell": [300, on("[data-playable]", click)],
    "click any cell": [60, onCell(click)],
    "right click": [30, onCell(rightClick)],
    hover: [30, onCell(hover)],
    focus: [20, onCell((cell) => cell.focus())],
    drag: [20, on("[data-playable]", startDrag)],
    "long press": [3, onCell(startHold)],
    "let go": [25, () => letGo()],
    key: [200, () => press(board.shadowRoot.activeElement ?? all("[data-cell]")[0], pick(KEYS))],
    "puzzle's button": [120, on("[data-tool]", click)],
    "undo or redo": [40, on("[data-action=undo], [data-action=redo]", click)],
    // Inviting is left out: it would end all the other play.
    "toolbar button": [20, on(".toolbar button:not([data-panel=online])", click)],
    "status button": [15, on(".message button", click)],
    "panel button": [30, on(".panel button:not([data-panel=online], [data-action=pick])", click)],
    "panel choice": [4, on(".panel select", (field) => fill(field, pick(field.options).value))],
    "panel field": [2, on(".panel input[name]", (field) => fill(field, pick([6, 9, "", "x"])))],
    call: [30, () => void attempt(pick(calls))],
    "rare call": [8, () => void attempt(pick(rareCalls))],
    "puzzle's hint": [8, () => attempt(takeAHint)],
    "call from a listener": [5, callBack],
    attribute: [12, changeAttribute],
    move: [2, place],
    "take out and put back": [2, () => Promise.resolve(board.remove()).then(place)],
    pause: [6, () => pause(10 * share())],
  };
  return { actions, stop };
}
