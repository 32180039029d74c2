# English. A list is a choice of phrasings, except under `counted`, where it is singular and plural.
# {n:die} is a counted noun, {p:%} a chance, {x:points} a figure with one decimal.

decimal_mark: "."
and: "{most} and {last}"
or: "{most} or {last}"
quoted: "“{text}”"
dice: "{dice:die}"
estimate: estimate
exact: exact
unarmed: unarmed

counted:
  die: [die, dice]
  success: [success, successes]
  token: [token, tokens]
  round: [round, rounds]
  roll: [roll, rolls]
  fight: [fight, fights]
  win: [win, wins]
  decision: [decision, decisions]
  position: [position, positions]
  best: [best, best]
  good: [good, good]
  doubtful: [doubtful, doubtful]
  mistake: [mistake, mistakes]
  blunder: [blunder, blunders]

action:
  approach: approach
  strike: strike
  grab: grab
  grab_throat: grab the throat
  throw: throw
  choke: choke
  overpower: overpower
  wriggle: wriggle out
  break_grip: break the grip
  retreat: retreat
  stand: stand up
  wait: wait
  intercept: intercept
  let_in: let in
  dodge: dodge
  block: block
  resist_athletics: resist with athletics
  resist_acrobatics: resist with acrobatics

skill: {melee: melee, dodge: dodge, athletics: athletics, acrobatics: acrobatics}
weapon: {baton: baton, knife: knife, sabre: sabre}
clothing: {clothed: clothed, bare: bare-chested, oiled: oiled}
level: {novice: novice, trained: trained, veteran: veteran, master: master, perfect: perfect}
style: {striker: striker, wrestler: wrestler, strangler: strangler, cautious: cautious}
bot:
  random: random moves
  brawler: brawler
  grappler: grappler
  strangler: strangler
  fencer: fencer
  tactician: tactician
  learned: learned network
  ppo: PPO network
grade: {best: best, good: good, doubtful: doubtful, mistake: mistake, blunder: blunder}
sheet: {name: name, health: health, clothing: clothing, weapon: weapon}
fighter:
  abel: Abel
  baker: Baker
  boxer: Boxer
  bouncer: Bouncer
  cossack: Cossack
  cutthroat: Cutthroat
  deserter: Deserter
  docker: Docker
  drunk: Drunk
  guard: Guard
  judoka: Judoka
  master: Master
  teacher: Teacher
  thug: Thug
  wrestler: Wrestler

term:
  close: too close
  clothing: no cloth to grip
  throat: throat
  throat_clothing: hard to grip
  shift: from a grip
  held: held
  prone: prone
  modifier: situation
  successes: successes
  tokens: tokens
  bare_hands: bare hands
  minimum: minimum pool

lacks:
  contact: needs contact
  apart: already in contact
  reach: needs contact or a weapon
  engaged: nobody is in contact
  standing: not while prone
  prone: already standing
  target_standing: the target is prone
  not_held: not while held
  held_by_target: the target has no grip to escape
  not_holding: not while holding someone
  no_grip_on_target: already holding the target
  grip: needs a grip
  throat_grip: needs a grip on the throat
  throat_free: that throat is already held
  not_approached: not after an approach in the same turn
  melee_escape: switched off in these rules
  allow_wait: only when nothing else is possible
  dice: no dice left in the pool

condition:
  beaten: beaten
  choked: choked out
  fled: fled
  prone: prone
  apart: apart
  contact: in contact with {name}
  holds_body: holds {name}
  holds_throat: holds {name} by the throat
  held_body: held by {name}
  held_throat: throat held by {name}
  modifier: "situation {dice}"

outcome:
  draw: "A draw after {rounds:round}."
  one: "{names} wins in round {round}."
  many: "{names} win in round {round}."

pending:
  meet: "{name} is closing in."
  defend: "{name}: {action}, {n:success}."

