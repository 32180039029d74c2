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

story:
  connects: ["It gets through.", "{actor} finds the mark.", "It strikes home."]
  soaked: ["{target} rides some of it.", "{target} braces, and takes the edge off it."]
  critical: ["It could not be better placed.", "{actor} gets it just right."]
  aimed: "{line} The target is {target}."
  ruling: ["The scene shifts.", "Things take a turn."]
  try:
    approach:
      - "{actor} moves in on {target}."
      - "{actor} drops low and darts at {target}."
      - "{actor} feints, then rushes {target}."
      - "{actor} stalks forward, eyes on {target}."
    strike:
      - "{actor} swings at {target}."
      - "{actor} snaps a short punch at {target}."
      - "{actor} drives an elbow at {target}."
      - "{actor} goes for {target}’s ribs."
    strike_armed:
      - "{actor} brings the weapon round at {target}."
      - "{actor} attacks {target}, weapon first."
    strike_with:
      baton:
        - "{actor} whips the baton at {target}."
        - "{actor} chops at {target}’s arm with the baton."
        - "{actor} jabs the baton at {target}’s ribs."
      knife:
        - "{actor} stabs at {target}."
        - "{actor}’s knife flicks out at {target}."
        - "{actor} slashes low at {target}."
      sabre:
        - "{actor}’s sabre whistles down at {target}."
        - "{actor} cuts at {target} from the shoulder."
        - "{actor} turns the wrist and slashes at {target}."
    grab:
      - "{actor} snatches at {target}."
      - "{actor} reaches to tie {target} up."
      - "{actor} hunts for a hold on {target}."
    grab_throat:
      - "{actor} goes for {target}’s throat."
      - "{actor}’s hand shoots towards {target}’s neck."
      - "{actor} works an arm under {target}’s chin."
    throw:
      - "{actor} turns in to throw {target}."
      - "{actor} hooks {target}’s leg and heaves."
      - "{actor} drags {target} off balance."
    choke:
      - "{actor} tightens the grip on {target}’s throat."
      - "{actor} bears down on {target}’s windpipe."
      - "{actor} squeezes."
    overpower:
      - "{actor} strains against {target}’s grip."
      - "{actor} prises at {target}’s fingers."
    wriggle:
      - "{actor} twists like an eel in {target}’s grip."
      - "{actor} ducks and turns, looking for a way out."
    break_grip:
      - "{actor} hammers at {target}’s wrist."
      - "{actor} chops down at the arm that holds on."
    retreat:
      - "{actor} springs back out of the clinch."
      - "{actor} gives ground."
      - "{actor} breaks away and circles."
    stand:
      - "{actor} scrambles up."
      - "{actor} rolls aside and rises."
    wait:
      - "{actor} watches and waits."
      - "{actor} lets the moment pass."
    intercept:
      - "{actor} meets the rush with the weapon."
      - "{actor} swings to keep {target} off."
    let_in:
      - "{actor} keeps the guard up and lets {target} come."
      - "{actor} holds back, and {target} steps in close."
    dodge: ["{target} tries to slip aside.", "{target} sways back.", "{target} ducks."]
    block: ["{target} throws up a guard.", "{target} moves to parry.", "{target} covers up."]
    resist_athletics: ["{target} digs in.", "{target} answers force with force."]
    resist_acrobatics: ["{target} goes with the pull, feeling for the floor.", "{target} twists for balance."]
    resist: ["{target} fights it.", "{target} tries to resist."]
    endure: ["{target} makes no move to stop it.", "{target} braces and lets it come."]
    end_turn: ["{actor} leaves it at that.", "{actor} settles back on guard."]
    run:
      - "{actor} runs for it."
      - "{actor} sprints on without looking back."
  missed:
    short: ["Close, but not enough.", "{actor} very nearly has it."]
    plain: ["Nothing comes of it.", "{actor} mistimes it.", "It does not come off."]
    any: ["Nothing comes of it.", "{actor} mistimes it.", "{actor} finds only air."]
    throw: ["{actor} cannot get the leverage.", "{target} does not budge."]
    choke: ["{target} tucks the chin and steals a breath.", "{actor}’s fingers find no purchase."]
    overpower: &stuck ["The grip does not give an inch.", "{actor} struggles in vain."]
    wriggle: *stuck
    break_grip: *stuck
    intercept: ["The swing goes wide, and {target} is inside.", "Too late: {target} is already close."]
  threatens:
    plain: ["{target} has a heartbeat to answer.", "{actor} has the timing."]
    any: ["It is on target.", "{target} has a heartbeat to answer.", "{actor} has the timing."]
    throw: ["{target}’s heels leave the ground.", "{target} starts to tip."]
    overpower: &slipping ["The grip starts to slip.", "{target}’s hold is loosening."]
    wriggle: *slipping
    break_grip: *slipping
  defended:
    other: ["{target} answers it in time.", "{target} is ready for it.", "It does not get past {target}."]
    resist: ["{target} holds firm.", "{target} does not give way."]
    dodge: ["{target} is no longer there.", "{target} slips it by a hair.", "{target} sways clear."]
    block: ["{target} knocks it aside.", "{target}’s guard holds.", "{target} turns it away."]
    resist_athletics: ["{target} hangs on.", "{target} clamps down again."]
    throw: ["{target} stays upright.", "{target} staggers, but does not fall."]
    intercept: ["{target} gets past the weapon and closes.", "The blow is wasted, and {target} is inside."]
  landed:
    soaked: ["{target} shrugs it off.", "{target} takes it without a flinch."]
    idle: ["It gets through, but to no effect.", "It connects, and nothing comes of it."]
    any: ["It works.", "{actor} brings it off."]
    strike: ["The blow lands, and {target} reels.", "{target} takes it hard.", "It gets through. {target} grunts."]
    intercept: ["{target} runs into the blow and is driven back.", "The weapon stops {target} short."]
    grab: ["{actor} has hold of {target}.", "{actor}’s grip locks tight."]
    grab_throat: ["{actor}’s hand closes on {target}’s throat.", "{actor} has {target} by the neck."]
    throw: ["{target} flies over and hits the ground.", "{target} crashes down."]
    choke: ["{target} fights for air.", "{target}’s sight starts to dim."]
    overpower: ["{actor} tears free.", "The grip bursts open."]
    wriggle: ["{actor} slips free.", "{target} is left holding air."]
    break_grip: ["{actor} knocks the hand away.", "The grip breaks."]
  out:
    any: ["{target} drops and stays down.", "{target}’s knees fold. It is over."]
    throw: ["{target} hits the ground and does not get up.", "{target} lands hard and lies still."]
    choke: ["{target} goes limp.", "{target}’s arms fall, and the struggle ends."]

