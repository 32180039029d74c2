must:
  value:
    whole: нужно целое число от {lowest} до {highest}, а не {found}.
    filled: нельзя оставить пустым.
    short: допустимо не больше {most} знаков, а здесь их {n}.
    printable: в тексте {found} есть управляющие символы, уберите их.
problem:
  must: '{place} — {reason}'
  sentence: '{text}.'
  as_is: '{text}'
  hinted: '{problem} {hint}'
  several: "{place}:\n  {problems:lines}"
  lines: '{problems:lines}'
  more: … и ещё {n}.
  it: значение
  request: запрос
  item: элемент {n}
  key_in: название в разделе «{place}»
  unknown_key: неизвестное поле {key}.
  unknown_key_in: неизвестное поле {key} в разделе «{place}».
  choice: '{place} — значение {found} не подходит. {hint}'
  type: '{place} — {wanted}, а не {found}.'
  other: '{place} — значение {found} не подходит ({reason}).'
  wanted:
    switch: нужно true или false
    mapping: 'нужны строки вида «ключ: значение»'
    number: нужно число
    integer: нужно целое число
    list: нужен список
    text: нужен текст
  kind:
    missing: не заполнено поле «{place}».
    json_invalid: '{place} — это не JSON.'
    finite_number: '{place} — нужно конечное число, а не {found}.'
    greater_than: '{place} — нужно число больше {n}, а не {found}.'
    greater_than_equal: '{place} — нужно число не меньше {n}, а не {found}.'
    less_than: '{place} — нужно число меньше {n}, а не {found}.'
    less_than_equal: '{place} — нужно число не больше {n}, а не {found}.'
    too_short:
      one: '{place} — нужно не меньше {n} элемента, а указано {found}.'
      few: '{place} — нужно не меньше {n} элементов, а указано {found}.'
      many: '{place} — нужно не меньше {n} элементов, а указано {found}.'
    too_long:
      one: '{place} — допустимо не больше {n} элемента, а указано {found}.'
      few: '{place} — допустимо не больше {n} элементов, а указано {found}.'
      many: '{place} — допустимо не больше {n} элементов, а указано {found}.'
    string_too_short:
      one: '{place} — нужно не меньше {n} знака.'
      few: '{place} — нужно не меньше {n} знаков.'
      many: '{place} — нужно не меньше {n} знаков.'
    string_too_long:
      one: '{place} — допустимо не больше {n} знака.'
      few: '{place} — допустимо не больше {n} знаков.'
      many: '{place} — допустимо не больше {n} знаков.'
    string_pattern_mismatch: '{place} — значение {found} записано неверно.'
    string_unicode: '{place} — в тексте оборванный символ.'