story:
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
  missed:
    any: ["Nothing comes of it.", "{actor} mistimes it.", "{actor} finds only air."]
    throw: ["{actor} cannot get the leverage.", "{target} does not budge."]
    choke: ["{target} tucks the chin and steals a breath.", "{actor}’s fingers find no purchase."]
    overpower: &stuck ["The grip does not give an inch.", "{actor} struggles in vain."]
    wriggle: *stuck
    break_grip: *stuck
    intercept: ["The swing goes wide, and {target} is inside.", "Too late: {target} is already close."]
  threatens:
    any: ["It is on target.", "{target} has a heartbeat to answer.", "{actor} has the timing."]
    throw: ["{target}’s heels leave the ground.", "{target} starts to tip."]
    overpower: &slipping ["The grip starts to slip.", "{target}’s hold is loosening."]
    wriggle: *slipping
    break_grip: *slipping
  defended:
    dodge: ["{target} is no longer there.", "{target} slips it by a hair.", "{target} sways clear."]
    block: ["{target} knocks it aside.", "{target}’s guard holds.", "{target} turns it away."]
    resist_athletics: ["{target} hangs on.", "{target} clamps down again."]
    throw: ["{target} stays upright.", "{target} staggers, but does not fall."]
    intercept: ["{target} gets past the weapon and closes.", "The blow is wasted, and {target} is inside."]
  landed:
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

log:
  round: "Round {round}"
  seed: "Seed: {seed}"
  move: "{name}: {move}"
  roll: "{name} rolls {successes:success}."
  roll_faces: "{name} rolls {faces}: {successes:success}."
  missed: "It fails."
  defended: "The defence holds."
  gets_in: "{target} is in contact."
  landed:
    grab: "{actor} holds {target}."
    grab_throat: "{actor} holds {target} by the throat."
    throw: "{target} is prone."
    overpower: &free "{actor} breaks free."
    wriggle: *free
    break_grip: *free
  health: "{target} loses {lost} health, {left} left."
  health_safe: "{target} loses {lost} health."
  breath: "{target} loses {lost} breath, {left} left."
  breath_safe: "{target} loses {lost} breath."
  beaten: "{target} is out."
  choked: "{target} is choked out."
  ruling: "GM’s ruling."
  ruling_of: "GM’s ruling: {changes}"

change:
  replaces: "{name} joins the fight in place of {other}"
  joins: "{name} joins the fight"
  health: "{name}: health {before} → {after}"
  breath: "{name}: breath {before} → {after}"
  rules: the rules change
  order: "turn order {names}"
  turn: "{name} acts next"

verdict:
  forced: "The only move."
  best: "Best move."
  good: "Good: only {loss:points} points behind {best}."
  level: "Good: next to no difference from {best}."
  advised: "You followed the coach."
  marked: "{grade}: {move} loses {loss:points} points. Better is {best}."

hint: "Try {move}."
equals: "As good: {moves}."
all_equal: "Every move comes to the same here."

point:
  finish: "{best} puts the enemy out right now {better:%} of the time, {move} only {other:%}."
  finish_alone: "{best} puts the enemy out right now {better:%} of the time; {move} cannot."
  lands: "{best} works {better:%} of the time on {dice:die}; {move} only {other:%} on {other_dice}."
  holds: "{best} holds {better:%} of the time on {dice:die}; {move} only {other:%} on {other_dice}."
  holds_alone: "{best} holds {better:%} of the time on {dice:die}; {move} has no dice left."
  damage: "{best} deals {better:points} damage on average, {move} only {other:points}."
  damage_alone: "{best} deals {better:points} damage on average; {move} deals none."
  breath: "{best} takes {better:points} breath on average."
  unhurt: "{move} runs into the weapon, which costs you {other:points} health on average."
  survives: "After {move}, the enemy’s best reply (mainly {second}) puts your fighter out {other:%} of the time; after {best} that risk is {better:%}."
  reply: "After {move}, the enemy’s best reply (mainly {second}) works {other:%} of the time; after {best} (mainly {first}) only {better:%}."
  reply_same: "After {move}, the enemy’s best reply (mainly {second}) works {other:%} of the time; after {best} only {better:%}."
  blunts: "After {move}, the enemy’s best reply (mainly {second}) deals {other:points} damage on average; after {best} only {better:points}."
  tokens: "{move} gives you a penalty token: {penalty:die} off every defence until your next turn."
  follows: "Once in contact you still act in this turn: {first} then works {better:%} of the time."
  answer: "If {best} works, the enemy’s best reply is {first}, which works {better:%} of the time."
  sets_up: "{best} sets up {first}: {better:%} to work, for {other:points} damage on average."
  sets_up_choke: "{best} sets up {first}, which takes {other:points} breath a turn on average."
  frees: "{best} ends the enemy’s grip {better:%} of the time; {move} does not."
  breathes: "{best} frees your throat {better:%} of the time, and all your breath comes back."
  rises: "On your feet you get {better:die} back on every roll."
  parts: "{best} breaks contact: the enemy has to come in again, and may be intercepted."
  opens: "{best} works {better:%} of the time, and opens up {actions}."
  denies: "If {best} works ({better:%}), the enemy can no longer use {actions}."
  keeps_grip: "{best} keeps your grip; {move} gives it up."
  reward: "Success is worth more: your score is {better:points} if {best} works ({chance:%}), and {other:points} if {move} does ({other_chance:%})."
  risk: "Failure costs less: your score is {better:points} if {best} fails, and {other:points} if {move} does."
  gamble: "{best} is worth the roll: your score is {better:points} if it works ({chance:%}), and {other:points} if not."
  no_gamble: "{move} is not worth the roll: your score is {better:points} if it works ({other_chance:%}), and {other:points} if not."
  gives_way: "Here it pays to give way: your score is {better:points} if the attack lands, and {other:points} if you stop it; {best} holds only {chance:%} of the time, {move} {other_chance:%}."
  scores: "Your score: {better:points} with {best}, {other:points} with {move}."
  long_run: "The gain comes later in the fight: your score is {better:points} with {best}, {other:points} with {move}."

