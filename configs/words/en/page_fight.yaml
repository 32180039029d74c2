page:
  phase.act: '{name} acts'
  phase.meet: '{name} may intercept'
  phase.defend: '{name} defends'
  phase.roll: '{name} rolls'
  phase.defence_roll: '{name} rolls the defence'
  phase.soak_roll: '{name} rolls to soak'
  fight.counters: Counters
  fight.soak: soak
  pool.secret: '{known} ± ? dice'
  apart: Apart
  contact: In contact
  grip.body: Grip on the body
  grip.throat: Grip on the throat
  holds.body: Holds the body
  holds.throat: Holds the throat
  held: held
  prone: prone
  out.beaten: beaten
  out.choked: choked out
  out.fled: fled
  out.knocked_out: knocked out
  out.yielded: yielded
  modifier: Situational dice
  modifier.short: '{dice}d'
  fight.opening: The fighters size each other up.
  fight.accept: Accept
  fight.run: Run all NPCs
  fight.stop: Stop
  fight.hurry: Faster
  fight.go_on: Go on
  fight.playing: The fight goes on…
  fight.other: Or pick a move
  fight.roll: Roll
  fight.typed: Or the successes on real dice
  fight.skip: Skip the turn
  fight.new: New fight
  fight.join.0: An ally joins
  fight.join.1: A foe joins
  picture.pick: Click a fighter to make a ruling
  picture.out: Those who are out
  fight.full: A side has room for {most} fighters. A newcomer can join once one of them is out.
  fight.full.replace: A side has room for {most} fighters, so the newcomer takes the place of one who is out.
  held.body: Held by the body
  held.throat: Held by the throat
  fight.replace: A newcomer for {name}
  undo: Undo
  redo: Redo
  players: Players' view
  move.no_roll: no roll
  move.chance: The chance that it works
  move.target: Target
  move.unavailable:
    one: '{n} move is not open now'
    other: '{n} moves are not open now'
  ruling.prone: Prone
  ruling.ties: Distance and grip
  ruling.sheet: Change the sheet
  ruling.note: Note for your log
  ruling.flee: Flees the fight
  ruling.return: Returns to the fight
  log: Log
  log.empty: Nothing has happened yet.
  log.rewind: Undo from here on
  export.safe: Log for players
  export.safe.about: Without the NPCs' sheets, pools and health.
  export.full: Full log
  export.full.about: Every sheet, pool and ruling.
  export.record: Record of the fight
  export.record.about: The seed and every roll, for checking the dice.
  export.position: Position
  pace: Pace of the playback
  pace.slow: Slow
  pace.normal: Normal
  pace.instant: At once
  keys: Keys
  keys.accept: Accept the proposal, or roll
  keys.numbers: Pick a move, or enter the successes
  keys.move: Pick a move
  keys.target: Next target
  keys.run: Run all NPC turns, or stop
  keys.hint: Hint
  keys.undo: Undo
  keys.redo: Redo
  keys.skip: Skip the turn
  keys.hurry: Hurry the playback
  keys.review: Open the review, after the fight
  keys.finish: Finish this fight for me
  fight.accept_with: Accept it, with the successes on real dice
  fight.lurk: A foe lies in wait
  move.typed: With real dice, click the successes under the move.
  settings.auto_forced: Never ask where there is no choice
  settings.auto_npc: NPCs close in and defend without waiting for Accept
  settings.offer_to_leave: NPCs offer to flee or yield when they have all but lost
  settings.offer_to_end: Offer to end a fight that is going nowhere
  offer.accept.leave: So be it
  offer.accept.end: End the fight
  offer.decline: No, fight on
  offer.only: 'Or only:'
  keys.offer: Let the NPCs leave, or end the fight, when that is offered
  keys.no_offer: Turn that offer down for this fight
  finish.draw: End it here, as a draw
  ruling.health: Health, of {full}
  ruling.counter: '{label}, of {full}'
  ruling.excess: '{health} is more than its full health of {full}.'
  ruling.excess.cap: Heal it to {full}
  ruling.excess.raise: Raise its full health to {health}
  ruling.one_grip: A fighter has one grip at a time, so it lets go of {name}.
  mask: What the players see
  mask.hidden: Hidden until it enters the fight
  mask.alias: Shown under the name
  mask.is_hidden: hidden from the players
  mask.seen_as: the players see “{name}”
  mask.short: hidden
  mask.quoted: “{name}”
  ambush.turn: '{name} is hidden from the players. Any move but waiting brings it into the fight.'
  ambush.target: The autopilot would go for {name}, who is hidden from the players.
  ambush.wait: Keep waiting
  ambush.spring: Spring the ambush
  ambush.finish: Those who are hidden will enter the fight.
  ambush.seems_over: The players see this fight as over. It goes on for them if a hidden fighter enters.
  finish: Finish this fight for me
  finish.about.table: The autopilot plays for everyone and the app rolls all the dice. You can stop it,
    and one Undo takes it all back.
  finish.about.practice: The autopilot plays for you too. Its moves are not counted as yours, and they
    cannot be taken back.
  finish.go: Finish it
  finish.from: The autopilot played for everyone from round {round}.
  fate.dealt: Damage done
  fate.out: '{how} in round {round}'
  fate.out_by: '{how} in round {round}, by {name}'
  wounds: Wounds from an earlier fight
  wounds.next: New fight, with these wounds
  wounds.from: The fight
  wounds.had: '{name} ended it with {health} of {full}'
  wounds.counter: '{label}: {left} of {full}'
  wounds.none: Nobody here was wounded in that fight. Fighters are matched by name.
  wounds.no_fight: No other fight has been run at this table yet.
  wounds.note: wounds from an earlier fight
  tokens.about: A penalty token takes {dice} from each of its owner's defences. Tokens add up, and go
    when that fighter's next turn begins.
  tokens.term: Penalty tokens weaken a fighter's defences until its next turn begins.
  tokens.known: Got it
  objectives: Goals
  part.ward: to be protected
  part.captive: wanted alive
  part.runner: must get away
  part.leader: leader
  part.covered: behind cover
  part.covers: giving cover
  part.wavers: about to break
  disarmed: disarmed
  on_floor: 'on the floor: {weapon}'
  fight.more: More successes
  fight.enter: Enter
  broke.fled: '{name} breaks and flees.'
  broke.yielded: '{name} breaks and yields.'
  ruling.overrule: No, fights on
  ruling.yield: Yields
  ruling.conditions: Conditions
  ruling.in_hand: Weapon in hand
  ruling.weapon.own: '{weapon} ({name})'
  ruling.weapon.floor: '{weapon} ({name}), from the floor'
  ruling.weapon.other: '{weapon} ({name}), taken from {holder}'
  ruling.morale: Breaks at, % of health
  ruling.never: never
  order.coming: '{name} finishes this turn. Still to act in this round: {names}.'
  order.last: '{name} is the last to act in this round. The new order begins with the next.'
  keys.contest: Call an improvised contest
  contest: Improvised contest
  contest.about: This is the action of {name} for this turn. You decide that it is possible, so it needs
    no contact or grip.
  contest.what: What is tried
  contest.example: sand in the eyes
  contest.skill: Skill
  contest.dice: Dice added
  contest.threshold: Successes needed
  contest.no_skill: Add a skill or a number to roll.
  contest.defences: The target may answer with
  contest.lands: If it lands
  contest.fails: If it fails
  contest.no_effect: Add at least one effect under “If it lands”.
  contest.go: Call it
