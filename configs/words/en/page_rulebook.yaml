page:
  tag.yours.means: You have changed or added it.
  rules.own: Your own rules
  rules.examples: Rulebooks
  rules.full: A rulebook can add {most} at most.
  rules.row.added: added
  rules.row.removed: removed
  rules.row.changed: changed
  setting.explode_on: The lowest face that is rolled again (empty for none)
  setting.double_on: The lowest face that counts twice (empty for none)
  setting.cancel_on: The highest face that takes a success away (empty for none)
  setting.contest: How a defence works
  choice.book: As above
  choice.opposed: Successes cancel
  column.dice: Dice to attack
  column.block: Dice to block
  column.reach: Strikes from apart
  column.soak: Damage soaked
  setting.wounded: Wounds
  wounded.lead: A wounded fighter may lose dice on every roll. Only the largest penalty that applies counts.
  wounded.line: Dice lost at {share}% health or less
  wounded.add: Add a wound penalty
  wounded.share: Health left, in percent
  wounded.dice: Dice lost
  setting.skills: Added skills
  skills.lead: Techniques and defences can roll these, and each sheet can give them.
  skills.stand_in: A sheet without it uses
  skills.add: Add a skill
  skills.needs_letter: The name needs at least one letter.
  techniques: Techniques
  techniques.lead: What a fighter can do with its action. Change these, or add more from your own book.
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
  entry.defences: The target may
  entry.effects: If it succeeds
  entry.on_failure: If it fails
  entry.more: Penalties, armour, training and narration
  entry.terms: The roll also counts
  entry.pierces: Armour does not soak it
  entry.trained: Only for fighters whose sheet lists it
  entry.narration: To read aloud when it succeeds
  entry.narration.en: The same in English
  entry.narration.ru: The same in Russian
  entry.narration.usual: a plain sentence
  entry.narration.means: Write {actor} and {target} where the names go.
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
  trial.with.techniques: With it
  trial.with.conditions: As written
  trial.shift: Difference
  trial.uses.techniques: Times tried in a fight
  trial.uses.conditions: Tries in a fight at the techniques that give it
  trial.unused: The best play hardly ever uses it in this pairing.
  trial.lent: Neither fighter could have it, so {name} has it for this trial.
  trial.too_large: This duel is too large to solve under these rules. Try fighters with less health.
  removal: “{name}” is in use
  removal.fighters: "Your fighters have it: {names}."
  removal.rules: "Other rules name it: {names}."
  removal.scenes: "Saved scenes use it, and will keep their own copy: {names}."
  removal.blocked: Take it off those sheets and rules first, and then it can be deleted.
# A form's words for the faults of `rulebook` and the warnings of `caution`.
draft:
  no_effect: Choose at least one thing that happens if it succeeds.
  needs_skill: An effect that counts successes needs a roll. Choose a skill, or another effect.
  name_taken: That name already means something in the rules. Choose another.
  name_prefix: A name cannot begin with the word “target” or “resist”.
  identifier: The name needs at least one letter.
  takes_turn_end: A fighter cannot give itself a condition that ends with its own turn, as that would do nothing. Let it last until the next turn begins.
  unknown:
    skill: It uses a skill that is not in the rules.
    defence: It allows a defence that is not in the rules.
    condition: It uses a condition that is not in the rules.
    fact: It requires something that the rules do not have.
    bar: It rules out something that is not in the rules.
  contradicts: It requires both that {fact} and the opposite.
  barred: It requires that {fact}, and that condition rules it out.
  gone_by_then: It requires that {fact}, which ends as the fighter's turn begins.
  never_holds: It requires that {fact}, and no technique in use brings that about.
  untrained: It must be learnt, and no fighter's sheet lists it yet.
  from_anywhere: it works from any distance. Require contact, reach or a grip, unless you mean that.
  free_wait: it has no roll and no requirement, so a fighter can always use it to stall.
  never_given: no technique gives it yet, and no fighter's sheet starts with it.
  larger_is_worse: A larger pool can be the worse one. The chance of at least {n:success} is {before:points}% with {dice:die}, and {after:points}% with {more}.
