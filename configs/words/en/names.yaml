and: "{most} and {last}"
or: "{most} or {last}"
quoted: "“{text}”"
dice: "{dice:die}"
estimate: estimate
exact: exact
unarmed: unarmed

counted:
  die: {one: die, other: dice}
  success: {one: success, other: successes}
  run: {one: run, other: runs}
  token: {one: token, other: tokens}
  round: {one: round, other: rounds}
  roll: {one: roll, other: rolls}
  fight: {one: fight, other: fights}
  win: {one: win, other: wins}
  decision: {one: decision, other: decisions}
  position: {one: position, other: positions}
  best: {one: best, other: best}
  good: {one: good, other: good}
  doubtful: {one: doubtful, other: doubtful}
  mistake: {one: mistake, other: mistakes}
  blunder: {one: blunder, other: blunders}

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
  new agent: new agent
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
  base: base dice
  target_skill: the other's {skill}
  soak_dice: armour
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

result: {won: won, lost: lost, drawn: drawn, unfinished: unfinished}
