// Where each fighter stands. The sides face each other, and those in contact meet in the middle.

import { range } from "../dom.js";

const LANE = 108;

export function layout(fighters, narrow) {
  return fighters.length === 2 ? duel(fighters, narrow) : group(fighters, narrow);
}

function duel(fighters, narrow) {
  const width = narrow ? 420 : 760;
  const plate = narrow ? 182 : 290;
  const lying = fighters.some((fighter) => fighter.prone || fighter.out);
  const gripped = fighters.some((fighter) => fighter.holds !== null);
  const near = lying ? 60 : gripped ? 46 : 72;
  const spots = fighters.map(({ side, contacts }) => ({
    x: width / 2 + (side ? 1 : -1) * (contacts.length ? near : width * 0.27),
    y: 286,
    plate: [side ? width - 14 - plate : 14, 12],
  }));
  return { width, height: 330, floor: 236, scale: 1.12, plate, spots };
}

// Each fighter has a lane, with its plate at the outer end.
function group(fighters, narrow) {
  const width = narrow ? 440 : 760;
  const plate = narrow ? 108 : 180;
  const lanes = chooseLanes(fighters);
  const count = Math.max(...lanes) + 1;
  const top = count < 3 ? 44 : 14;
  const spots = fighters.map(({ side, contacts }, row) => ({
    x: width / 2 + (side ? 1 : -1) * (contacts.length ? (narrow ? 30 : 42) : narrow ? 72 : 140),
    y: top + LANE * (lanes[row] + 1) - 10,
    plate: [side ? width - 12 - plate : 12, top + LANE * lanes[row] + 16],
  }));
  return { width, height: 2 * top + LANE * count, floor: 0, scale: 0.6, plate, spots };
}

/** The lanes that put those who hold or touch each other closest, moving as few as it can. */
function chooseLanes(fighters) {
  const teams = [0, 1].map((side) =>
    range(fighters.length).filter((r) => fighters[r].side === side),
  );
  const count = Math.max(...teams.map((team) => team.length));
  const home = (row) => {
    const team = teams[fighters[row].side];
    return team.indexOf(row) + (count - team.length) / 2;
  };
  const strain = (lanes) =>
    fighters.reduce((sum, { contacts, holds }, row) => {
      const pull = (other) => Math.abs(lanes[row] - lanes[other]) * (other === holds ? 40 : 4);
      return (
        sum + contacts.reduce((all, other) => all + pull(other), 0) + (lanes[row] - home(row)) ** 2
      );
    }, 0);

  let best = range(fighters.length).map(home);
  for (const first of arrangements(range(count), teams[0].length)) {
    for (const second of arrangements(range(count), teams[1].length)) {
      const lanes = fighters.map(
        ({ side }, row) => [first, second][side][teams[side].indexOf(row)],
      );
      if (strain(lanes) < strain(best)) best = lanes;
    }
  }
  return best;
}

function arrangements(lanes, size) {
  if (size === 0) return [[]];
  return lanes.flatMap((lane) =>
    arrangements(
      lanes.filter((other) => other !== lane),
      size - 1,
    ).map((rest) => [lane, ...rest]),
  );
}
