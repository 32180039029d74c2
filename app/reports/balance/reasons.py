"""Why a finding holds, in the rules' own terms, and what would change it."""

from collections.abc import Iterator
from typing import Any

from ....env.model.rules import Rules
from ....env.play.moves import Option
from ....env.summary.reading import summary_of
from ....env.words import capital, phrases, say
from ....eval.balance import Finding, naming
from ....eval.balance.book import readers_of
from ....eval.balance.examples import Example, unmet_needs
from ....eval.balance.explanations import Explanation
from ....eval.balance.levers import Lever
from ....eval.balance.settings import PLUS, Place, sums_of, with_number
from ....eval.balance.setups import enablers_of
from ....eval.balance.study import Study
from ....eval.balance.suspects import advantages_of
from ...wording import Wording
from ...wording.rule_text import RuleText
from . import words

NOTICEABLE = 0.05
OFTEN = 0.55  # a probability of landing
MOST_ADVANTAGES = 3


def why(found: Explanation) -> str:
    lead, rules = found.cause.lead, found.analysis.study.rules
    told = [_fault(found)]
    match lead.kind:
        case "best_fighter":
            told = [*_advantages(found)]
        case "best_skill" | "dump_skill":
            worths = lead.evidence["worth_of_a_die"]
            ranked = sorted(worths, key=lambda skill: (skill != lead.subject, -worths[skill]))
            named = dict.fromkeys([*ranked[:2], *found.cause.subjects("dump_skill")])
            told = [_readers(skill, found) for skill in named]
        case "best_equipment":
            told = [_gear(lead.evidence["priced"], lead.subject, rules), *_moves(found.example)]
        case "standoff" if not lead.evidence["both_wait"]:
            told = [*_moves(found.example), say("finding.why.limit", last=rules.round_limit)]
        case "standoff" | "first_move" if lead.subject != "first":
            gives_tokens = rules.action_gives_token and rules.token_penalty
            told = [
                *_moves(found.example),
                say("finding.why.token", dice=rules.token_penalty) * bool(gives_tokens),
            ]
        case "dead" if not lead.support.pairings:
            told += [*_moves(found.example), *_way_to(lead.subject, found.example)]
        case _:
            told += _moves(found.example)
    return " ".join(capital(phrases().text(sentence)) for sentence in told if sentence)


def _fault(found: Explanation) -> str:
    """What the remedy shows to be wrong, unless the position would belie it."""
    if not (fault := found.remedy and found.remedy.lever.fault):
        return ""
    option, (side, _, what) = found.example.option(fault.action), fault.kind.partition(".")
    if option and what in ("lands", "holds") and (option.chance > OFTEN) == (side == "weak"):
        return ""
    return say(f"finding.fault.{fault.kind}", action=naming.action(fault.action))


def _way_to(action: str, example: Example) -> Iterator[str]:
    """For an action that is never legal, unless it only lacks dice: what would have to happen."""
    rules, option = example.position.game.rules, example.option(action)
    if option and unmet_needs(option) in ([], ["untrained"]):
        return
    table = "defences" if action in rules.defences else "techniques"
    if not option and action in getattr(rules, table):
        rule = RuleText(rules, phrases()).entry(table, action)
        yield say("finding.why.rule", action=naming.action(action), rule=rule)
    for each in enablers_of(action, rules):
        key = "finding.why.only_after" if each else "finding.why.no_way"
        yield say(key, actions=naming.actions(sorted(each)))


def _moves(example: Example) -> Iterator[str]:
    """What the move in question does in the position, and how it compares with the best other."""
    position, action, rival = example.position, example.sought.action, example.rival
    if not (option := example.option(action)):
        return
    names = [naming.fighter(sheet.name) for sheet in position.game.fighters]
    who = {"fighter": names[position.mover], "opponent": names[1 - position.mover]}
    if not option.legal:
        reason = _pool(option) if option.lacks == ("dice",) else option.reason
        key = "no_dice" if option.lacks == ("dice",) else "closed"
        yield say(f"finding.why.{key}", action=naming.action(action), reason=reason, **who)
        return
    facts = [*_facts(example, option, in_full=True)]
    if facts:
        yield say("finding.why.move", action=naming.action(action), facts=facts, **who)
    rules = position.game.rules
    row, text = rules.techniques.get(action), RuleText(rules, phrases())
    if effects := [
        text.effect(one) for one in (row.effects if row else ()) if not rules.injures(one)
    ]:
        key = "effects" if option.pool else "sure_effects"
        yield say(f"finding.why.{key}", action=naming.action(action), effects=effects)
    is_compared = example.sought.is_best is not None or rival in example.sought.rivals
    if rival and is_compared and (other := example.option(rival)):
        scores = {"own": example.scores[action], "theirs": example.scores[rival]}
        facts = [*_facts(example, other, in_full=False)]
        both = {"action": naming.action(action), "rival": naming.action(rival)}
        key = "finding.why.scores_and_facts" if facts else "finding.why.scores"
        yield say(key, facts=facts, **both, **scores)


