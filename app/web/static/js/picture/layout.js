// Where each fighter stands, in pixels. The figures grow with the room, and the text never shrinks.
// In a group, those who are fighting each other share a panel, and those who are out get no place.

import { bySide, knots } from "./knots.js";

// What a figure of scale 1 takes: its height, and its half of a lane when it is in contact.
const TALL = 172;
const BROAD = 120;
const LANES = { least: 40, natural: 104, most: 150 };
const GAP = 4;
const EDGE = 12;

export const isDuel = (fighters) => fighters.length === 2 && fighters[0].side !== fighters[1].side;

/**
 * The `least` and the `natural` height at a width, and `within(height)`, the plan for what it gets.
 * `plateOf(row, shape, width, touches)` makes a plate, which has a `height`.
 */
export function layout(fighters, width, plateOf) {
  return (isDuel(fighters) ? duel : group)(fighters, width, plateOf);
}

function duel(fighters, width, plateOf) {
  const breadth = Math.min(290, width / 2 - 2 * EDGE + 2);
  const shape = breadth < 200 ? "tight" : "roomy";
  const plates = fighters.map((_, row) => plateOf(row, shape, breadth, []));
  const top = 8 + Math.max(...plates.map((plate) => plate.height));
  const lying = fighters.some((fighter) => fighter.prone || fighter.out);
  const gripped = fighters.some((fighter) => fighter.holds !== null);
  const near = lying ? 54 : gripped ? 41 : 64;

  function within(height) {
    const scale = Math.min((height - top - 26) / TALL, width / 400, 1.5);
    const y = height - 18 - 14 * scale;
    const spots = fighters.map(({ side, contacts }, row) => ({
      x: width / 2 + (side ? 1 : -1) * (contacts.length ? near * scale : width * 0.27),
      y,
      plate: plates[row],
      corner: [side ? width - EDGE - breadth : EDGE, 8],
    }));
    return { width, height, floor: y - 45 * scale, scale, spots, panels: [] };
  }
  return { least: top + 104, natural: top + 40 + TALL * Math.min(width / 480, 1.15), within };
}

const lanesOf = (teams) => Math.max(...teams.map((team) => team.length));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** The knots, and then those who stand apart, a pair to a lane. */
function blocksOf(fighters) {
  const loose = [...fighters.keys()].filter((row) => !fighters[row].contacts.length && !fighters[row].out);
  const teams = bySide(fighters, loose);
  const pairs = Array.from({ length: lanesOf(teams) }, (_, lane) => ({
    teams: teams.map((team) => team.slice(lane, lane + 1)),
  }));
  return [...knots(fighters).map((teams) => ({ teams, knot: true })), ...pairs];
}

/** The ways to set out a group at a width, the easiest to read first. */
function arrangements(width) {
  const tight = (columns, gutter) => ({ columns, shape: "tight", breadth: width / columns / 2 - EDGE - gutter });
  if (width < 560) return [tight(1, Math.max(width * 0.11, 38))];
  const roomy = { columns: 1, shape: "roomy", breadth: Math.min(width * 0.33, 280) };
  const flat = (gutter) => ({ columns: 1, shape: "flat", breadth: Math.min(width / 2 - gutter, 360) });
  return width < 700 ? [roomy, flat(56)] : [roomy, flat(width * 0.13), flat(64), tight(2, 50)];
}

function group(fighters, width, plateOf) {
  const blocks = blocksOf(fighters);
  const ways = arrangements(width).map((way) => arranged(fighters, blocks, width, way, plateOf));
  const least = Math.min(...ways.map((way) => way.heightAt(LANES.least)));
  // Where nothing bounds it, a crowd is still kept to about the height of four lanes.
  const natural = Math.max(least, Math.min(ways[0].heightAt(LANES.natural), width < 560 ? 320 : 440));

  function within(height) {
    const way = ways.find((one) => one.heightAt(LANES.least) <= Math.max(height + 1, least));
    let lane = LANES.most;
    while (lane > LANES.least && way.heightAt(lane) > height + 1) lane -= 1;
    return way.plan(lane, height);
  }
  return { least, natural, within };
}

// Each fighter has a lane, with its plate at the outer end. A tall plate widens its block's lanes.
function arranged(fighters, blocks, whole, { columns, shape, breadth }, plateOf) {
  const [width, plates] = [whole / columns, []];
  const pitches = blocks.map(({ teams }) => {
    for (const [side, team] of teams.entries()) {
      for (const row of team) {
        const { contacts } = fighters[row];
        // The panel says it all, unless some enemy in it is out of this one's reach.
        const touches = contacts.length < teams[1 - side].length ? contacts : [];
        plates[row] = plateOf(row, shape, breadth, touches);
      }
    }
    return 3 + Math.max(...teams.flat().map((row) => plates[row].height));
  });
  const padding = (at) => (blocks[at].knot ? 2 * GAP : 0);
  const heightOf = (at, lane) => lanesOf(blocks[at].teams) * Math.max(lane, pitches[at]) + padding(at);

  /** The blocks of each column. The tallest are dealt first, each to the shortest column. */
  const stacks = Array.from({ length: columns }, () => []);
  const stackHeight = (stack, lane) => sum(stack.map((at) => heightOf(at, lane))) + 2 * GAP;
  for (const at of [...blocks.keys()].sort((a, b) => heightOf(b, 0) - heightOf(a, 0))) {
    stacks.toSorted((a, b) => stackHeight(a, 0) - stackHeight(b, 0))[0].push(at);
  }
  for (const stack of stacks) stack.sort((a, b) => a - b);
  stacks.sort((a, b) => (a[0] ?? Infinity) - (b[0] ?? Infinity));
  const heightAt = (lane) => Math.max(...stacks.map((stack) => stackHeight(stack, lane)));

  function plan(lane, height) {
    const gutter = width / 2 - EDGE - breadth - 6;
    const scale = Math.min(Math.max(lane, Math.min(...pitches)) / TALL, gutter / BROAD);
    const [spots, panels] = [[], []];
    stacks.forEach((stack, column) => {
      const left = column * width;
      let top = GAP + Math.max(height - heightAt(lane), 0) / 2;
      for (const at of stack) {
        const { teams, knot } = blocks[at];
        const pitch = Math.max(lane, pitches[at]);
        const aside = knot ? 54 * scale : gutter - 44 * scale;
        if (knot) panels.push({ x: left + 3, y: top + 1, width: width - 6, height: heightOf(at, lane) - 2 });
        teams.forEach((team, side) =>
          team.forEach((row, place) => {
            const middle = top + padding(at) / 2 + pitch * (place + (lanesOf(teams) - team.length + 1) / 2);
            spots[row] = {
              x: left + width / 2 + (side ? aside : -aside),
              y: middle + (TALL / 2 - 10) * scale,
              plate: plates[row],
              corner: [left + (side ? width - EDGE - breadth : EDGE), middle - plates[row].height / 2],
            };
          }),
        );
        top += heightOf(at, lane);
      }
    });
    return { width: whole, height, floor: 0, scale, spots, panels };
  }
  return { heightAt, plan };
}
