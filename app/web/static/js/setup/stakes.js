// What a scene is about: its goals, nerve and cover. A scene names its fighters and a draft knows
// them by their ids, so that all of this follows a fighter who is renamed, moved or taken out.

export const blankStakes = () => ({
  goal: { protect: [], capture: null, escape: null, hold_out: null },
  morale: {},
  leaders: [],
  behind: {},
});

/** The same keys with each fighter replaced by `other(fighter)`, or left out if that is null. */
export function recast({ goal = {}, morale = {}, leaders = [], behind = {} }, other) {
  const one = (who) => (who ? (other(who) ?? null) : null);
  const all = (listed = []) => listed.map(one).filter(Boolean);
  const table = (rows, value) =>
    Object.entries(rows).flatMap(([who, given]) => (one(who) ? [[one(who), value(given)]] : []));
  const runner = one(goal.escape?.who);
  return {
    goal: {
      protect: all(goal.protect),
      capture: one(goal.capture),
      escape: runner && { ...goal.escape, who: runner },
      hold_out: goal.hold_out ? { ...goal.hold_out } : null,
    },
    morale: Object.fromEntries(table(morale, (percent) => percent)),
    leaders: all(leaders),
    behind: Object.fromEntries(table(behind, all).filter(([, cover]) => cover.length)),
  };
}

/** Finds the row that a scene's key names: a second guard is `guard 2`, in any case. */
export function rowFinder(sheets) {
  const names = [];
  for (const { name } of sheets) {
    let numbered = name;
    for (let number = 2; names.includes(numbered); number++) numbered = `${name} ${number}`;
    names.push(numbered);
  }
  return (name) =>
    names.includes(name)
      ? names.indexOf(name)
      : names.findIndex((other) => other.toLowerCase() === name.toLowerCase());
}