def _facts(example: Example, option: Option, in_full: bool) -> Iterator[str]:
    position = example.position
    summary = summary_of(position, option.move)
    for counter, price in summary.price.items():
        yield say("finding.why.costs", price=price, counter=naming.counter(counter))
    if option.pool:
        yield say("finding.why.rolls", pool=_pool(option) if in_full else _dice(option))
    if option.threshold > 1:
        yield say("finding.why.threshold", n=option.threshold)
    if option.pool or summary.chance < 1 - NOTICEABLE:
        key = "holds" if position.phase == "defend" else "lands"
        yield say(f"finding.why.{key}", probability=summary.chance)
    if summary.injury >= NOTICEABLE:
        yield say("finding.why.injures", damage=summary.injury)
    if summary.own_injury >= NOTICEABLE:
        yield say(
            f"finding.why.{'lets_by' if position.phase == 'defend' else 'suffers'}",
            damage=summary.own_injury,
        )
    if summary.finishes >= NOTICEABLE:
        yield say("finding.why.finishes", probability=summary.finishes)


def _pool(option: Option) -> str:
    assert option.pool
    return Wording(phrases().language).pool(option.pool)


def _dice(option: Option) -> str:
    return say("dice", dice=max(0, option.pool.dice if option.pool else 0))


def _gear(slot: str, item: str, rules: Rules) -> str:
    rule = RuleText(rules, phrases()).entry("weapons" if slot == "weapon" else slot, item)
    return say("finding.why.gear", item=naming.named(slot, item), rule=rule[:1].lower() + rule[1:])


def _advantages(found: Explanation) -> Iterator[str]:
    name, rules = found.cause.lead.subject, found.analysis.study.rules
    leads = advantages_of(name, found.analysis)[:MOST_ADVANTAGES]
    told = [
        say("finding.why.item", item=naming.named(key, value), points=points)
        if usual is None
        else say(
            "finding.why.trait", trait=naming.trait(key), own=value, usual=usual, points=points
        )
        for key, value, usual, points in leads
    ]
    if not told:
        yield from _moves(found.example)
        return
    yield say("finding.why.advantages", fighter=naming.fighter(name), advantages=told)
    yield from (_gear(key, value, rules) for key, value, usual, _ in leads if usual is None)


def _readers(skill: str, found: Explanation) -> str:
    """What reads a skill, with how often a perfect player takes each of those actions."""
    uses = {action.name: action.uses for action in found.analysis.actions}
    places = readers_of(found.analysis.study.rules)[skill]
    actions = sorted({p.row for p in places} & uses.keys(), key=lambda name: (-uses[name], name))
    actions = [a for a in actions if uses[a] >= NOTICEABLE] or actions
    told = [say("finding.why.used", action=naming.action(a), uses=uses[a]) for a in actions]
    told += [words.setting(".".join(filter(None, p))) for p in places if p.row not in uses]
    key = "finding.why.readers" if told else "finding.why.unread"
    return say(key, skill=naming.trait(skill), readers=told)


def remedy(found: Explanation) -> str:
    study, lead = found.analysis.study, found.cause.lead
    turns = "; ".join(turn(lever, lever.values[-1], study) for lever in found.tried)
    if cure := found.remedy:
        told = f"{capital(turn(cure.lever, cure.value, study))}. {phrases().text(cure.outcome)}"
        return f"{told} {say('finding.remedy.too_little', turns=turns)}" if turns else told
    if turns:
        return f"{say('finding.remedy.in_vain', turns=turns)} {_last_resort(lead)}".rstrip()
    if lead.kind == "best_skill":
        return _last_resort(lead)
    for price in found.analysis.prices:
        if (price.kind, price.name) == ("technique", lead.subject) and not lead.support.pairings:
            return say("finding.remedy.training", mean=price.mean, most=price.greatest)
    return say("finding.remedy.no_number" if lead.support.pairings else "finding.remedy.need")


def _last_resort(lead: Finding) -> str:
    if lead.kind != "best_skill":
        return say("finding.remedy.rewrite") * (lead.kind in ("dead", "weak"))
    worths = lead.evidence["worth_of_a_die"]
    best, second, *_ = sorted(worths, key=lambda skill: -worths[skill])
    if worths[second] < NOTICEABLE:
        return ""
    both = {"skill": naming.trait(best), "other": naming.trait(second)}
    return say("finding.remedy.price", times=worths[best] / worths[second], **both)


def turn(lever: Lever, value: Any, study: Study) -> str:
    """`throat penalty: 4 → 2`. The number in a sum is shown in its sum."""
    name, before = lever.name, lever.present
    if name.endswith(PLUS) and not lever.fighter:
        name = name.removesuffix(PLUS)
        before = sums_of(study.rules)[name] or 0
        value = with_number(before, value)
    if Place.of(name).key == "effects" and isinstance(value, tuple):
        added = RuleText(study.rules, phrases()).effect(value[-1])
        return say("finding.remedy.also", action=naming.action(Place.of(name).row), effect=added)
    return words.change(name, before, value)
