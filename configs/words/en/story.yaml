condition:
  prone: prone
  apart: apart
  contact: in contact with {name}
  holds_body: holds {name}
  holds_throat: holds {name} by the throat
  held_body: held by {name}
  held_throat: throat held by {name}
  modifier: "situation {dice}"
  covered: behind cover
  disarmed: disarmed
  wields: "{weapon} in hand"
  floor: "On the floor: {weapons}."

outcome:
  nobody: "A draw in round {round}."
  draw: "A draw after {rounds:round}."
  one: "{names} wins in round {round}."
  many: "{names} win in round {round}."
  unseen: "The fight ends in round {round}."

pending:
  meet: "{name} is closing in."
  defend: "{name}: {action}, {n:success}."

turn:
  end: end the turn
  quick: quick
  price: "{counter} −{n}"
  price_left: "{counter} −{n}, {left} left"
  threshold: "needs {n:success}"
  secret_threshold: needs ? successes
  to_land: "It needs {n:success} to land."
  to_hold: "It lands if {n:success} are left."
  soak: "{name}: {action} lands with {n:success}. Each success on the soak roll stops one point."
  soak_unrolled: "{name}: {action}. Each success on the soak roll stops one point."
  goes_on: "The turn goes on."
  left: "The turn goes on: {counters}."

log:
  round: "Round {round}"
  seed: "Seed: {seed}"
  initiative: "Initiative ({skill}): {rolls}."
  initiative_roll: "{name}, {n:success}"
  initiative_faces: "{name}, {n:success} ({faces})"
  move: "{name}: {move}"
  roll: "{name} rolls {successes:success}."
  roll_faces: "{name} rolls {faces}: {successes:success}."
  soak: "{name} rolls to soak{pool}: {successes:success}."
  soak_faces: "{name} rolls to soak{pool}, {faces}: {successes:success}."
  missed: "It fails."
  missed_short: "It fails: it needs {n}."
  missed_short_safe: "It fails: that is too few."
  defended_short: "The defence holds: it leaves {left} of the {n} needed."
  defended_short_safe: "The defence holds: it leaves too few."
  critical: "A critical."
  soaks_rolled: "{name} soaks {soak}."
  soaks_rolled_all: "{name} soaks {soak}, and is unhurt."
  regains: "{name}: {thing} +{n}."
  regains_left: "{name}: {thing} +{n}, now {left}."
  regains_safe: "{name} recovers some “{thing}”."
  drained: "{name}: {thing} −{n}."
  drained_left: "{name}: {thing} −{n}, {left} left."
  drained_safe: "{name} loses some “{thing}”."
  defended: "The defence holds."
  contest: "{name}, by the GM’s call: {move}"
  left: {one: "{n} success is left.", other: "{n} successes are left."}
  gets_in: "{name} is in contact."
  no_effect: "It changes nothing."
  soaks: "Armour soaks {soak}."
  soaks_all: "Armour soaks {soak}, and {name} is unhurt."
  holds_body: "{name} holds {other}."
  holds_throat: "{name} holds {other} by the throat."
  freed: "{name} is free of {other}’s grip."
  falls: "{name} is prone."
  rises: "{name} stands."
  parted: "{name} and {other} are apart."
  withdraws: "{name} is out of contact."
  seizes: "{name} takes the {thing} from {other}."
  drops: "{name} drops the {thing}."
  picks_up: "{name} picks up the {thing}."
  health: "{name} loses {lost} health, {left} left."
  health_safe: "{name} loses {lost} health."
  breath: "{name} loses {lost} breath, {left} left."
  breath_safe: "{name} loses {lost} breath."
  beaten: "{name} is out."
  choked: "{name} is choked out."
  knocked_out: "{name} is knocked out."
  gains: "{name} gains “{thing}”."
  loses: "“{thing}” ends for {name}."
  runs: "Run {done} of {needed}."
  breaks:
    fled: "{name} breaks and flees."
    yielded: "{name} breaks and yields."
  sheet: "{name}: {sheet}, health {health}/{full}"
  healths: "Health: {each}"
  ruling: "GM’s ruling."
  ruling_of: "GM’s ruling: {changes}"

change:
  replaces: "{name} joins the fight in place of {other}"
  joins: "{name} joins the fight"
  health: "{name}: health {before} → {after}"
  counter: "{name}: {thing} {before} → {after}"
  breath: "{name}: breath {before} → {after}"
  modifier: "{name}: situational dice {dice}"
  no_modifier: "{name}: no more situational dice"
  waits: "{name} keeps waiting"
  rules: the rules change
  order: "turn order {names}"
  turn: "{name} acts next"
  flees: "{name} flees"
  yields: "{name} yields"
  gains: "{name} gains “{thing}”"
  loses: "“{thing}” ends for {name}"
  wields: "{name} holds the {thing}"
  disarmed: "{name} loses the {thing}"
  fearless: "{name} will not break"
  morale: "{name} breaks at {morale}% of health"
  returns: "{name} returns to the fight"
  enters: "{name} enters the fight"
  name: "{other} is now known as {name}"
  full_health: "{name}: full health {before} → {after}"
  person: "{name} is run by a person"
  autopilot: "{name} is run by the autopilot ({agent})"
  hidden: "{name} is hidden from the players"
  alias: "the players see {name} as “{alias}”"
  no_alias: "the players see {name} under that name"
