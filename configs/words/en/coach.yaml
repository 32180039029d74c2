verdict:
  forced: "The only move."
  best: "Best move."
  good: "Good: only {loss:points} points behind {best}."
  level: "Good: next to no difference from {best}."
  advised: "You followed the coach."
  marked: "{grade}: {move} loses {loss:points} points. Better is {best}."

hint: "Try {move}."
does: "{move}: {what}"
hinders:
  line: "If it works, the enemy {effects:and}."
  bars: "can no longer defend with {actions}"
  weakens: "attacks with {dice:die} fewer"
no_hint: {over: "The fight is over.", dice: "Dice are due, not a move."}
answered:
  meet: "In answer to an approach by {name}."
  defend: "In answer to “{action}” by {name}, with {n:success}."
equals: "As good: {moves}."
all_equal: "Every move comes to the same here."

point:
  finish: "{best} puts the enemy out right now {better:%} of the time, {move} only {other:%}."
  finish_alone: "{best} puts the enemy out right now {better:%} of the time; {move} cannot."
  wins: "{best} wins the fight right now {better:%} of the time, {move} only {other:%}."
  wins_alone: "{best} wins the fight right now {better:%} of the time; {move} cannot."
  spares: "{move} kills the one who is wanted alive {other:%} of the time, which is only a draw; with {best} that risk is {better:%}."
  routs: "{best} breaks an enemy’s nerve {better:%} of the time, {move} only {other:%}."
  routs_alone: "{best} breaks an enemy’s nerve {better:%} of the time; {move} cannot."
  runs: "{best} is run {better:number} of the {other:number} that win the fight."
  uncovers: "If {best} works ({better:%}), {name} has no cover left."
  covers: "If {best} works ({better:%}), {name} is behind cover again."
  covers_surely: "After {best}, {name} is behind cover again."
  disarms: "{best} leaves the enemy unarmed {better:%} of the time."
  rearms: "{best} gets a weapon in hand {better:%} of the time."
  rearms_surely: "{best} gets a weapon in hand, with no roll."
  afflicts: "{best} gives the enemy “{thing}” {better:%} of the time."
  backfires: "{move} fails {other:%} of the time, and failing at it has effects of its own."
  opens_surely: "{best} opens up {actions}."
  denies_surely: "After {best} the enemy can no longer use {actions}."
  lands: "{best} works {better:%} of the time on {dice:die}; {move} only {other:%} on {other_dice}."
  holds: "{best} holds {better:%} of the time on {dice:die}; {move} only {other:%} on {other_dice}."
  holds_alone: "{best} holds {better:%} of the time on {dice:die}; {move} has no dice left."
  damage: "{best} deals {better:points} damage on average, {move} only {other:points}."
  damage_alone: "{best} deals {better:points} damage on average; {move} deals none."
  breath: "{best} takes {better:points} breath on average."
  unhurt: "{move} runs into the weapon, which costs {other:points} health on average."
  survives: "After {move}, the enemy’s best reply (mainly {second}) puts the fighter out {other:%} of the time; after {best} that risk is {better:%}."
  reply: "After {move}, the enemy’s best reply (mainly {second}) works {other:%} of the time; after {best} (mainly {first}) only {better:%}."
  reply_same: "After {move}, the enemy’s best reply (mainly {second}) works {other:%} of the time; after {best} only {better:%}."
  blunts: "After {move}, the enemy’s best reply (mainly {second}) deals {other:points} damage on average; after {best} only {better:points}."
  tokens: "{move} brings a penalty token: {penalty:die} off every defence until the fighter’s next turn."
  follows: "The turn goes on after the approach: {first} then works {better:%} of the time."
  answer: "If {best} works, the enemy’s best reply is {first}, which works {better:%} of the time."
  sets_up: "{best} sets up {first}: {better:%} to work, for {other:points} damage on average."
  sets_up_choke: "{best} sets up {first}, which takes {other:points} breath a turn on average."
  frees: "{best} ends the enemy’s grip {better:%} of the time; {move} does not."
  breathes: "{best} frees the throat {better:%} of the time, and all breath comes back."
  rises: "Standing gives {better:die} back on every roll."
  parts: "{best} breaks contact: the enemy has to come in again, and may be intercepted."
  opens: "{best} works {better:%} of the time, and opens up {actions}."
  denies: "If {best} works ({better:%}), the enemy can no longer use {actions}."
  keeps_grip: "{best} keeps the grip; {move} gives it up."
  reward: "Success is worth more: the score is {better:points} if {best} works ({chance:%}), and {other:points} if {move} does ({other_chance:%})."
  risk: "Failure costs less: the score is {better:points} if {best} fails, and {other:points} if {move} does."
  gamble: "{best} is worth the roll: the score is {better:points} if it works ({chance:%}), and {other:points} if not."
  no_gamble: "{move} is not worth the roll: the score is {better:points} if it works ({other_chance:%}), and {other:points} if not."
  gives_way: "Here it pays to give way: the score is {better:points} if the attack lands, and {other:points} if it is stopped; {best} holds only {chance:%} of the time, {move} {other_chance:%}."
  scores: "The score: {better:points} with {best}, {other:points} with {move}."
  long_run: "The gain comes later in the fight: the score is {better:points} with {best}, {other:points} with {move}."

