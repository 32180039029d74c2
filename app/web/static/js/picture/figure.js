// One fighter, drawn facing right with its feet at the origin, about 150 units tall.

import { svg } from "../dom.js";

// Joints as [x, y]. An arm is an elbow and a hand; a leg is a knee and a foot.
const POSES = {
  guard: {
    head: [9, -134],
    shoulder: [4, -108],
    hip: [-2, -66],
    near: [
      [14, -86],
      [36, -100],
    ],
    far: [
      [26, -96],
      [42, -116],
    ],
    legs: [
      [
        [-14, -35],
        [-34, -5],
      ],
      [
        [22, -38],
        [25, -5],
      ],
    ],
  },
  attack: {
    head: [24, -128],
    shoulder: [16, -103],
    hip: [0, -63],
    near: [
      [42, -102],
      [68, -108],
    ],
    far: [
      [0, -82],
      [22, -84],
    ],
    legs: [
      [
        [-21, -35],
        [-46, -5],
      ],
      [
        [32, -40],
        [33, -5],
      ],
    ],
  },
  defend: {
    head: [-10, -132],
    shoulder: [-9, -106],
    hip: [-6, -64],
    near: [
      [16, -100],
      [20, -128],
    ],
    far: [
      [14, -88],
      [32, -108],
    ],
    legs: [
      [
        [-25, -36],
        [-33, -5],
      ],
      [
        [14, -36],
        [28, -5],
      ],
    ],
  },
  prone: {
    head: [-40, -68],
    shoulder: [-33, -43],
    hip: [0, -13],
    near: [
      [-8, -44],
      [12, -60],
    ],
    far: [
      [-48, -24],
      [-56, -5],
    ],
    legs: [
      [
        [30, -10],
        [58, -7],
      ],
      [
        [24, -40],
        [40, -6],
      ],
    ],
  },
  down: {
    head: [-66, -14],
    shoulder: [-40, -14],
    hip: [2, -13],
    near: [
      [-22, -6],
      [0, -5],
    ],
    far: [
      [-54, -30],
      [-78, -34],
    ],
    legs: [
      [
        [32, -10],
        [62, -8],
      ],
      [
        [28, -26],
        [54, -8],
      ],
    ],
  },
};

const WEAPONS = {
  baton: () => svg("path.baton", { d: "M-3 7L15 -36" }),
  knife: () => [
    svg("path.blade", { d: "M1 -6L22 -26Q18 -8 6 -1z" }),
    svg("path.hilt", { d: "M-5 5L4 -4" }),
  ],
  sabre: () => [
    svg("path.blade", { d: "M0 -8Q24 -30 27 -64Q36 -30 6 -4z" }),
    svg("path.hilt", { d: "M-4 6L3 -6M-4 -11L11 -1" }),
  ],
};
const otherWeapon = () => [
  svg("path.hilt", { d: "M-14 24L22 -38" }),
  svg("path.blade", { d: "M17 -38L32 -55L25 -33z" }),
];

const line = (kind, ...points) => svg("path", { class: kind, d: `M${points.join("L")}` });
const between = ([x, y], [toX, toY], share) => [x + (toX - x) * share, y + (toY - y) * share];

/** Where a grip takes hold of a figure in a pose. */
export function holdOn(pose, part) {
  const { head, shoulder, hip } = POSES[pose];
  return part === "throat" ? between(shoulder, head, 0.4) : between(shoulder, hip, 0.45);
}

/** An arm stretched towards a point, as far as an arm goes. */
export function reachFor(pose, point) {
  const { shoulder } = POSES[pose];
  const distance = Math.hypot(point[0] - shoulder[0], point[1] - shoulder[1]);
  const hand = between(shoulder, point, Math.min(1, 78 / distance));
  const [x, y] = between(shoulder, hand, 0.5);
  return [[x, y + 7], hand];
}

export function arm(pose, [elbow, hand], kind = "") {
  return svg(
    "g.arm",
    { class: kind },
    line("edge", POSES[pose].shoulder, elbow, hand),
    line("sleeve", POSES[pose].shoulder, elbow, hand),
    svg("circle.skin", { cx: hand[0], cy: hand[1], r: 6.5 }),
  );
}

const weaponShape = (weapon) => (Object.hasOwn(WEAPONS, weapon) ? WEAPONS[weapon] : otherWeapon)();

/** A weapon that lies at its owner's feet. */
export const droppedWeapon = (weapon) =>
  svg("g.figure.dropped", { transform: "translate(-34 4) rotate(62)" }, weaponShape(weapon));

/** A holder's near arm is left out: it is drawn with the grip, over whoever is held. */
export function figure({ weapon, clothing }, pose, { holding = false } = {}) {
  const { head, shoulder, hip, near, far, legs } = POSES[pose];
  const bare = clothing === "bare" || clothing === "oiled";
  const armed = (holding ? far : near)[1];
  const tilt = (Math.atan2(shoulder[0] - hip[0], hip[1] - shoulder[1]) * 180) / Math.PI;
  const upright = (at, ...parts) =>
    svg("g", { transform: `translate(${at}) rotate(${tilt})` }, parts);
  return svg(
    "g.figure",
    { class: bare ? "bare" : "" },
    svg("ellipse.shadow", { rx: pose === "down" || pose === "prone" ? 72 : 48, ry: 7 }),
    arm(pose, far, "far"),
    legs.map(([knee, foot], at) => line(at ? "leg" : "leg far", hip, knee, foot)),
    line("neck", shoulder, head),
    upright(
      hip,
      svg("path.torso", { d: "M-13 4L-17 -38Q-17 -51 0 -51Q17 -51 17 -38L13 4z" }),
      !bare && svg("path.lapel", { d: "M-3 -50L10 -22M12 -47L5 -8" }),
      clothing === "oiled" && svg("path.gloss", { d: "M9 -41q4 7 1 14M7 -19v4" }),
      svg("path.belt", { d: "M-13 -2H13M9 -2l7 15M9 -2l-1 16" }),
    ),
    upright(
      head,
      svg("circle.skin", { r: 14 }),
      svg("path.hair", { d: "M13 -6A14.5 14.5 0 10-11 9Q-4 3 -4 -4Q5 -3 13 -6z" }),
      svg("path.eye", { d: pose === "down" ? "M4 -1l5 5M9 -1l-5 5" : "M7 0v2" }),
    ),
    weapon && pose !== "down" && svg("g", { transform: `translate(${armed})` }, weaponShape(weapon)),
    !holding && arm(pose, near),
  );
}
