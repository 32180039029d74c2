resist_with: resist with {skill}
action:
  endure: endure
  run: run
  improvised: improvised contest
must:
  be_a_sum: 'must be a sum of skills and whole numbers, such as strength + brawl - 2, but is {found}'
  have_parts: must be a sum of at most {most} parts, but has {count}
  sum_small: must hold no number above {most}, but is {found}
  list_at_most: must have at most {most} entries, but has {count}
  be_a_line: must be a line of 1 to {most} characters, or one for each language, but is {found}
  be_an_effect: 'must be an effect, such as disarm or {{wound: 2}}, but is {found}'
  be_sides: must be two lists of fighters, as in [[abel, judoka], [guard]]
  be_two_sides: must be two lists of fighters, not {count}
  fit_first_side: must each have 1 to {most} fighters, but the first has {count}
  fit_second_side: must each have 1 to {most} fighters, but the second has {count}
die:
  no_face: '{key} is {face}, which a die of {sides} sides never shows. Set {key} to {sides} or less.'
  too_low: '{key} must be at least success_on, which is {least}.'
  cancels_success: cancel_on must be below success_on, which is {least}.
  explodes_too_often: No more than half of a die's faces may explode. Set explode_on to {least} or
    more.
rulebook:
  at: '{place}: {fault}'
  none_defined: These rules define none.
  unknown:
    counter: unknown counter {word}. {hint}
    modifier: unknown modifier {word}. {hint}
    weapon: unknown weapon {word}. {hint}
    clothing: unknown clothing {word}. {hint}
    action: '{word} is no technique or defence. {hint}'
    fact: unknown fact {word}. {hint}
    skill: unknown skill {word}. {hint}
    term: unknown term {word}. {hint}
    defence: unknown defence {word}. {hint}
    effect: unknown effect {word}. {hint}
    condition: unknown condition {word}. {hint}
    technique: unknown technique {word}. {hint}
    language: unknown language {word}. {hint}
    bar: '{word} is nothing that a condition can bar. {hint}'
  sheet_has:
    weapon: '{fighter} has the unknown weapon {word}. {hint} A rules file can add more.'
    clothing: '{fighter} has the unknown clothing {word}. {hint} A rules file can add more.'
    skill: '{fighter} has the unknown skill {word}. {hint} A rules file can add more.'
    technique: '{fighter} has the unknown technique {word}. {hint} A rules file can add more.'
    condition: '{fighter} has the unknown condition {word}. {hint} A rules file can add more.'
  sheet_lacks: '{fighter} has no {skill}, which these rules need on every sheet.'
  needs_counter: '{effect} takes one counter and a sum, as in {{{effect}: {{stamina: 2}}}}.'
  quick_is_free: a quick technique must spend something, or a turn could go on for ever.
  quick_gains: a quick technique cannot gain anything, or a turn could go on for ever.
  spends_health: '''{word}'' knocks its bearer out, so nothing may spend it.'
  approach: approach takes one key, spend.
  intercept: an intercept needs a skill, and cannot be quick.
  keeps_clothed: clothed is what a sheet wears unless it says otherwise. It can be changed, but not
    removed.
  stand_in: in a blank book a sheet that lacks a skill uses a number. Give one, or null if every sheet
    must have the skill.
  modifies_nothing: to must list at least one technique or defence.
  against_technique: 'only a change to defences can be against something, and ''{word}'' is a technique.'
  pool_too_large: its pool could reach {dice} dice, and Randori knows the odds of at most {most}.
  other_base: A rulebook keeps its base. To start from another, make new rules.
  identifier: '{word} cannot be a name here. Use one word of up to {most} letters, digits and underscores,
    such as arm_lock; a label can be any text.'
  twice: '{word} is listed twice. Keep one.'
  narration: its only blanks can be {{actor}} and {{target}}.
  narration_of_one: its only blank can be {{actor}}, which stands for whoever has the condition.
  needs_condition: '{effect} needs the name of a condition, as in {{{effect}: stunned}}.'
  takes_nothing: '{effect} takes no figure. Write it alone.'
  needs_number: '{effect} takes a whole number from -{most} to {most}, or a sum of up to {parts} such
    numbers and skills, as in {{{effect}: strength - 2}}.'
  no_effect: effects must list at least one.
  failure_counts: 'on_failure cannot hold {effect}, which counts successes. For a fixed loss of health
    use {{hurt: 2}}.'
  needs_skill: '{what} needs a roll, so the technique needs a skill.'
  too_many: a rulebook can add at most {most}, and this one adds {count}.
  name_taken: the name '{word}' already means something else. Choose another.
  name_prefix: '''{word}'' cannot be a name, as none may begin with target_ or resist_.'
  takes_turn_end: '''{word}'' ends with its bearer''s turn, so taking it would do nothing. Let it
    last until turn_start.'
  new: '{word} is new, so it needs {keys:and}.'
  new_or_misspelt: '{word} is new, so it needs {keys:and}. {hint}'
scene:
  order: order must list each number from 0 to {last} once, but is [{found}]
  initiative: initiative takes the place of order, and of a position's round and turn. Give one or
    the other.
  role: The role of {name} has a figure out of range.
  captive_and_ward: '{name} cannot be both captured and protected.'
  hold_out: goal.hold_out.rounds can be at most the round limit, which is {limit}.
  one_stand: Only one side can hold out, and until one round.
  cover_by_ally: 'behind: {name} can stand only behind its own allies.'
  cover_in_cover: 'behind: {name} gives cover, so it cannot itself be behind anyone.'
game:
  nobody: Nobody here is called '{name}'. {hint}
