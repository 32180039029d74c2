page:
  tag.yours.means: You have changed or added it.
  rules.own: Your own rules
  rules.examples: Rulebooks
  rules.full: A rulebook can add {most} at most.
  rules.row.added: added
  rules.row.removed: removed
  rules.row.changed: changed
  setting.explode_on: "Exploding dice: the lowest face that is rolled again (empty for none)"
  setting.double_on: "Double successes: the lowest face that counts twice (empty for none)"
  setting.cancel_on: "Cancelling dice: the highest face that takes a success away (empty for none)"
  setting.contest: How a defence works
  choice.book: Successes take dice
  choice.opposed: Successes cancel
  column.dice: Dice to attack
  column.block: Dice to block or parry
  column.reach: Strikes from apart
  column.soak: Damage soaked
  setting.wounded: Wounds
  wounded.lead: You can also set penalties by the share of health left. Only the largest that applies counts.
  wounded.line: Dice lost at {share}% health or less
  wounded.add: Add a wound penalty
  wounded.share: Health left, in percent
  wounded.dice: Dice lost
  setting.skills: Skills
  skills.stand_in: A sheet without it uses
  skills.add: Add a skill
  skills.needs_letter: The name needs at least one letter.
  techniques: Techniques
  techniques.lead: What a fighter can do in its turn.
  techniques.add: New technique
  conditions: Conditions
  conditions.lead: Something that a fighter has for a while, such as an arm lock, a shield or a limp. A technique gives it, or a sheet starts with it.
  conditions.add: New condition
  entry.label: Name
  entry.label.en: In English
  entry.label.ru: In Russian
  entry.optional: optional
  entry.needs: Possible when
  entry.needs.add: Add a requirement…
  entry.skill: The fighter rolls
  entry.no_roll: Nothing, it always works
  entry.dice.dice: Dice added or taken
  entry.dice.actions: Dice to techniques and intercepts
  entry.dice.defences: Dice to defences
  entry.defences: The opponent may defend with
  entry.effects: If it succeeds
  entry.on_failure: If it fails
  entry.more: Penalties, armour, training and narration
  entry.terms: The roll also counts
  entry.pierces: Armour does not soak it
  entry.trained: Only for fighters whose sheet lists it
  entry.narration.en: The same in English
  entry.narration.ru: The same in Russian
  entry.narration.usual: a plain sentence
  entry.more.condition: Narration
  lines.title: Lines to read aloud
  lines.means: Lines to read aloud. Write {actor} and {target} where the names go.
  lines.defences.means: Lines to read aloud. Write {actor} for the defender and {target} for the attacker.
  lines.conditions.means: Lines to read aloud. Write {actor} for whoever has the condition.
  lines.weapons.means: Write {actor} and {target} where the names go. A technique’s own line goes before its weapon’s.
  lines.techniques.narration_attempt: When it is tried
  lines.techniques.narration: When it succeeds
  lines.techniques.narration_failure: When it misses or is defended
  lines.defences.narration_attempt: When it is chosen
  lines.defences.narration: When it holds
  lines.defences.narration_failure: When it gives way
  lines.conditions.narration: When it begins
  lines.conditions.narration_end: When it is over
  lines.weapons.narration_attempt: When a fighter attacks with it
  lines.weapons.narration: When it wounds
  entry.until: It ends
  entry.bars: It rules out
  entry.reads: In plain words
  entry.trial: What it does to a duel
  entry.saved: “{name}” was saved.
  entry.changed: This has been changed meanwhile, perhaps in another tab. Save again to replace that version, or close this to keep it.
  entry.removed: Removed from your rules.
  entry.restore: Restore the default
  entry.restored: “{name}” is back at its default.
  trial.score: "{name}: score out of 100, with the best play on both sides."
  trial.without.techniques: Without it
  trial.without.conditions: If it did nothing
  trial.shift: Difference
  trial.unused: The best play hardly ever uses it in this pairing.
  trial.lent: Neither fighter could have it, so {name} has it for this trial.
  trial.too_large: This duel is too large to solve under these rules. Try fighters with less health.
  removal: “{name}” is in use
  removal.fighters: "Your fighters have it: {names}."
  removal.rules: "Other rules name it: {names}."
  removal.scenes: "Saved scenes use it, and will keep their own copy: {names}."
  removal.blocked: Take it off those sheets and rules first, and then it can be deleted.
  choice.standard: the standard game
  choice.blank: a blank book
  column.soak_dice: Dice to soak
  setting.base: What the rules start from
  setting.soak_roll: Soak roll
  setting.wound_step: Health lost for each die of penalty (empty for none)
  soak.none: No dice of its own
  soak.means: What a fighter rolls when it is hit, besides its armour's dice. Each success stops 1 damage.
  skills.new: New skill…
  skills.several: You can enter several at once, with commas between them.
  skills.added: "Added: {names}."
  skills.required: nothing (required)
  conditions.new: New condition…
  defences: Defences
  defences.lead: How a fighter answers an attack, such as a dodge, a block or a parry. Each technique lists those that it allows, and may also be resisted with any skill.
  defences.add: New defence
  defences.new: New defence…
  counters: Counters
  counters.lead: A number that each fighter has, such as actions in a round, luck, willpower or a stun track. Techniques and defences spend it, drain it or bring it back.
  counters.add: New counter
  counters.new: New counter…
  modifiers: Modifiers
  modifiers.lead: Dice added to or taken from some rolls in some situations, such as a bonus against a fallen opponent.
  modifiers.add: New modifier
  weapons.add: Add a weapon
  clothing.add: Add armour or clothing
  sum.add: Add…
  sum.number: a number
  sum.sign: Add or subtract
  entry.add: Choose…
  entry.spend: It costs
  entry.spend.add: Add a cost…
  entry.quick: "Quick: the turn goes on after it"
  entry.threshold: Successes needed
  entry.critical: It has a critical success
  entry.critical.at: Successes for a critical
  entry.critical.effects: On a critical, also
  entry.holds: If the defence holds
  entry.gives_way: If the defence fails
  entry.more.defence: Extra dice, training and narration
  entry.full: Each fighter starts with
  entry.refill: It is refilled
  entry.knocks_out: At 0 the fighter is out, as with a second health
  entry.to: It changes the rolls of
  entry.when: Only when
  entry.against: Only against
  entry.no_approach: It costs nothing.
  entry.no_intercept: There is none, so nobody can stop an approach.
  trial.without.defences: Without it
  trial.without.modifiers: Without it
  trial.without.approach: If it cost nothing
  trial.with: As written
  trial.uses: Times tried in a fight
  trial.uses.givers: Tries in a fight at what gives it
