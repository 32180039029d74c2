"""The features that a script's conditions can read."""

from ..kernel.codes import ACTIONS, IMPROVISED
from ..kernel.compiling import compiled, separate, wide
from ..kernel.endings import health_until_out
from ..kernel.facts import is_covered
from ..kernel.layout import IN, MAX_ACTIONS, MAX_SKILLS, NONE, Rulebook, State
from ..kernel.pools import action_pool
from ..kernel.prospects import land_chance
from ..kernel.roles import can_cover, holders, in_contact
from ..model import kinds
from ..model.bases import SHIPPED
from ..model.rules import Rules
from ..model.vocabulary import MAX_CONDITIONS, MAX_COUNTERS, SKILLS

OF_THE_FIGHT = (
    "health", "breath", "tokens", "damage", "close_penalty", "round", "armed", "prone", "held",
    "throat_held", "contact", "engaged", "approached", "holds_body", "holds_throat",
    "holds_another", "held_by_another", "allies",
)  # fmt: skip
# A rulebook's own condition, skill or counter of one of these names takes its place.
OF_THE_SCENE = (
    "holders", "weapon_on_floor", "protected", "captive", "runs_left", "holds_out", "leader",
    "nerve", "covered", "gives_cover", "used_quick", "successes",
)  # fmt: skip
PLAIN = (*SKILLS, *OF_THE_FIGHT, *OF_THE_SCENE)
(
    HEALTH, BREATH, TOKENS, DAMAGE, CLOSE_PENALTY, ROUND, ARMED, PRONE, HELD,
    THROAT_HELD, CONTACT, ENGAGED, APPROACHED, HOLDS_BODY, HOLDS_THROAT,
    HOLDS_ANOTHER, HELD_BY_ANOTHER, ALLIES,
    HOLDERS, WEAPON_ON_FLOOR, PROTECTED, CAPTIVE, RUNS_LEFT, HOLDS_OUT, LEADER,
    NERVE, COVERED, GIVES_COVER, USED_QUICK, SUCCESSES, NOTHING, CONDITIONS,
) = range(MAX_SKILLS, MAX_SKILLS + len(PLAIN) - len(SKILLS) + 2)  # fmt: skip
COUNTERS = CONDITIONS + MAX_CONDITIONS
FULLS = COUNTERS + MAX_COUNTERS
CHANCES = FULLS + MAX_COUNTERS
DICE = CHANCES + MAX_ACTIONS
OF_THE_FOE = DICE + MAX_ACTIONS


def stand_ins(rules: Rules) -> dict[str, list[str]]:
    """For each shipped technique that a blank book lacks, its own that do most nearly the same."""
    lacking = SHIPPED["techniques"].keys() - rules.actions if rules.base == "blank" else ()
    likes = {name: kinds.most_like(one, rules) for name, one in rules.own_techniques.items()}
    return {word: [name for name in likes if likes[name] == word] for word in lacking}


def features_of(rules: Rules) -> dict[str, int]:
    """The number of each word that a condition can read under some rules."""
    own = {name: feature for feature, name in enumerate((*OF_THE_FIGHT, *OF_THE_SCENE), HEALTH)}
    added = {name: feature for feature, name in enumerate(rules.numbered_counters, COUNTERS)}
    added |= {name: feature for feature, name in enumerate(rules.all_skills)}
    added |= {name: feature for feature, name in enumerate(rules.numbered_conditions, CONDITIONS)}
    own |= {name: feature for name, feature in added.items() if name not in OF_THE_FIGHT}
    for at, name in enumerate(rules.numbered_counters):
        own = {f"{name}_left": COUNTERS + at, f"{name}_full": FULLS + at} | own
    numbers = {name: action for action, name in enumerate(rules.numbered_actions)}
    read_as = {name: likes[0] for name, likes in stand_ins(rules).items() if likes}
    for name in dict.fromkeys((*ACTIONS, *numbers)):
        meant = read_as.get(name, name)
        action, technique = numbers.get(meant, NONE), rules.techniques.get(meant)
        rolls = bool(technique and technique.skill)
        # A script that was written for the shipped game still plays where one of these is gone.
        if rolls or name in SHIPPED["techniques"] or (technique and action > IMPROVISED):
            own.setdefault(f"{name}_chance", CHANCES + action if rolls or technique else NOTHING)
            own.setdefault(f"{name}_dice", DICE + action if rolls else NOTHING)
    return {f"foe_{name}": OF_THE_FOE + feature for name, feature in own.items()} | own


