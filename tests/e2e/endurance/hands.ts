// The events of a person's gestures, made inside the page, where they take no round trip.

/** A page can capture only a pointer that exists, and the mouse always does. */
const MOUSE = { pointerId: 1, isPrimary: true, pointerType: "mouse" };
const EVERYWHERE = { bubbles: true, composed: true, cancelable: true };

function point(target, type, init = {}) {
  target.dispatchEvent(new PointerEvent(type, { ...EVERYWHERE, ...MOUSE, detail: 1, ...init }));
}

function centreOf(cell) {
  const { x, y, width, height } = cell.getBoundingClientRect();
  return { clientX: x + width / 2, clientY: y + height / 2 };
}

export function hover(cell) {
  point(cell, "pointerover");
}

export function click(target) {
  for (const type of ["pointerdown", "pointerup", "click"]) point(target, type);
}

export function rightClick(cell) {
  for (const type of ["pointerdown", "contextmenu", "pointerup"]) point(cell, type, { button: 2 });
}

/** Returns how to let go, which may come after anything else. */
export function drag(from, to) {
  const [start, end] = [from, to].map(centreOf);
  point(from, "pointerdown", start);
  for (let step = 0; step < 2; step++) point(from, "pointermove", end);
  return () => {
    for (const type of ["pointerup", "click"]) point(from, type, end);
  };
}

/** Returns how to lift the finger. */
export function hold(cell) {
  const finger = { pointerType: "touch" };
  point(cell, "pointerdown", finger);
  return () => {
    for (const type of ["pointerup", "click"]) point(cell, type, finger);
  };
}

export function press(target, key) {
  target.dispatchEvent(new KeyboardEvent("keydown", { ...EVERYWHERE, key }));
}

export function fill(field, value) {
  field.value = value;
  field.dispatchEvent(new Event("change", EVERYWHERE));
}
