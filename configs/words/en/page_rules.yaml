page:
  rules.lead: Which rules are the book's and which are ours, and what changing one does to the odds.
  rules.intro: Changes are saved at once, and apply to new fights.
  rules.reset: Restore defaults
  rules.default: 'Default: {value} ({tag})'
  rules.odds: Odds under these rules
  rules.fighter.0: Moves first
  rules.fighter.1: Moves second
  rules.shift: '{name}: {points} points against the default rules, which give {score} of 100.'
  rules.too_large: This duel is too large to solve, so the learned agent played it out.
  column.damage: Damage
  column.close_penalty: Penalty in contact
  column.body: Penalty to grab the body
  column.throat: Extra for the throat
  'on': 'on'
  'off': 'off'
  tag.book: book
  tag.reading: reading
  tag.house: house
  tag.yours: yours
  tag.book.means: The rulebook states it.
  tag.reading.means: The rulebook's examples imply it, but can be read another way.
  tag.house.means: The page is silent. This is Randori's house rule, and your rulebook may differ.
  chapter.dice: Dice
  chapter.contest: Contests
  chapter.tokens: Penalty tokens
  chapter.turns: Fighters and turns
  chapter.approach: Approach and the control zone
  chapter.strikes: Strikes
  chapter.grips: Grabs, throws and chokes
  chapter.escapes: Getting away
  chapter.hindrances: Held and prone
  chapter.groups: Group fights
  rule.pool: A check rolls a pool of dice and counts successes. Penalties remove dice.
  rule.no_successes: The actor rolls first. With no success the action fails, and nobody defends.
  rule.defender_chooses: The defender sees the roll, then chooses a defence.
  rule.shrinks: When successes take dice, the defence loses one die for each of the actor's successes.
  rule.one_success: One success then defends in full. When successes cancel, each of the defender's removes one of the actor's instead.
  rule.must_defend: A defender may choose a defence with no dice left. It may decline to defend only when some defence open to it has a cost.
  rule.intercept_token: An intercept gives the interceptor a token. Tokens weaken defence rolls.
  rule.tokens_last: Tokens add up, weaken nothing but defences, and go when the fighter's next turn
    begins.
  rule.skills: 'A fighter has four skills, in dice: melee, dodge, athletics and acrobatics.'
  rule.turn: Fighters start apart and take turns in a fixed order. A turn is an optional approach,
    then one action. An action with no dice is not allowed.
  rule.out: A fighter with no health or no breath left is out. The last side with a fighter in wins.
  rule.approach: A standing fighter may approach an enemy, which puts the two in contact.
  rule.intercept: An intercept is the target's melee against the approacher's dodge. If it fails or
    is defended, the two are in contact.
  rule.intercept_limits: Only one who stands, is not held and has some melee may intercept. The penalty
    in contact does not apply, and the approacher may also block.
  rule.acts_after: An approacher who gets in still takes its action in that turn.
  rule.intercept_lands: An intercept that lands wounds like a strike, keeps the two apart and ends
    the approacher's turn.
  rule.strike: A strike needs contact. A dodge rolls dodge, and a block rolls melee.
  rule.reach: An armed fighter always strikes with its weapon. It also reaches from apart, and takes
    the weapon's penalty in contact.
  rule.damage: A strike takes health equal to its successes plus the weapon's damage.
  rule.grab: A grab needs contact, and rolls melee minus the penalty of the target's clothing.
  rule.grip_opens: A grip allows a throw. A grip on the throat allows a choke.
  rule.throw: A throw, from either grip, rolls athletics against athletics or acrobatics. Both must
    be standing. The target is hurt and prone, and every grip on it or by it ends.
  rule.choke: A choke rolls athletics, has no defence, and takes one breath per success. All breath
    returns when the throat is free.
  rule.escape: A held fighter may overpower with athletics or wriggle with acrobatics. The holder
    resists with athletics.
  rule.retreat: Retreating from contact and standing up take the action and need no roll. One cannot
    retreat in the turn of an approach.
  rule.held: A held fighter cannot dodge or retreat. Holding costs nothing, and two may hold each
    other.
  rule.groups: Each side has one to eight fighters. Contact is per pair, and a retreat ends all of
    a fighter's contacts.
  rule.group_approach: A fighter may approach once a turn, while it neither holds nor is held. Only
    the target may intercept.
  rule.group_grips: A fighter has one grip at a time. Several may hold one enemy, but only one its
    throat. An escape names one holder.
  setting.sides: Sides of a die
  setting.success_on: The lowest face that is a success
  setting.min_defence_dice: The fewest dice that a defence can have
  setting.token_penalty: Dice that a token takes from a defence
  setting.action_gives_token: Every action that rolls dice gives its actor a token
  setting.defence_gives_token: Every defence gives the defender a token
  setting.round_limit: Rounds until a draw
  setting.allow_wait: A fighter may choose to wait
  setting.control_zone: 'Control zone, an optional rule: an armed fighter may intercept an unarmed
    one who approaches'
  setting.bare_block_penalty: Penalty to block a weapon with bare hands
  setting.throat_penalty: Penalty to grab the throat
  setting.shift_bonus: Bonus to shift a grip from the body to the throat
  setting.throw_damage: Damage of a throw, on top of its successes
  setting.breath: Every fighter's breath
  setting.melee_escape: A grip can also be broken with melee
  setting.held_penalty: Penalty to attacks while held
  setting.prone_penalty: Penalty to every roll while prone
  rules.contents: Sections of the rules
  rules.search: Search the rules
  rules.search.none: No rule has those words.
  rules.legend: Where the rules come from
  rules.legend.lead: We have one page of the rulebook, and a whole fight needs more. So each rule has a tag.
  rules.own.blank: Your own rules, from a blank book
  rules.steps: "A chapter is easiest to enter in this order:"
  rules.blank: Start a blank book
  rules.blank.means: No skills, techniques, defences or weapons, so that you can enter another game's melee chapter.
  rules.examples.means: Start from the standard game or from one of our examples, or add an example to your rules.
  rules.reset.means: Go back to the standard game, and keep your own weapons and armour.
  rules.file.means: Read rules from a file, or save yours to one.
  rules.import.other_base: Your fighters' sheets were made for other skills. They are kept as they are, and can fight again when you adapt them or bring the old rules back.
  rules.default.blank: 'In a blank book: {value}'
  rules.shift.last: '{name}: {points} points since the last change, from {score} of 100.'
  rules.odds.none: Nobody can do anything yet. Add a technique, and the odds appear here.
  rules.sample: 'A sample sheet: {sheet}'
  section.book: Your rulebook
  section.dice: Dice and contests
  section.skills: Skills
  section.skills.lead: Anything on a sheet that is measured in dice, attributes too. A roll can add several up.
  section.techniques: Techniques
  section.defences: Defences
  section.approach: Approach and intercept
  section.conditions: Conditions
  section.counters: Counters
  section.modifiers: Modifiers
  section.weapons: Weapons
  section.clothing: Armour and clothing
  section.wounds: Wounds
  section.grips: Grips and falls
  section.turns: Turns and groups
  find.section.book: blank empty new import export file reset defaults examples
  find.section.skills: attributes abilities stats characteristics
  find.techniques: attacks manoeuvres maneuvers moves quick threshold critical difficulty
  find.defences: defenses parry parrying parries riposte counterattack
  find.counters: actions points luck willpower stamina stun track resources cost
  find.modifiers: bonus situational outnumbered flanking
  find.conditions: status states stunned stance
  find.section.approach: charge movement engage opportunity
  find.section.clothing: armor protection clothes
  find.section.wounds: injury pain penalty
  find.setting.soak_roll: armour armor toughness damage resistance
  find.setting.explode_on: explode explosion aces again reroll open ended
  find.setting.cancel_on: ones subtract
  find.setting.success_on: target number
  find.setting.sides: d6 d8 d10 d12 d20
  find.setting.contest: opposed
  unsaved: Leave without saving?
  unsaved.means: What you have typed here is not saved.
  unsaved.stay: Keep editing
  unsaved.discard: Discard it
