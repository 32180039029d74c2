page:
  phase.act: '{name} acts'
  phase.meet: '{name} may intercept'
  phase.defend: '{name} defends'
  phase.roll: '{name} rolls'
  phase.defence_roll: '{name} rolls the defence'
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