motive:
  only: "Nothing else is possible."
  finish: "Goes for the finish: {finish:%} to put the enemy out now."
  rescue: "Frees a held ally if it works ({chance:%})."
  strangle: "A choke has no defence, and takes {breath:points} breath on average."
  topple: "{chance:%} to floor the enemy, for {damage:points} damage on average."
  best_escape: "The likeliest way out of the grip: {chance:%}."
  escape: "Tries to get out of the grip: {chance:%}."
  breathe: "Needs air: {chance:%} to free the throat and get all breath back."
  reach: "Uses the weapon’s reach: {chance:%} to hit without closing in."
  weakest: "Goes for the weakest enemy: {chance:%} to hit."
  floored: "Hits an enemy who is down: {chance:%} to land, {damage:points} damage on average."
  held: "Hits an enemy who is held: {chance:%} to land, {damage:points} damage on average."
  damage: "Wears the enemy down: {chance:%} to hit, {damage:points} damage on average."
  opens: "{chance:%} to get a grip that opens up {actions}."
  tie_up: "Ties the enemy up: {chance:%} to get the grip."
  crowd: "Gets in close, where the enemy’s weapon is clumsy."
  run_the_gauntlet: "Has to get past the weapon: {chance:%} even against an intercept."
  close_in: "Closes in, and still acts in this turn."
  make_room: "Makes room for the weapon, which is clumsy up close."
  disengage: "Breaks contact, so the enemy has to close in again."
  rise: "Gets up: every roll is worse from the ground."
  bide: "Leaves the first move to the enemy."
  keep_off: "{chance:%} to stop the approach and wound the enemy."
  keep_guard: "Takes no token, and keeps those dice for the defence."
  let_come: "Lets the enemy come in."
  best_defence: "The likeliest defence to hold: {chance:%}."
  defence: "This defence holds {chance:%} of the time."
  hopeless: "No dice are left for this defence."

review:
  won: "You won."
  lost: "You lost."
  drawn: "The fight was drawn."
  unfinished: "The fight is not over yet."
  grades: "{count:decision}: {grades}."
  clean: "Nothing to mark down."
  decision: "Round {round}, {name}. {verdict}"
  estimate: "These figures are estimates, and their error is counted as luck."
  mostly:
    yours: "Your own decisions weighed most."
    theirs: "The opponent’s errors weighed most."
    good_luck: "The dice weighed most, and they were with you."
    bad_luck: "The dice weighed most, and they were against you."
    rulings: "The GM’s rulings weighed most."

split:
  start: Score at the start
  yours: Your decisions
  theirs: The opponent’s decisions
  luck: Luck
  rulings: GM’s rulings
  end: Result
  now: Score now

check:
  sound: "Dice check: {rolls:roll} replayed from seed {seed}, with no difference."
  none: "The app has rolled no dice; the seed is {seed}."
  wrong: "Dice check failed: seed {seed} gives other dice at these steps: {steps}."
  typed: "{rolls:roll} came from real dice and cannot be checked."

theme:
  closing: closing on a weapon
  keeping_distance: keeping them off
  escaping_choke: escaping a choke
  breaking_free: caught in a grip
  using_grip: using a grip
  on_the_ground: on the ground
  pressing: toe to toe
  own_mistake: your own mistakes

