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