FEATURES = features_of(Rules())


@separate
def read_feature(rules: Rulebook, state: State, row: int, foe: int, feature: int) -> float:
    """A feature's value: 1 or 0 for a yes or no, and a percentage for a chance."""
    if feature >= OF_THE_FOE:
        row, foe, feature = foe, row, feature - OF_THE_FOE
    if feature >= DICE:
        return float(action_pool(rules, state, row, foe, feature - DICE))
    if feature >= CHANCES:
        return 100 * land_chance(rules, state, row, foe, feature - CHANCES)
    if feature >= FULLS:
        return float(state.fighters[row].full_counters[feature - FULLS])
    if feature >= COUNTERS:
        return float(state.fighters[row].counters[feature - COUNTERS])
    if feature >= CONDITIONS:
        return float(wide(state.fighters[row].conditions) >> feature - CONDITIONS & 1)
    if feature >= HOLDERS:
        return float(_of_the_scene(state, row, feature))
    return float(_of_the_fight(rules, state, row, foe, feature))


@compiled
def _of_the_fight(rules: Rulebook, state: State, row: int, foe: int, feature: int) -> int:
    me = state.fighters[row]
    value = 0
    if feature < HEALTH:
        value = me.skills[feature]
    elif feature == HEALTH:
        value = me.health
    elif feature == BREATH:
        value = rules.breath - me.breath_lost
    elif feature == TOKENS:
        value = me.tokens
    elif feature == DAMAGE:
        value = me.damage
    elif feature == CLOSE_PENALTY:
        value = me.close_penalty
    elif feature == ROUND:
        value = state.round
    elif feature == ARMED:
        value = me.armed
    elif feature == PRONE:
        value = me.prone
    elif feature <= THROAT_HELD:
        value = holders(state, row)[feature - HELD] > 0
    elif feature == CONTACT:
        value = in_contact(state, row, foe)
    elif feature == ENGAGED:
        value = me.contacts != 0
    elif feature == APPROACHED:
        value = state.approached == 1 and state.turn == row
    elif feature == HOLDS_BODY:
        value = me.grip == foe and me.on_throat == 0
    elif feature == HOLDS_THROAT:
        value = me.grip == foe and me.on_throat == 1
    elif feature == HOLDS_ANOTHER:
        value = me.grip != NONE and me.grip != foe
    else:
        for other in range(state.count):
            fighter = state.fighters[other]
            if feature == ALLIES:
                value += other != row and fighter.side == me.side and fighter.out == IN
            else:
                value |= other != foe and fighter.grip == row
    return value


@compiled
def _of_the_scene(state: State, row: int, feature: int) -> int:
    me = state.fighters[row]
    value = 0
    if feature == HOLDERS:
        value = holders(state, row)[0]
    elif feature == WEAPON_ON_FLOOR:
        value = state.floor != 0
    elif feature == PROTECTED:
        value = me.protected
    elif feature == CAPTIVE:
        value = me.captive
    elif feature == RUNS_LEFT:
        value = wide(me.must_run) - wide(me.runs)
    elif feature == HOLDS_OUT:
        value = wide(me.holds_out)
    elif feature == LEADER:
        value = me.leader
    elif feature == NERVE:
        value = health_until_out(me)
    elif feature == COVERED:
        value = is_covered(state, row)
    elif feature == GIVES_COVER:
        value = sheltered_by(state, row) != 0 and can_cover(state, row)
    elif feature == USED_QUICK:
        value = state.quick == 1 and state.turn == row
    elif feature == SUCCESSES:
        value = state.successes
    return value


@compiled
def sheltered_by(state: State, row: int) -> int:
    """A bit for each fighter that is in, and whose place is behind this one."""
    rows = 0
    for other in range(state.count):
        ward = state.fighters[other]
        rows |= (wide(ward.out == IN) & wide(ward.behind) >> row) << other
    return rows