drill:
  you_are: "You are {name}."
  question:
    closing: "The enemy has a weapon, and the turn is yours. What now?"
    keeping_distance: "You have a weapon and the enemy has none. What now?"
    escaping_choke: "There is a hand on your throat. What now?"
    breaking_free: "You are held. What now?"
    using_grip: "You have a grip. What do you do with it?"
    on_the_ground: "You have been thrown. What now?"
    pressing: "You are in contact, and nobody has a grip. What now?"
    own_mistake: "You have been here before. Find the best move."
  right: "Right: {move} is the best move."
  close: "Right: {move} is within half a point of {best}."
  wrong: "Not quite: {move} loses {loss:points} points. Best is {best}."

progress:
  empty: "No fights or drills yet."
  fights: "{fights:fight}, {won:win}."
  loss: "Points lost per decision: {lately:points}."
  trend: "Points lost per decision: {lately:points} in the last five fights, {earlier:points} before."
  theme: "{theme}: {right} of {tried} right."
  waiting: "{count:position} from your mistakes to practise."

terminal:
  health: health
  breath: breath
  versus: against
  opponent: "The opponent plays as: {agent}. Seed {seed}."
  heading: "Round {round} · {name}"
  keys: "Type a number or a move’s name. h hint · u undo · w why not · ? help · q quit"
  help: |-
    2, strike   make a move; in a group, add the target’s name
    h           a hint, with the reasons
    u           undo your last decision
    w           why the other moves are unavailable
    s           the fighters’ sheets
    p           this position as text, for `randori advise --position`
    q           quit; the fight is saved after every step
    A score is your chance to win plus half your chance to draw, from 0 to 100 points.
  command:
    hint: h hint
    undo: u undo
    why: w why
    sheets: s sheets
    position: p position
    help: "? help"
    quit: q quit exit
  choose: "Your move"
  choose_only: "Your move (Enter: {move})"
  rethink: "Think again, or press Enter for {move} anyway"
  unknown: "{text} is not a move here. Type a number from 1 to {count}, or ? for help."
  unknown_answer: "{text} is not a move here. Type a number from 1 to {count}, or q to quit."
  ambiguous: "Which one: {moves}?"
  successes: "{name} rolls {dice:die}. Successes (Enter: roll for me)"
  bad_successes: "Type a number from 0 to {dice}, u to undo or q to quit."
  all_open: "Every move is available."
  undone: "Taken back."
  nothing_to_undo: "There is nothing of yours to undo."
  saved: "The fight is saved. To go on:"
  saved_as: "Saved as {path}"
  review: "Review: {names}"
  graph: "Your score through the fight (^ marks a costly move)"
  costliest: "Costliest moves"
  retry: "Try again from here:"
  practise: "Practise these positions:"
  move: move
  pool: pool
  chance: chance
  score: score
  loss: loss
  drill: "Drill {number} of {count}"
  answer: "Your answer"
  tally: "{right} of {tried} right."
  no_mistakes: "No mistakes are waiting. Play a fight, or pick a theme."
  set_aside: "Your old progress is now in {path}."
  fights: "Latest fights"
  date: date
  fight: fight
  result: result
  per_decision: lost per decision

result: {won: won, lost: lost, drawn: drawn, unfinished: unfinished}

refusal:
  foreign: "Randori answers only its own page and programs on this computer."
  too_large: "That is too large. The limit is {kilobytes} KB."
  not_found: "There is no such thing here. It may have been deleted."
  stale: "The fight has moved on, perhaps in another tab. Nothing was played twice."
  damaged: "This saved file is damaged, or comes from a newer Randori. It has been left as it is."
  disk_full: "The disk is full, so nothing was changed. Free some space and try again."
  unwritable: "Randori cannot write to its data folder, so nothing was changed. Make it writable, or name another in RANDORI_DATA."
  table_only: "Only the GM's table allows that."
  one_player: "In practice people play one side, and the autopilot plays the whole of the other."
  seats: "Every fighter needs one seat."
  no_decision: "Nobody has a move to choose at that point."
  name_taken: "There is already a fighter named “{name}”. Choose another name."
  in_use: "“{name}” uses a weapon or clothing that these rules lack. Change that sheet first."
  full: "There is room for {most} at most. Delete some first."
  no_mistakes: "No mistakes are waiting. Fight a practice bout, or choose a theme."
  side_full: "A side has room for {most}. A newcomer can take the place of one who has fled or is out."
  still_in: "“{name}” is still in the fight, so nobody can take that place."
  unreadable: "The file could not be read: check its kind and its columns."
  illegal: "The rules do not allow that now."
  invalid: "The request holds a value that is not allowed."
  check: "Check that the file was read as you meant it."
