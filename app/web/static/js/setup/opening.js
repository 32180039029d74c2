// How the fighters stand when a scene opens, to and from its position text. The text letters the
// fighters by row, and an opening knows them by their ids.

const LETTERS = "ABCDEFGHIJKLMNOP";

export const blankOpening = () => ({
  // By id: `health`, `prone`, `conditions` in place of its sheet's, what is left of any `counters`
  // that are not full, and any other `marks`.
  fighters: {},
  // Each has `who`, `other`, and `how`: contact, or where `who` holds the other.
  ties: [],
  // Words that the form has no field for, each as pieces of text and `{ id }`.
  rest: [],
});

/** `rows` are the members by row, and `first` is the one who opens the order. */
export function readOpening(text, rows, first) {
  const opening = blankOpening();
  if (!text) return opening;
  const id = (letter) => rows[LETTERS.indexOf(letter.toUpperCase())]?.id;
  for (const member of rows) opening.fighters[member.id] = { conditions: [] };
  for (const word of text.trim().split(/\s+/)) {
    const match = (pattern) => {
      const found = word.match(pattern);
      return found && id(found[1]) && found;
    };
    let found;
    if ((found = match(/^([a-p])(\d+)((?:[tbr]\d+|[pfyk])*)$/i))) {
      const marks = found[3].toLowerCase();
      const state = { health: +found[2], prone: marks.includes("p"), marks: marks.replace("p", "") };
      Object.assign(opening.fighters[id(found[1])], state);
    } else if ((found = match(/^([a-p])\+(.+)$/i))) {
      opening.fighters[id(found[1])].conditions.push(...found[2].split("+"));
    } else if ((found = match(/^([a-p])\.(.+)=(\d+)$/i))) {
      const state = opening.fighters[id(found[1])];
      state.counters = { ...state.counters, [found[2]]: +found[3] };
    } else if ((found = match(/^([a-p])(?:-|:(body|throat):)([a-p])$/i)) && id(found[3])) {
      const how = found[2]?.toLowerCase() ?? "contact";
      opening.ties.push({ who: id(found[1]), how, other: id(found[3]) });
    } else if (word !== "r1" && id(match(/^turn:([a-p])$/i)?.[1] ?? "?") !== first.id) {
      opening.rest.push(pieces(word, id));
    }
  }
  for (const { id, sheet } of rows) {
    const state = opening.fighters[id];
    if (state.health === sheet.health) delete state.health;
    if (sameSet(state.conditions, sheet.conditions ?? [])) delete state.conditions;
  }
  return opening;
}

function pieces(word, id) {
  const lettered = /^acted:/i.test(word) ? /(?<=:.*)([a-p])/i : /(?<=^|:)([a-p])(?=[:.]|$)/i;
  return word.split(lettered).map((piece, at) => (at % 2 && id(piece) ? { id: id(piece) } : piece));
}

export const sameSet = (one, other) =>
  one.length === other.length && one.every((item) => other.includes(item));

const letterOf = (rows) => (id) => LETTERS[rows.findIndex((member) => member.id === id)];

/** Null if the fight opens as any other does. */
export function openingText(opening, rows) {
  const letter = letterOf(rows);
  const states = rows.map(({ id, sheet, fulls }) => ({ id, sheet, fulls, ...opening.fighters[id] }));
  const words = [
    ...states.flatMap(({ id, sheet, health = sheet.health, prone, marks = "" }) =>
      health < sheet.health || prone || marks
        ? [`${letter(id)}${Math.min(health, sheet.health)}${prone ? "p" : ""}${marks}`]
        : [],
    ),
    ...states.flatMap(({ id, counters = {}, fulls = {} }) =>
      Object.entries(counters)
        .filter(([name, left]) => !(left >= fulls[name]))
        .map(([name, left]) => `${letter(id)}.${name}=${left}`),
    ),
    ...opening.ties.map(({ who, how, other }) =>
      [letter(who), letter(other)].join(how === "contact" ? "-" : `:${how}:`),
    ),
    ...restOf(opening, letter),
  ];
  if (!words.length && !states.some(({ conditions }) => conditions)) return null;
  // A position replaces the sheets' conditions, so it must repeat those that stay.
  const conditions = states.flatMap(({ id, sheet, conditions = sheet.conditions ?? [] }) =>
    conditions.map((name) => `${letter(id)}+${name}`),
  );
  const round = words.some((word) => /^r\d/i.test(word)) ? [] : ["r1"];
  return [...round, ...words, ...conditions].join(" ");
}

/** Whether it gives a later round or anything of a turn, and so leaves no room for initiative. */
export const namesATurn = (opening) =>
  restOf(opening, () => "A").some((word) => !/^[a-p](:weapon:|\.)/i.test(word));

const restOf = ({ rest }, call) =>
  rest.map((word) => word.map((piece) => (piece.id ? call(piece.id) : piece)).join(""));

/** What the form has no field for, with the fighters' names in place of letters. */
export const unshown = (opening, nameOf) => [
  ...Object.entries(opening.fighters).flatMap(([id, { marks }]) =>
    marks ? [`${nameOf(id)}: ${marks}`] : [],
  ),
  ...restOf(opening, nameOf),
];

export function dropUnshown(opening) {
  opening.rest = [];
  for (const state of Object.values(opening.fighters)) delete state.marks;
}

export function leaveOut(opening, id) {
  delete opening.fighters[id];
  opening.ties = opening.ties.filter(({ who, other }) => who !== id && other !== id);
  opening.rest = opening.rest.filter((word) => !word.some((piece) => piece.id === id));
}
