// A control with `data-key` is pressed by that key, so every shortcut has a visible button.

// Letters and digits go by their place on the keyboard, so they work in a Russian layout too.
function nameOf(event) {
  if (event.key === "?") return "?";
  const place = /^(?:Key|Digit|Numpad)(\w)$/.exec(event.code);
  return place ? place[1].toLowerCase() : event.key;
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (event.target.closest("input:not([type=checkbox]), select, textarea")) return;
  const key = nameOf(event);
  if (key === "Enter" && event.target.closest("button, a, summary")) return;
  const scope = document.querySelector("dialog[open]") ?? document;
  const control = scope.querySelector(`[data-key="${CSS.escape(key)}"]:not(:disabled)`);
  if (!control) return;
  event.preventDefault();
  control.click();
});
