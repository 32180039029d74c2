resist_with: сопротивление ({skill})
action:
  endure: принять удар
  run: бежать
  improvised: проверка от ведущего
must:
  be_a_sum: нужна сумма навыков и целых чисел, например сила + драка - 2, а не {found}
  have_parts: в сумме может быть не больше {most} слагаемых, а здесь их {count}
  sum_small: числа в сумме не могут быть больше {most}, а здесь {found}
  list_at_most: допустимо не больше {most} записей, а здесь их {count}
  be_a_line: нужна строка от 1 до {most} знаков или по строке на каждый язык, а не {found}
  be_an_effect: 'нужен эффект, например disarm или {{wound: 2}}, а не {found}'
  be_sides: нужны два списка бойцов, например [[abel, judoka], [guard]]
  be_two_sides: нужны два списка бойцов, а здесь их {count}
  fit_first_side: на каждой стороне нужно от 1 до {most} бойцов, а на первой их {count}
  fit_second_side: на каждой стороне нужно от 1 до {most} бойцов, а на второй их {count}
die:
  no_face: '{key} равно {face}, а граней у кубика только {sides}. Укажите {key} не больше {sides}.'
  too_low: '{key} не может быть меньше success_on ({least}).'
  cancels_success: cancel_on должно быть меньше success_on ({least}).
  explodes_too_often: Взрываться может не больше половины граней. Укажите explode_on не меньше {least}.
rulebook:
  at: '{place}: {fault}'
  none_defined: В этих правилах их нет.
  unknown:
    counter: неизвестный счётчик {word}. {hint}
    modifier: неизвестный модификатор {word}. {hint}
    weapon: неизвестное оружие {word}. {hint}
    clothing: неизвестная одежда {word}. {hint}
    action: '{word} — не приём и не защита. {hint}'
    fact: неизвестное условие {word}. {hint}
    skill: неизвестный навык {word}. {hint}
    term: неизвестная поправка {word}. {hint}
    defence: неизвестная защита {word}. {hint}
    effect: неизвестный эффект {word}. {hint}
    condition: неизвестное состояние {word}. {hint}
    technique: неизвестный приём {word}. {hint}
    language: неизвестный язык {word}. {hint}
    bar: состояние не может запретить {word}. {hint}
  sheet_has:
    weapon: '{fighter}: в правилах нет оружия {word}. {hint} Его можно добавить в файле правил.'
    clothing: '{fighter}: в правилах нет одежды {word}. {hint} Её можно добавить в файле правил.'
    skill: '{fighter}: в правилах нет навыка {word}. {hint} Его можно добавить в файле правил.'
    technique: '{fighter}: в правилах нет приёма {word}. {hint} Его можно добавить в файле правил.'
    condition: '{fighter}: в правилах нет состояния {word}. {hint} Его можно добавить в файле правил.'
  sheet_lacks: '{fighter}: не указан навык «{skill}», а по этим правилам он нужен каждому бойцу.'
  needs_counter: 'для {effect} нужны один счётчик и сумма, например {{{effect}: {{stamina: 2}}}}.'
  quick_is_free: быстрый приём должен что-то тратить (spend), иначе ход может не кончиться.
  quick_gains: быстрый приём не может пополнять счётчики (gain), иначе ход может не кончиться.
  spends_health: счётчик «{word}» выводит бойца из боя, поэтому тратить его нельзя.
  approach: у approach есть только одно поле, spend.
  intercept: перехвату нужен навык (skill), и быстрым он быть не может.
  keeps_clothed: clothed — одежда по умолчанию. Её можно изменить, но не удалить.
  stand_in: в пустой книге вместо неуказанного навыка берётся число. Укажите его или null, если навык
    обязателен.
  modifies_nothing: в to нужен хотя бы один приём или защита.
  against_technique: against бывает только у поправок к защитам, а «{word}» — приём.
  pool_too_large: 'кубиков в проверке может набраться до {dice}, а Randori считает шансы только до {most}.'
  other_base: Основу правил сменить нельзя. Чтобы начать с другой, создайте новые правила.
  identifier: '{word} не годится в имена. Нужно одно слово из букв, цифр и подчёркиваний, не длиннее
    {most} знаков, например arm_lock; подпись (label) может быть любой.'
  twice: '{word} указано дважды. Оставьте одно.'
  narration: в тексте допустимы только подстановки {{actor}} и {{target}}.
  narration_of_one: в тексте допустима только подстановка {{actor}} — тот, у кого это состояние.
  needs_condition: 'для {effect} нужно имя состояния, например {{{effect}: stunned}}.'
  takes_nothing: у {effect} нет значения. Напишите одно это слово.
  needs_number: 'для {effect} нужно целое число от -{most} до {most} или сумма таких чисел и навыков
    (слагаемых не больше {parts}), например {{{effect}: сила - 2}}.'
  no_effect: в effects нужен хотя бы один эффект.
  failure_counts: 'в on_failure не может быть {effect}: этот эффект считает успехи. Для постоянного
    урона есть {{hurt: 2}}.'
  needs_skill: для {what} нужна проверка, поэтому приёму нужен навык (skill).
  too_many: добавить можно не больше {most}, а здесь {count}.
  name_taken: имя «{word}» уже занято. Выберите другое.
  name_prefix: '«{word}» не годится: имя не может начинаться с target_ или resist_.'
  takes_turn_end: '«{word}» кончается вместе с ходом бойца, так что брать его себе бесполезно. Укажите
    until: turn_start.'
  new: '{word} — новая запись, ей нужны поля {keys:and}.'
  new_or_misspelt: '{word} — новая запись, ей нужны поля {keys:and}. {hint}'
scene:
  order: в order каждое число от 0 до {last} должно встретиться один раз, а указано [{found}]
  initiative: initiative заменяет order, а также раунд и ход в position. Оставьте что-то одно.
  role: У бойца «{name}» в целях сцены недопустимое число.
  captive_and_ward: Бойца «{name}» нельзя одновременно брать в плен и охранять.
  hold_out: goal.hold_out.rounds не может быть больше предела раундов ({limit}).
  one_stand: Держаться может только одна сторона и до одного раунда.
  cover_by_ally: 'behind: боец «{name}» может стоять только за своими союзниками.'
  cover_in_cover: 'behind: боец «{name}» прикрывает другого и сам стоять за кем-то не может.'
game:
  nobody: Здесь нет никого по имени «{name}». {hint}
