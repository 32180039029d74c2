page:
  table.lead: Run a duel or a brawl. The autopilot proposes each NPC's move, and you have the last word.
  practice.lead: Fight an opponent of any level, with a coach who grades your decisions and never
    your dice.
  practice.side.0: Your side
  practice.side.1: Opponents
  setup.start: Start the fight
  setup.add: Add a fighter
  setup.add.short: Add
  setup.more: Nerve, starting state and more
  setup.done: Done
  forecast.more: Details
  nature: Acts as
  nature.none: Fighter
  nature.non_combatant: Non-combatant
  nature.non_combatant.means: Keeps away and never attacks. It still defends itself and struggles free.
  nature.beast: Beast
  nature.beast.means: It uses only what is ticked. It can always approach, get up, struggle free and resist.
  nature.techniques: Its techniques
  nature.defences: Its defences
  setup.swap: Replace
  setup.own_rules: This scene brings its own rules, which hold for this fight only.
  setup.drop_rules: Use my rules
  scenes.open: Open a scene
  scenes.save: Save the scene
  scenes.name: Name
  seat: Run by
  seat.person: A person
  seat.autopilot: Autopilot
  level: Level
  style: Style
  style.none: All-round
  order: Turn order
  order.earlier: Earlier
  order.later: Later
  settings: Settings
  settings.dice: Dice
  settings.dice.npcs: The app rolls for the autopilot
  settings.dice.ask: Ask at every roll
  settings.dice.app: The app rolls for everyone
  settings.coach: Coach
  settings.coach.rethink: Grades, and offers a rethink
  settings.coach.grade: Only grades
  settings.coach.off: Silent until the review
  settings.auto_defence: Obvious defences play themselves
  settings.adopt: Switch to my current rules
  seed: Seed of the dice
  seed.random: random
  fighters.lead: Create your own, or import a roster from a spreadsheet.
  fighters.formats: 'Import Excel, CSV, YAML or JSON, with the columns {columns}. Health, clothing
    and weapon are optional.'
  fighters.own: Your fighters
  fighters.shipped: Ready-made
  fighters.none: None yet. Create one, import a file, or copy a ready-made fighter.
  fighters.new: New fighter
  fighters.pick: Choose a fighter
  fighters.copy: Edit a copy
  fighters.keep: Keep among my fighters
  fighters.imported:
    one: '{n} fighter imported.'
    other: '{n} fighters imported.'
  forecast: Forecast
  forecast.level.0: If the party's play is
  forecast.level.1: and the foes' play is
  forecast.first: '{name}: about {score} of 100.'
  forecast.working: Working it out…
  forecast.refining: Simulating more fights…
  forecast.stand_in: This fight is too large to solve, so “perfect” is the strongest learned play.
  forecast.length: The fight lasts {round} rounds on average.
  forecast.down: Goes down
  forecast.exact: With the best play on both sides.
  forecast.sampled: From {n} simulated fights, with 95% intervals.
  even.title: How many make an even fight?
  even.foe: Which foe
  even.chance: The party wins
  even.use: Use
  even.best:
    one: 'Nearest to even: {n} foe.'
    other: 'Nearest to even: {n} foes.'
