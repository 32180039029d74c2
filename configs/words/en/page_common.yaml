page:
  menu: Sections
  menu.table: GM's table
  menu.practice: Practice
  menu.drills: Drills
  menu.progress: Progress
  menu.fighters: Fighters
  menu.rules: Rules
  menu.fights: Saved
  theme: Light or dark
  home.title: Close combat, on the table
  home.lead: An opponent and a coach for players. An NPC autopilot for game masters.
  home.recent: Latest fights
  home.offline: Everything runs and is saved on this computer.
  home.api: API for bots and virtual tabletops
  api.title: JSON API
  api.lead: For programmers.
  fights.title: Saved fights
  fights.lead: Every step is saved, so any fight goes on from where you left it.
  fights.none: No fights yet.
  fights.damaged: A file that cannot be read
  fights.newer: Newer
  fights.older: Older
  apply: Apply
  close: Close
  delete: Delete
  delete.sure: Delete “{name}” for good?
  edit: Edit
  export: Export
  import: Import
  remove: Remove
  retry: Try again
  save: Save
  saved: Saved.
  search: Search by name
  search.none: Nobody has that name.
  search.more: 'And {n} more: search by name.'
  offline: 'Randori is not answering. Start it again with “randori serve”: all that you have seen
    is saved.'
  failed: Something went wrong in Randori. Its terminal window has the details.
  name: Name
  melee: Melee
  dodge: Dodge
  athletics: Athletics
  acrobatics: Acrobatics
  health: Health
  health.full: Full health
  melee.short: Melee
  dodge.short: Dodge
  athletics.short: Athl.
  acrobatics.short: Acro.
  health.short: Health
  weapon: Weapon
  clothing: Clothing
  unarmed: Unarmed
  breath: Breath
  tokens.legend: Penalty token
  tokens: Tokens
  side.0: Party
  side.1: Foes
  round.n: Round {round}
  draw: Draw
  winner: 'Winner: {name}'
  exact: exact
  estimate: estimate
  outdated: out of date
  dice:
    one: '{n} die'
    other: '{n} dice'
  successes:
    one: '{n} success'
    other: '{n} successes'
  tokens.count:
    one: '{n} token'
    other: '{n} tokens'
