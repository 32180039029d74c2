verdict:
  forced: "The only move."
  best: "Best move."
  good: "Good: only {loss:points} points behind {best}."
  level: "Good: next to no difference from {best}."
  advised: "You followed the coach."
  marked: "{grade}: {move} loses {loss:points} points. Better is {best}."

hint: "Try {move}."
no_hint: {over: "The fight is over.", dice: "Dice are due, not a move."}
answered:
  meet: "In answer to an approach by {name}."
  defend: "In answer to “{action}” by {name}, with {n:success}."
equals: "As good: {moves}."
all_equal: "Every move comes to the same here."

review:
  won: "You won."
  lost: "You lost."
  drawn: "The fight was drawn."
  unfinished: "The fight is not over yet."
  grades: "{count:decision}: {grades}."
  costly:
    one: "One move cost you {loss:points} points, before any dice fell."
    other: "{n} moves cost you {loss:points} points, before any dice fell."
  taken_back:
    one: "You took back a move that would have cost {loss:points} points. It counts for your lessons, not for the result."
    other: "You took back {n} moves that would have cost {loss:points} points. They count for your lessons, not for the result."
  first_choice: "It was your first choice, and you took it back."
  repeated: "This position came up in rounds {rounds:and}: {loss:points} points in all."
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
  spending: what to spend, and when
  techniques: your rulebook’s techniques
  own_mistake: your own mistakes

drill:
  goes_first: "You go first in each round."
  goes_last: "You go last in each round."
  you_are: "You are {name}."
  question:
    closing: "The enemy has a weapon, and the turn is yours. What now?"
    keeping_distance: "You have a weapon and the enemy has none. What now?"
    escaping_choke: "There is a hand on your throat. What now?"
    breaking_free: "You are held. What now?"
    using_grip: "You have a grip. What do you do with it?"
    on_the_ground: "You are on the ground. What now?"
    pressing: "You stand toe to toe. What now?"
    defending: "How do you defend?"
    goal: "Mind the goal. What now?"
    spending: "Your moves come at different prices. What now?"
    techniques: "Your rules give you more to choose from. What now?"
    own_mistake: "You have been here before. Find the best move."
  right: "Right: {move} is the best move."
  close: "Right: {move} is good, only {loss:points} points behind {best}."
  level: "Right: {move} is as good as {best}."
  no_theme: "There is no theme '{theme}'. {hint}"
  no_techniques: "These rules add no techniques to drill. Name some that do, such as --rules wrestling."
  not_in_these_rules: "These rules have no positions on the theme '{theme}'. Their themes are {themes:and}."
  none_found: "No position was found for the theme '{theme}'. Try again."
  wrong: "Not quite: {move} loses {loss:points} points. Best is {best}."

area: {closing: closing in, grabs: grabs, chokes: chokes, escapes: escapes}

today:
  title: "Today’s practice"
  first:
    one: "About ten minutes: a drill to find where you are weakest, then a duel that starts there."
    other: "About ten minutes: {n} drills to find where you are weakest, then a duel that starts there."
  plan:
    one: "One more drill, then a duel."
    other: "{n} drills, then a duel."
  due:
    one: "One of your own mistakes is due."
    other: "{n} of your own mistakes are due."
  duel_left: "Only the duel is left."
  duel_title: "Today’s duel"
  duel: "The duel starts where you lose most ({theme}), at the {level} level."
  even_duel: "The duel has an ordinary start, at the {level} level."
  done: "Done for today. Your next duel is at the {level} level."
  days:
    one: "{n} day in a row."
    other: "{n} days in a row."
  own_themes: "Today’s practice picks its own themes. Give --today or --theme, not both."

progress:
  areas: "Points lost per decision"
  before: earlier
  lately: last five fights
  by_fight: fight by fight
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
