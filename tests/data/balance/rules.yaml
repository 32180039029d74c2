# Short fights, in which the roster beside this file has a use for every action.
breath: 2
throw_damage: 3
throat_penalty: 3
round_limit: 14
weapons: {baton: {damage: 0}}
