caution:
  in_rules: 'In the rules, {caution}'
  unusable: nobody can use it. {why}
  contradicts: Its needs ask both for {fact} and for its opposite.
  barred: It needs {fact}, and that condition bars it.
  gone_by_then: It needs {fact}, which ends as the fighter's turn begins.
  never_holds: It needs {fact}, and no technique in use brings that about.
  untrained: It is trained, and none of these sheets lists it under techniques.
  no_dice: Its pool has no dice at any skill.
  no_dice_here: Its pool leaves none of these fighters a die.
  answers: It needs {fact}, which never holds for one who defends or intercepts.
  too_dear: It spends {n} of {counter}, and no sheet can have so much.
  too_dear_here: It spends {n} of {counter}, and none of these fighters has so much.
  unlisted: no technique lists it among its defences, so nobody can use it.
  unspent: nothing spends or drains it, so it changes nothing.
  conflicts: it can never count, since that would take both {fact} and its opposite.
  from_anywhere: it names an enemy but needs neither contact, reach nor a grip, so it works from any
    distance. Add one of them to its needs, unless you mean that.
  free_wait: it has no roll and no needs, so a fighter can always use it to stall, as under allow_wait.
    Give it a skill or a need, unless you mean that.
  never_given: no technique gives it, and none of these sheets starts with it.
  only_by_sheet: no technique gives it, so only a sheet or a GM's ruling can.
  larger_is_worse: 'cancel_on: a larger pool can be the worse one. The chance of at least {n:success}
    is {before:points}% with {dice:die}, and {after:points}% with {more}.'
