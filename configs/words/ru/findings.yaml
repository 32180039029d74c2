finding:
  dominant.count:
    one: '{n} доминирующий план'
    few: '{n} доминирующих плана'
    many: '{n} доминирующих планов'
  dominant.headline: 'План «{plan}» доминирует: другие игрокам не нужны.'
  dominant.detail: 'Боец, которому из атак оставлены только {attacks:and}, теряет меньше порога
    ({limit}) в {enough} из {pairings} ({share}), даже если противник об этом знает. Пример: {example};
    счёт по плану — {held:score}, со всеми атаками — {free:score}. {answer}'
  dominant.counter: 'Лучше всех ему отвечает {opponent}: тут план обходится в {cost:points} очка
    в худшем случае.'
  weak.count:
    one: '{n} слабый план'
    few: '{n} слабых плана'
    many: '{n} слабых планов'
  weak.headline: 'План «{plan}» слаб: на него одного полагаться нельзя.'
  weak.detail: 'Боец, которому из атак оставлены только {attacks:and}, теряет в среднем {cost:points}
    очка, а {limit} и больше — в {failures} из {pairings}. Лучший случай: {example}; счёт по плану
    — {held:score}, со всеми атаками — {free:score}.'
  standoff.count:
    one: '{n} тупик'
    few: '{n} тупика'
    many: '{n} тупиков'
  standoff.waiting: 'Тупик: {one} и {other} выжидают и не начинают бой.'
  standoff.drawn: 'Тупик: {one} и {other} чаще всего бьются вничью.'
  standoff.detail: Если первым ходит {first}, {draws}% боёв доходят до предела ({last:round})
    без победителя.
  standoff.idle:
    one: Если первым ходит {first}, при безупречной игре {n} раунд никто не атакует, и {draws}%
      боёв доходят до предела ({last:round}) без победителя.
    few: Если первым ходит {first}, при безупречной игре первые {n} раунда никто не атакует, и
      {draws}% боёв доходят до предела ({last:round}) без победителя.
    many: Если первым ходит {first}, при безупречной игре первые {n} раундов никто не атакует,
      и {draws}% боёв доходят до предела ({last:round}) без победителя.
  first_move.count: нечестная очерёдность ходов
  first_move.headline: 'Очерёдность решает слишком много: выгодно ходить {order}.'
  first_move.detail: Право ходить {order} даёт {edge:points} очка (среднее из {pairings}). {fighter}
    набирает {first:score}, если ходит первым, и {second:score}, если вторым (противник — {opponent}).
  lopsided.count: состав без равных боёв
  lopsided.headline: 'Ни в одном бою нет интриги: победитель известен до броска кубиков.'
  lopsided.detail: 'В каждом из {pairings} счёт одного из бойцов ниже {limit}, поэтому планы оценить
    нельзя. Самый близкий бой: {example}; счёт — {score}.'
  dead.count:
    one: '{n} мёртвое действие'
    few: '{n} мёртвых действия'
    many: '{n} мёртвых действий'
  dead.switched_off: Действие «{action}» отключено.
  dead.never_legal: 'Действие «{action}» мертво: оно никому не доступно.'
  dead.worthless: 'Действие «{action}» мертво: его пропажи никто не заметит.'
  dead.switch: 'В этих правилах выключено: «{setting}».'
  dead.nowhere: Оно невозможно ни в одном из {pairings}. Либо на него никогда не хватает кубиков,
    либо эти бойцы не попадают в нужное положение.
  dead.cheap: В каждом из {pairings} цена его запрета меньше {limit}. {more}
  dead.most: 'Наибольшая — {worth}: {example}.'
  dead.taken: При безупречной игре его выбирают, но всегда есть ход не хуже.
  dead.outdone: Где бы оно ни было доступно, есть ход не хуже.
  no_choice.count:
    one: '{n} мнимый выбор'
    few: '{n} мнимых выбора'
    many: '{n} мнимых выборов'
  no_choice.headline: 'Выбор {options:or} мнимый: всегда верен вариант «{right}».'
  no_choice.detail: 'Если всегда выбирать «{right}», потеря меньше {limit} в каждом из {pairings}.
    С другими иначе: {others:and}.'
  no_choice.other: «{action}» может стоить {cost:points} очка
  best_fighter.count: непобедимый боец
  best_fighter.headline: '{fighter} побеждает всех остальных бойцов.'
  best_fighter.detail: Средний счёт против остальных — {average:score}, а с самым трудным противником
    ({rival}) — {least}. {why}
  best_fighter.peer: 'В его навыках {dice:die}, у другого бойца ({victim}) — {theirs}, и всё же
    счёт в их поединке — {score:score}: дело в том, как собран персонаж.'
  best_fighter.stronger: 'В его навыках {dice:die} — больше, чем у любого другого, так что, возможно,
    так и задумано. Против самого слабого соперника ({victim}, кубиков: {theirs}) счёт — {score:score}.'
  best_skill.count: слишком сильный навык
  best_skill.headline: 'Один навык перевешивает остальные: {skill}.'
  best_skill.detail: 'Ещё один кубик в нём даёт {worth:points} очка (среднее из {pairings}). В
    других навыках: {others:and}.'
  best_skill.other: '{skill} — {worth:points}'
  dump_skill.count:
    one: '{n} бесполезный навык'
    few: '{n} бесполезных навыка'
    many: '{n} бесполезных навыков'
  dump_skill.headline: 'Навык «{skill}» бесполезен: кубики в нём пропадают зря.'
  dump_skill.detail: Ещё один кубик в нём даёт {worth:points} очка (среднее из {pairings}), в
    лучшем случае — {most:points}. Кубик в навыке «{best}» даёт {best_worth:points}.
  best_equipment.count:
    one: '{n} безальтернативный предмет'
    few: '{n} безальтернативных предмета'
    many: '{n} безальтернативных предметов'
  best_equipment.weapon: 'Одно оружие подходит почти всем лучше прочего: {item}.'
  best_equipment.clothing: 'Один вариант одежды подходит почти всем лучше прочих: {item}.'
  best_equipment.detail: 'Это даёт в среднем {worth:points} очка, а в лучшем случае — {most:points}.
    В {right} из {pairings} ничто другое не лучше на {limit} и более, а отрыв от всех замен доходит
    до {lead:points}: {example}. Если за это не нужно платить вне боя, выбирать не из чего.'
  trap.count:
    one: '{n} ловушка'
    few: '{n} ловушки'
    many: '{n} ловушек'
  trap.headline: '«{action}» {situation} — ловушка: лучше {better}.'
  trap.detail: 'На уровне «{level}» этот ход кажется хорошим: «{action}» выбирают {uses:points}
    раза за бой, считая все положения. Одна эта привычка отдаёт {cost:points} очка за бой противнику,
    который о ней знает.'
  trap.other_target: другая цель
  trap.when_approached: при сближении врага
  trap.while_held_by_the_throat: в чужом захвате за горло
  trap.while_holding_a_throat: при своём захвате за горло
  trap.while_both_hold_each_other: во взаимном захвате
  trap.while_held: в чужом захвате
  trap.while_holding_a_foe: при своём захвате
  trap.while_prone: лёжа
  trap.over_a_prone_foe: над лежащим врагом
  trap.after_closing_in: после сближения
  trap.in_contact: в контакте
  trap.from_a_distance: на расстоянии
  trap.in_defence: в защите
  dead.unlearnt: 'Приёму «{action}» здесь никто не обучен, поэтому он не проверен.'
  dead.untaught: >-
    Впишите {name} в приёмы какого-нибудь бойца. Что он даст, видно в ценах.