# For a technique with no lines of its own: the attempt, and then each change that it made.
told:
  answers: "{target} answers with “{action}”."
  regains: "{name} recovers some “{thing}”."
  drained: "{name} loses some “{thing}”."
  shaken: ["{name} is shaken.", "{name} reels."]
  tries: "{actor} tries “{action}”."
  tries_on: "{actor} tries “{action}” on {target}."
  uses: "{actor} uses “{action}”."
  uses_on: "{actor} uses “{action}” on {target}."
  holds_body: "{name} has hold of {other}."
  holds_throat: "{name} has {other} by the throat."
  freed: "{name} is free of {other}’s grip."
  falls: ["{name} goes down.", "{name} hits the ground."]
  rises: "{name} is back up."
  parted: "{name} and {other} come apart."
  withdraws: "{name} gets clear of them all."
  seizes: "{name} wrenches the {thing} from {other}."
  drops: ["{name}’s {thing} clatters to the floor.", "The {thing} flies from {name}’s hand."]
  picks_up: "{name} has the {thing} in hand."
  health: ["{name} is hurt.", "{name} grunts with pain."]
  breath: "{name} fights for air."
  beaten: "{name} drops and stays down."
  choked: "{name} goes limp."
  knocked_out: "{name} is out cold."
  gains: "{name} now has “{thing}”."
  loses: "{name} no longer has “{thing}”."
  runs: "{name} gains ground."
  fled: ["{name} has had enough, and bolts.", "{name}’s nerve fails: {name} turns and runs."]
  yielded: ["{name} stops struggling and gives up.", "{name} cries for mercy."]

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
