// Text in a picture does not wrap by itself, so it is measured and broken here.

const pen = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);
const SMALLEST = 11;

/**
 * In pixels.
 * @param {string} text
 * @param {number} size
 */
export function widthOf(text, size, weight = 400) {
  pen.font = `${weight} ${size}px ${getComputedStyle(document.body).fontFamily}`;
  return pen.measureText(text).width;
}

/**
 * Lines that break after a space or a hyphen, and inside a word only if it fills a line alone.
 * @param {string} text
 * @param {(line: string) => boolean} fits
 */
function wrapped(text, fits) {
  const words = text.match(/[^\s-]*(?:-|\s+|$)/gu) ?? [];
  const lines = [];
  let line = "";
  for (const piece of words.flatMap((word) => (fits(word.trimEnd()) ? [word] : [...word]))) {
    if (line && !fits((line + piece).trimEnd())) {
      lines.push(line);
      line = "";
    }
    line += piece;
  }
  return [...lines, line];
}

/**
 * A whole name, in bold: on one line if a little smaller will do, or else on as few as it takes.
 * @param {string} name
 * @param {number} room
 * @param {number} largest
 */
export function nameLines(name, room, largest) {
  const fitsAt = (/** @type {number} */ size) => (/** @type {string} */ line) =>
    widthOf(line, size, 700) <= room;
  const sizes = Array.from({ length: largest - SMALLEST + 1 }, (_, less) => largest - less);
  const single = sizes.slice(0, 3).find((size) => size > SMALLEST && fitsAt(size)(name));
  if (single) return { size: single, lines: [name] };
  const keepsWords = (/** @type {number} */ size) =>
    name.split(/(?<=-)|\s/u).every(fitsAt(size)) && wrapped(name, fitsAt(size)).length <= 2;
  const size = sizes.slice(1).find(keepsWords) ?? SMALLEST;
  return { size, lines: wrapped(name, fitsAt(size)) };
}

/**
 * As many facts as there is room for. A count of the rest would read as dice, so dots stand for it.
 * @param {string[]} facts
 * @param {number} room
 * @param {number} size
 */
export function fitted(facts, room, size) {
  const letters = [...(facts[0] ?? "")];
  const fewer = facts.slice(1).map((_, at) => `${facts.slice(0, -1 - at).join(" · ")} …`);
  const shorter = letters.map((_, at) => `${letters.slice(0, -1 - at).join("")}…`);
  const ways = [facts.join(" · "), ...fewer, ...shorter];
  return ways.find((text) => widthOf(text, size) <= room) ?? "";
}
