// Who is fighting whom. Fighters joined by contact, even through others, make one knot.

/** Each knot is its rows by side, in an order that puts those who hold or touch each other level. */
export function knots(fighters) {
  const seen = new Set();
  const found = [];
  for (const [first, { contacts }] of fighters.entries()) {
    if (seen.has(first) || !contacts.length) continue;
    const rows = [];
    // Depth first and grips first, so that a chain of fighters is laid out link by link.
    const visit = (row) => {
      if (seen.has(row)) return;
      seen.add(row);
      rows.push(row);
      const { holds, held_by, contacts } = fighters[row];
      [...(holds === null ? [] : [holds]), ...held_by, ...contacts].forEach(visit);
    };
    visit(first);
    found.push(bySide(fighters, rows));
  }
  return found;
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
