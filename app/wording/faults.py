"""The sense in Russian of the game's and the file readers' messages, which are English.

A message is known by a pattern, and the original always goes along with its sense. The tests
provoke every one of these from its real source, so rewording a message there fails them.
"""

import re

from ...env.words import Phrases

_QUOTED = r"""['"](.+?)['"](?=[ .,?]|$)"""

# `{0:key}` is a key of a sheet or several, under their Russian names.
SENSES = {
    r"(\w+):? must be a whole number from (\d+) to (\d+)": "{0:key} — целое число от {1} до {2}.",
    r"must be from (-?\d+) to (\d+)": "Допустимо число от {0} до {1}.",
    r"gives 0 to (\d+) successes": "На этих кубиках бывает от 0 до {0} успехов.",
    r"(\w+) is missing": "Не заполнено поле {0:key}.",
    r"must not be empty": "Имя не может быть пустым.",
    r"must have at most (\d+) characters": "В имени слишком много знаков: предел — {0}.",
    rf"unknown weapon {_QUOTED}": "В правилах нет оружия «{0}».",
    rf"unknown clothing {_QUOTED}": "В правилах нет одежды «{0}».",
    rf"unknown key {_QUOTED}": "Неизвестное поле «{0}».",
    rf"unknown column {_QUOTED}": "Неизвестный столбец «{0}».",
    r"no column for ([\w, ]+)\.": "В заголовке не хватает столбцов: {0:key}.",
    r"are both the column '(\w+)'": "Столбец {0:key} встречается дважды.",
    r"no header row": (
        "Нет заголовка со столбцами: имя, ближний бой, уворот, атлетика, акробатика."
    ),
    r"there are no fighters": "В файле нет ни одного бойца.",
    rf"the name {_QUOTED} is already used": "Имя «{0}» встречается дважды.",
    rf"No shipped fighter is named {_QUOTED}": "Среди готовых бойцов нет «{0}».",
    r"Save it as xlsx or CSV": "Эту книгу не открыть. Сохраните её как xlsx или CSV.",
    r"a die of (\d+) sides never shows": "Порог успеха не может быть больше числа граней ({0}).",
    r"1 to (\d) fighters": "На каждой стороне — от 1 до {0} бойцов.",
    r"leave nobody": "Тогда в бою никого не останется.",
    r"The fight is over": "Бой окончен.",
    r"position cannot be": "Такое положение по правилам невозможно.",
    r"skipped as a row of totals": "Пропущена как строка итогов.",
    r"used the default for ([\w, ]+)\.": (
        "Лишние столбцы пропущены. Не найдены и взяты по умолчанию: {0:key}."
    ),
    r"lists no changes": "В файле нет изменений, поэтому действуют исходные правила.",
    rf"added as new\. To change {_QUOTED}": (
        "Добавлена новая запись. Чтобы изменить «{0}», напишите название именно так."
    ),
}


class _Russian(Phrases):
    def format_field(self, value: str, format_spec: str) -> str:
        if format_spec != "key":
            return value
        keys = (self.name("skill", self.name("sheet", key)) for key in value.split(", "))
        return ", ".join(self.say("quoted", text=key) for key in keys)


def in_russian(english: str, otherwise: str) -> str:
    """The first fault in a message, with its row and the spelling suggested for it."""
    found = [match for pattern in SENSES if (match := re.search(pattern, english))]
    sentences = [otherwise]
    if first := min(found, key=lambda match: match.start(), default=None):
        sentences = [_Russian("ru").format(SENSES[first.re.pattern], *first.groups())]
        if meant := re.search(f"Did you mean {_QUOTED}", english[first.end() :].split("\n")[0]):
            sentences.append(f"Может быть, «{meant[1]}»?")
    if line := re.search(r", (?:row|line) (\d+)", english):
        sentences.insert(0, f"Строка {line[1]}.")
    return " ".join(sentences)
