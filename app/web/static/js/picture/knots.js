// Who is fighting whom. Fighters joined by contact, even through others, make one knot.

import { range } from "../dom.js";

/** Each knot is its rows by side, in an order that puts those who hold or touch each other level. */
export function knots(fighters) {
  const seen = new Set();
  const found = [];
  for (const [first, { contacts }] of fighters.entries()) {
    if (seen.has(first) || !contacts.length) continue;
    const rows = [];
    const visit = (row) => {
      if (seen.has(row)) return;
      seen.add(row);
      rows.push(row);
      fighters[row].contacts.forEach(visit);
    };
    visit(first);
    found.push(untangled(fighters, bySide(fighters, rows)));
  }
  return found;
}

/** Hill climbing: move one fighter within its side, or a facing pair, for as long as that helps. */
function untangled(fighters, teams) {
  const moved = (team, from, to) =>
    from < team.length ? team.toSpliced(from, 1).toSpliced(to, 0, team[from]) : team;
  const lanes = range(Math.max(...teams.map((team) => team.length)));
  const tries = lanes.flatMap((from) =>
    lanes.flatMap((to) =>
      [[0], [1], [0, 1]].map((sides) =>
        teams.map((team, side) => (sides.includes(side) ? moved(team, from, to) : team)),
      ),
    ),
  );
  const now = strain(fighters, teams);
  const better = tries.find((other) => strain(fighters, other) < now);
  return better ? untangled(fighters, better) : teams;
}

// A grip is drawn, so it counts for more than a contact. The root favours pairs that are level.
function strain(fighters, teams) {
  const lanes = new Map(
    teams.flatMap((team) => team.map((row, at) => [row, at - team.length / 2])),
  );
  let sum = 0;
  for (const [row, lane] of lanes) {
    const { contacts, holds } = fighters[row];
    for (const other of contacts) {
      sum += Math.round(Math.abs(lane - lanes.get(other)) ** 0.5 * (other === holds ? 1000 : 100));
    }
  }
  return sum;
}

export const bySide = (fighters, rows) =>
  [0, 1].map((side) => rows.filter((row) => fighters[row].side === side));

/** For each row a short tag that no other has, such as `G2`, and a colour that its allies lack. */
export function tags(fighters) {
  const parts = fighters.map(({ name }) => /^(.*?)(?: (\d+))?$/su.exec(name).slice(1));
  const taken = new Set();
  return fighters.map(({ side }, row) => {
    const [stem, number] = parts[row];
    const [initial, ...rest] = [...stem.replace(/\s/g, "")];
    const namesakes = parts.filter(([other]) => other === stem).length > 1;
    const endings = namesakes || number ? [number ?? "1"] : ["", ...rest];
    const spare = fighters.map((_, at) => `${at + 1}`);
    const text = [...endings, ...spare]
      .map((ending) => initial.toUpperCase() + ending.slice(-2))
      .find((candidate) => !taken.has(candidate));
    taken.add(text);
    const place = fighters.slice(0, row).filter((other) => other.side === side).length;
    return { text, colour: `tag${place % 8}` };
  });
}
