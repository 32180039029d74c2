// Where each fighter stands. In a group, those who are fighting each other share a panel.

import { bySide, knots } from "./knots.js";

// A column of panels. `near` and `far` are how far from its middle a fighter in contact or apart is.
const ROOMY = { width: 760, plate: 200, lane: 108, scale: 0.6, near: 42, far: 120, edge: 18 };
const TIGHT = { width: 410, plate: 128, lane: 70, scale: 0.38, near: 24, far: 42, edge: 14 };
const MOST_ROOMY_LANES = 4;
const GAP = 8;

export const isDuel = (fighters) => fighters.length === 2 && fighters[0].side !== fighters[1].side;

export function layout(fighters, narrow) {
  return isDuel(fighters) ? duel(fighters, narrow) : group(fighters, narrow);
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
    touches: [],
  }));
  return { width, height: 330, floor: 236, scale: 1.12, plate, spots, panels: [] };
}

const lanesOf = ({ teams }) => Math.max(...teams.map((team) => team.length));

/** The knots, then those who stand apart, a pair to a lane, and last those who are out. */
function blocksOf(fighters) {
  const loose = (out) => {
    const rows = [...fighters.keys()].filter(
      (row) => !fighters[row].contacts.length && Boolean(fighters[row].out) === out,
    );
    const teams = bySide(fighters, rows);
    return Array.from({ length: lanesOf({ teams }) }, (_, lane) => ({
      teams: teams.map((team) => team.slice(lane, lane + 1)),
    }));
  };
  const knotted = knots(fighters).map((teams) => ({ teams, knot: true }));
  return [...knotted, ...loose(false), ...loose(true)];
}

// Each fighter has a lane, with its plate at the outer end.
function group(fighters, narrow) {
  const blocks = blocksOf(fighters);
  const lanes = blocks.reduce((sum, block) => sum + lanesOf(block), 0);
  // The size follows the sides, not the knots, so that it does not change from move to move.
  const crowded = lanesOf({ teams: bySide(fighters, [...fighters.keys()]) }) > MOST_ROOMY_LANES;
  const size = narrow || crowded ? TIGHT : ROOMY;
  const columns = crowded && !narrow ? 2 : 1;
  const { width, plate, lane, edge } = size;
  const bottoms = Array(columns).fill(GAP);
  const [spots, panels] = [[], []];
  let laid = 0;
  for (const block of blocks) {
    const count = lanesOf(block);
    const column = laid && laid + count / 2 > lanes / columns ? columns - 1 : 0;
    const [left, top] = [column * width, bottoms[column]];
    const height = count * lane + 4;
    if (block.knot) panels.push({ x: left + 4, y: top, width: width - 8, height });
    block.teams.forEach((team, side) =>
      team.forEach((row, at) => {
        const y = top + 2 + lane * (at + (count - team.length) / 2);
        const { contacts } = fighters[row];
        spots[row] = {
          x: left + width / 2 + (side ? 1 : -1) * (block.knot ? size.near : size.far),
          y: y + lane - 5,
          plate: [left + (side ? width - edge - plate : edge), y + (size === TIGHT ? 6 : 14)],
          // The panel says it all, unless some enemy in it is out of this one's reach.
          touches: contacts.length < block.teams[1 - side].length ? contacts : [],
        };
      }),
    );
    bottoms[column] += height + (block.knot ? GAP : 0);
    laid += count;
  }
  return {
    width: width * columns,
    height: Math.max(...bottoms) + GAP,
    floor: 0,
    scale: size.scale,
    plate,
    spots,
    panels,
  };
}
