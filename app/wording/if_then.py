"""Rules of the form "if this, do that" as sentences: a crib sheet's lines and a rule of thumb."""

from collections.abc import Mapping, Sequence

from ...env.words import Phrases, capital, phrases


def if_then(
    words: Phrases, conditions: Sequence[str], order: str, worded: Sequence[str] = ()
) -> str:
    """`conditions` are those of a bot's script, or a coach's situation."""
    if not conditions:
        return capital(words.say("if_then.always", order=order))
    return words.say(
        "if_then.line", conditions=[*_conditions(words, conditions), *worded], order=order
    )


def order_for(words: Phrases, action: str) -> str:
    """An action in the imperative. One that has no such words, a user's own, is named."""
    is_relabelled = words.name("action", action) != phrases(words.language).name("action", action)
    if words.has(f"order.{action}") and not is_relabelled:
        return words.say(f"order.{action}")
    return words.say("if_then.named", action=words.name("action", action))


def _conditions(words: Phrases, texts: Sequence[str]) -> list[str]:
    """Two bounds on one feature become a range."""
    said, bounds = [], dict[str, dict[str, str]]()
    for text in texts:
        feature, *comparison = text.split()
        if words.has(f"when.{text}"):
            said.append(words.say(f"when.{text}"))
        elif comparison[:1] in (["<="], [">="]) and _figure(words, feature, ""):
            bounds.setdefault(feature, {})[comparison[0]] = comparison[1]
        elif condition := _condition(words, text):
            said.append(condition)
        else:
            said.append(words.say("quoted", text=text))
    return said + [_figure(words, one, amount_within(words, bounds[one])) for one in bounds]


def amount_within(words: Phrases, bounds: Mapping[str, str]) -> str:
    """From the numbers after `>=` and `<=`, of which one may be missing."""
    low, high = bounds.get(">="), bounds.get("<=")
    kind = "most" if not low else "least" if not high else "exactly" if low == high else "range"
    return words.say("amount.none" if high == "0" else f"amount.{kind}", low=low, high=high)


def _figure(words: Phrases, feature: str, amount: str) -> str:
    """Empty if the words know no such number: `health`, or `foe_luck_left` of a counter."""
    if words.has(f"when_figure.{feature}"):
        return words.say(f"when_figure.{feature}", amount=amount)
    for whose in ("", "foe_") if feature.endswith("_left") else ():
        name = feature.removeprefix(whose).removesuffix("_left")
        if words.has(f"counter_name.{name}"):
            counter = words.name("counter_name", name)
            return words.say(f"if_then.{whose}left", counter=counter, amount=amount)
    return ""


def _condition(words: Phrases, text: str) -> str | None:
    """`locked` or `not foe_locked`, if the words know a condition of that name."""
    feature = text.removeprefix("not ")
    for whose, name in (("own", feature), ("foe", feature.removeprefix("foe_"))):
        if words.has(f"condition_name.{name}"):
            key = f"if_then.{whose}_{'has' if feature == text else 'lacks'}"
            return words.say(key, condition=words.name("condition_name", name))
    return None
