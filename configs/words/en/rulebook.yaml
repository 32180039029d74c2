resist_with: resist with {skill}
action:
  run: run
  improvised: improvised contest
must:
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
  identifier: '{word} cannot be a name here. Use one word of up to {most} letters, digits and underscores,
    such as arm_lock; a label can be any text.'
  twice: '{word} is listed twice. Keep one.'
  narration: its only blanks can be {{actor}} and {{target}}.
  needs_condition: '{effect} needs the name of a condition, as in {{{effect}: stunned}}.'
  takes_nothing: '{effect} takes no figure. Write it alone.'
  needs_number: '{effect} takes a whole number from -{most} to {most}, or throw_damage, as in {{{effect}:
    2}}.'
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