aim:
  gets_away: "One last run, and {name} is away."
  runs: "Makes for the way out: run {done} of {needed}."
  clears_the_way: "Has to get clear to run."
  keeps_hold: "Keeps the grip on {name}, who is wanted alive."
  guards: "Stays put, so that {name} stays behind cover."
  stays_back: "Keeps out of the fighting."
  plays_for_time: "Plays for time: lasting out round {round} wins."
  takes_alive: "{wins:%} to take {name} alive now."
  resists_capture: "Must not end the turn held by two."
  lays_hands: "Lays hands on {name}: two who keep their grips make the capture."
  chokes_out: "A choke takes {name} alive."
  softens: "Weakens {name}, who is still wanted alive."
  risks_killing: "{name} is wanted alive, and this kills {spoils:%} of the time."
  corners: "Goes after {name}, who is wanted alive."
  stops_runner: "Keeps {name} from running."
  hunts_ward: "Putting {name} out wins the fight."
  opens_cover: "Clears the way to {name}, who is behind cover."
  gives_cover: "Puts {name} behind cover again."
  shields: "Takes on an enemy who has reached {name}."
  fells_leader: "Goes for the leader: without {name} the others may break."
  routs: "{routs:%} to break an enemy’s nerve."

motive:
  also_takes: "It also gives {name} “{thing}”."
  odds: "It works {chance:%} of the time."
  seize: "Takes the enemy’s {thing} for itself."
  disarm: "Knocks the {thing} out of the enemy’s hand."
  rearm: "Picks up the {thing}."
  afflict: "Gives the enemy “{thing}”."
  brace: "Takes “{thing}”."
  recover: "Gets rid of “{thing}”."
  throttle: "Takes {breath:points} breath on average."
  trip: "Puts the enemy on the ground, where every roll is worse."
  prepares: "Opens up {actions}."
  let_go: "Lets go of the enemy."
  run: "Runs."
  idle: "Changes nothing that lasts."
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
  costly:
    one: "One move cost you {loss:points} points, before any dice fell."
    other: "{n} moves cost you {loss:points} points, before any dice fell."
  no_side: "A side is 0 or 1, not {side}."
  no_step: "There is no step {step}: this fight has {steps}, from 0."
  clean: "Nothing to mark down."
  decision: "Round {round}, {name}. {verdict}"
  estimate: "These figures are estimates, and their error is counted as luck."
  mostly:
    yours: "Your own decisions weighed most."
    theirs: "The opponent’s errors weighed most."
    good_luck: "The dice weighed most, and they were with you."
    bad_luck: "The dice weighed most, and they were against you."
    rulings: "The GM’s rulings weighed most."
    unasked: "The autopilot’s moves weighed most."

review_other:
  won: "This side won."
  lost: "This side lost."
  drawn: "The fight was drawn."
  unfinished: "The fight is not over yet."
  costly:
    one: "One move cost it {loss:points} points, before any dice fell."
    other: "{n} moves cost it {loss:points} points, before any dice fell."
  mostly:
    yours: "Its own decisions weighed most."
    theirs: "Its opponent’s errors weighed most."
    good_luck: "The dice weighed most, and they were with this side."
    bad_luck: "The dice weighed most, and they were against this side."
    rulings: "The GM’s rulings weighed most."

lesson:
  when:
    armed: "you are armed"
    not_armed: "you are unarmed"
    has: "you have “{thing}”"
    not_has: "you do not have “{thing}”"
    foe_has: "the foe has “{thing}”"
    not_foe_has: "the foe does not have “{thing}”"
  title: "A rule of thumb for {name}"
  escape: "break free, by your likeliest escape"
  defend: "take the defence with the most dice"
  weakest: "{order}, and go for the enemy with the least health"
  now:
    one: "It would have gained you {gain:points} points in this fight."
    other: "It would have mended {n} of your moves in this fight, and gained you {gain:points} points."
  again:
    one: "You missed it in an earlier fight too, for {gain:points} points."
    other: "You missed it {n} times in earlier fights too, for {gain:points} points."
  earlier:
    one: "You missed it in a recent fight: it would have gained you {gain:points} points."
    other: "You missed it {n} times in your recent fights: it would have gained you {gain:points} points."
  why: "Why, as in round {round}: {why}"
  checked:
    one: "The solver tried it on one more such position of this duel, and it held."
    other: "The solver tried it on {n} more such positions of this duel, and it held in {held}."
  shaky:
    one: "Use it with care: the solver tried it on one more such position of this duel, and it failed."
    other: "Use it with care: the solver tried it on {n} more such positions of this duel, and it held in only {held}."
  own_only: "The solver checked it on your own decisions only."
  unchecked: "It rests on the network’s estimates: the solver cannot check a fight this large."

split:
  start: Score at the start
  yours: Your decisions
  this_side: This side’s decisions
  unasked: The autopilot’s moves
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
  defending: choosing a defence
  goal: fighting for a goal
  techniques: your rulebook’s techniques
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
    defending: "How do you defend?"
    goal: "Mind the goal. What now?"
    techniques: "Your rules give you more to choose from. What now?"
    own_mistake: "You have been here before. Find the best move."
  right: "Right: {move} is the best move."
  close: "Right: {move} is good, only {loss:points} points behind {best}."
  level: "Right: {move} is as good as {best}."
  no_theme: "There is no theme '{theme}'. {hint}"
  no_techniques: "These rules add no techniques to drill. Name some that do, such as --rules wrestling."
  none_found: "No position was found for the theme '{theme}'. Try again."
  wrong: "Not quite: {move} loses {loss:points} points. Best is {best}."

progress:
  damaged: "{problem}\nThe progress file was left as it is. Mend it, or set it aside and start afresh: randori drill --reset"
  bad_mistake: "progress.json: mistakes, item {number}: {problem}"
  locked: "{path}: another Randori holds this lock. Close it and try again."
  unwritable: "{path}: cannot be written. {reason}"
  empty: "No fights or drills yet."
  fights: "{fights:fight}, {won:win}."
  loss: "Points lost per decision: {lately:points}."
  trend: "Points lost per decision: {lately:points} in the last five fights, {earlier:points} before."
  theme: "{theme}: {right} of {tried} right."
  waiting: "{count:position} from your mistakes to practise."