# A form's words for the faults of `rulebook` and the warnings of `caution`.
draft:
  no_effect: Choose at least one thing that happens if it succeeds.
  needs_skill: An effect that counts successes needs a roll. Choose a skill, or another effect.
  name_taken: That name already means something in the rules. Choose another.
  name_prefix: A name cannot begin with the word “target” or “resist”.
  identifier: The name needs at least one letter.
  takes_turn_end: A fighter cannot give itself a condition that ends with its own turn, as that would do nothing. Let it last until the next turn begins.
  must_roll: Choose what is rolled.
  quick_is_free: A quick technique must cost something, or a turn could go on for ever. Add a cost.
  quick_gains: A quick technique cannot raise a counter, or a turn could go on for ever.
  spends_health: A counter that puts its fighter out at 0 cannot be a cost.
  modifies_nothing: Choose at least one technique or defence whose rolls it changes.
  failure_counts: What follows a failure cannot count successes.
  stand_in: In a blank book, a sheet that lacks a skill uses a number of dice.
  unknown:
    counter: It uses a counter that is not in the rules.
    action: It changes a technique or a defence that is not in the rules.
    skill: It uses a skill that is not in the rules.
    defence: It allows a defence that is not in the rules.
    condition: It uses a condition that is not in the rules.
    fact: It requires something that the rules do not have.
    bar: It rules out something that is not in the rules.
  contradicts: It requires both that {fact} and the opposite.
  barred: It requires that {fact}, and that condition rules it out.
  gone_by_then: It requires that {fact}, which ends as the fighter's turn begins.
  never_holds: It requires that {fact}, and no technique in use brings that about.
  answers: It requires that {fact}, which is never so for one who defends or intercepts.
  conflicts: it can never count, as it requires both that {fact} and the opposite.
  unlisted: no technique allows it yet. Add it to the defences of a technique.
  untrained: It must be learnt, and no fighter's sheet lists it yet.
  from_anywhere: it works from any distance. Require contact, reach or a grip, unless you mean that.
  free_wait: it has no roll and no requirement, so a fighter can always use it to stall.
  never_given: no technique gives it yet, and no fighter's sheet starts with it.
  larger_is_worse: A larger pool can be the worse one. The chance of at least {n:success} is {before:points}% with {dice:die}, and {after:points}% with {more}.
