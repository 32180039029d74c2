hint_of:
  nearest: "Может быть, «{word}»?"
  choices: "Возможные значения: {words}."
shown: {empty: пусто, huge: огромное число}
error:
  language: "Языка «{language}» нет. {hint}"
