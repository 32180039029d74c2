// No control acts twice for one intention. `h` guards every `onclick`, so a handler has only to
// return its promise. A control that is meant to be clicked in bursts has `data-repeats`.

const CONTROLS = "button, a, input, select, label, summary, [role=button]";

// What the latest click that counted was aimed at, and whether it began slow work.
let latest = { control: null, slow: false };

// A control that was drawn anew is still the same one if it has the same `data-keep`.
const same = (one, other) =>
  one === other || Boolean(one?.dataset.keep && one.dataset.keep === other?.dataset.keep);

// The second half of a double click must not repeat slow work, however soon that was done, nor
// press whatever the first half has brought under the pointer.
function isEcho({ detail }, control) {
  if (detail < 2 || !control) return false;
  if (!same(control, latest.control)) return true;
  return (latest.slow || control.type === "submit") && !("repeats" in control.dataset);
}

addEventListener(
  "click",
  (event) => {
    const target = event.target.closest(CONTROLS);
    // A label passes its click on to its field, so the two are one control.
    const control = target?.control ?? target;
    if (!isEcho(event, control)) return void (latest = { control, slow: false });
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

/** A click handler that is not called again until the promise that it returned has settled. */
export function guarded(handler) {
  let busy = false;
  return (event) => {
    if (busy) return;
    const control = event.currentTarget;
    const work = handler(event);
    if (!(work instanceof Promise) || "repeats" in control.dataset) return;
    busy = latest.slow = true;
    control.setAttribute("aria-busy", true);
    work.finally(() => {
      busy = false;
      control.removeAttribute("aria-busy");
    });
  };
}
