finding:
  dominant.headline: 'План «{plan}» доминирует: другие игрокам не нужны.'
  dominant.detail: Боец, которому из атак оставлены только {attacks:and}, теряет меньше порога ({limit})
    в {enough} из {pairings} ({share}), даже если противник об этом знает. {answer}
  dominant.counter: 'Лучше всех ему отвечает {opponent}: тут план обходится в {cost:points} очка
    в худшем случае.'
  weak.headline: 'План «{plan}» слаб: на него одного полагаться нельзя.'
  weak.detail: Боец, которому из атак оставлены только {attacks:and}, теряет в среднем {cost:points}
    очка, а в лучшем случае — {least:points}.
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
  first_move.headline: 'Очерёдность решает слишком много: выгодно ходить {order}.'
  first_move.detail: Право ходить {order} даёт {edge:points} очка (среднее из {pairings}). {fighter}
    набирает {first:score}, если ходит первым, и {second:score}, если вторым (противник — {opponent}).
  lopsided.headline: 'Ни в одном бою нет интриги: победитель известен до броска кубиков.'
  lopsided.detail: 'В каждом из {pairings} счёт одного из бойцов ниже {limit}, поэтому планы оценить
    нельзя. Самый близкий бой: {example}; счёт — {score}.'
  dead.never_legal: 'Действие «{action}» никому не доступно.'
  dead.worthless: 'Действие «{action}» бесполезно: его пропажи никто не заметит.'
  dead.nowhere: Действие «{action}» невозможно ни в одном из {pairings}.
  dead.cheap: В каждом из {pairings} запрет на «{action}» стоит меньше {limit} очка.
  no_choice.headline: 'Выбор {options:or} мнимый: всегда верен вариант «{right}».'
  no_choice.detail: Если всегда выбирать «{right}», потеря меньше {limit} очка в каждом из {pairings}.
  best_fighter.headline: '{fighter} побеждает всех остальных бойцов.'
  best_fighter.detail: Средний счёт против остальных — {average:score}, а с самым трудным противником
    ({rival}) — {least}, хотя кубиков в навыках у него не больше, чем у некоторых из них.
  best_fighter.stronger: Средний счёт против остальных — {average:score}, а с самым трудным противником
    ({rival}) — {least}. Кубиков в навыках у него больше всех, так что, возможно, так и задумано.
  best_skill.headline: 'Один навык перевешивает остальные: {skill}.'
  best_skill.detail: 'Ещё один кубик в нём даёт {worth:points} очка (среднее из {pairings}). В
    других навыках: {others:and}.'
  best_skill.other: '{skill} — {worth:points}'
  dump_skill.headline: 'Навык «{skill}» бесполезен: кубики в нём пропадают зря.'
  dump_skill.detail: Ещё один кубик в нём даёт {worth:points} очка (среднее из {pairings}), в
    лучшем случае — {most:points}. Кубик в навыке «{best}» даёт {best_worth:points}.
  best_equipment.weapon: 'Одно оружие подходит почти всем лучше прочего: {item}.'
  best_equipment.clothing: 'Один вариант одежды подходит почти всем лучше прочих: {item}.'
  best_equipment.detail: 'Это даёт в среднем {worth:points} очка, а отрыв от любой замены доходит
    до {lead:points} ({example}). Если за это не нужно платить вне боя, выбирать не из чего.'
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
  dead.untaught: Впишите {name} в приёмы какого-нибудь бойца, чтобы его проверить.
  dead.together: 'Действия {actions:and} бесполезны: их пропажи никто не заметит.'
  title.with_it: 'По той же причине:'
  title.why: 'Почему:'
  title.remedy: 'Что поможет:'
  title.support: 'Насколько это надёжно:'
  title.checks: Проверьте сами
  new: 'новое, {severity}'
  play: 'Сыграть эту позицию (ваш боец — {fighter})'
  compare: 'Чтобы увидеть все последствия правки:'
  fault.weak.lands: Действие «{action}» удаётся слишком редко.
  fault.weak.holds: Защита «{action}» удаётся слишком редко.
  fault.weak.does: Действие «{action}» даёт слишком мало.
  fault.weak.costs: Действие «{action}» стоит слишком дорого.
  fault.strong.lands: Действие «{action}» удаётся слишком легко.
  fault.strong.holds: Защита «{action}» удаётся слишком легко.
  fault.strong.does: Действие «{action}» даёт слишком много.
  fault.strong.costs: Действие «{action}» стоит слишком дёшево.
  why.move: 'Пусть ходит {fighter}, а противник — {opponent}. Действие «{action}» {facts:and}.'
  why.no_dice: 'Пусть ходит {fighter}, а противник — {opponent}. На действие «{action}» не остаётся
    кубиков: {reason}.'
  why.closed: 'Пусть ходит {fighter}, а противник — {opponent}. Действие «{action}» недоступно даже
    в самой подходящей позиции: {reason}.'
  why.scores: Выбор «{action}» даёт там счёт {own:score}, а «{rival}» — {theirs:score}.
  why.scores_and_facts: 'Выбор «{action}» даёт там счёт {own:score}, а «{rival}» — {theirs:score}:
    это действие {facts:and}.'
  why.costs: 'тратит «{counter}» ({price})'
  why.rolls: проверяется пулом «{pool}»
  why.threshold:
    one: требует {n} успеха
    few: требует {n} успехов
    many: требует {n} успехов
  why.lands: удаётся в {probability:%} случаев
  why.holds: спасает в {probability:%} случаев
  why.injures: наносит в среднем {damage:points} урона
  why.suffers: приносит в ответ {damage:points} урона
  why.finishes: заканчивает бой в {probability:%} случаев
  why.effects: Если действие «{action}» удалось, {effects:and}.
  why.limit: При пределе в {last:round} это слишком медленно.
  why.gear: '{item}: {rule}'
  why.advantages: 'Судя по ценам, {fighter} выигрывает прежде всего вот на чём: {advantages:and}.'
  why.item: '{item} (около {points:points} очка)'
  why.trait: '{trait} {own} против {usual:points} у остальных (около {points:points} очка)'
  why.readers: 'От навыка «{skill}» зависит вот что: {readers:and}.'
  why.used: '«{action}» ({uses:points} раза за бой)'
  why.unread: Навык «{skill}» в этих правилах ни на что не влияет.
  why.sure_effects: 'Действие «{action}» не требует проверки: {effects:and}.'
  why.lets_by: пропускает в среднем {damage:points} урона
  why.token: Кто атакует первым, получает жетон, а с ним штраф к защите ({dice:die}).
  why.rule: 'Правило для действия «{action}»: {rule}'
  why.only_after: Оно возможно только после действия {actions:or}.
  why.no_way: Того, что ему нужно, в этих правилах ничем не добиться.
  would.pay: 'Тогда это окупается: запрет на {actions:or} стоил бы {worth:points} очка ({example}).'
  would.viable:
    one: Тогда плана хватает хотя бы в {n} раскладе ({example}), и слабым он уже не считается.
    few: Тогда плана хватает хотя бы в {n} раскладах (например, {example}), и слабым он уже не считается.
    many: Тогда плана хватает хотя бы в {n} раскладах (например, {example}), и слабым он уже не считается.
  would.fall_short:
    one: Тогда плана не хватает хотя бы в {n} раскладе ({example}), и он уже не доминирует.
    few: Тогда плана не хватает хотя бы в {n} раскладах (например, {example}), и он уже не доминирует.
    many: Тогда плана не хватает хотя бы в {n} раскладах (например, {example}), и он уже не доминирует.
  would.be_fair: Тогда первый ход даёт в среднем {edge} очка.
  would.fight.all:
    one: 'Тогда тупика нет (проверена {n} пара).'
    few: Тогда тупика нет ни в одной из этих {n} пар.
    many: Тогда тупика нет ни в одной из этих {n} пар.
  would.fight.worst: Тогда тупика нет ни в одной из {n} худших пар.
  would.be_beatable: Тогда {fighter} набирает в среднем {average}, а с самым трудным противником
    — {least:score}.
  would.be_in_doubt: Тогда счёт — {score:score} ({example}).
  would.have_rivals:
    one: Тогда отрыв не больше {lead} очка в {n} раскладе, где сейчас он самый большой.
    few: Тогда отрыв не больше {lead} очка в {n} раскладах, где сейчас он самый большой.
    many: Тогда отрыв не больше {lead} очка в {n} раскладах, где сейчас он самый большой.
  would.share_out: Тогда кубик в навыке «{skill}» даёт {own:points} очка, а в навыке «{rival}» —
    {theirs:points} ({example}).
  would.be_no_mistake: Тогда «{action}» теряет в этой позиции {loss:points} очка.
  remedy.also: 'добавить действию «{action}» эффект: {effect}'
  remedy.in_vain: 'В проверенных поединках не хватило ни одной из этих правок: {turns}.'
  remedy.training: Обучение этому приёму дало бы бойцу в среднем {mean:points} очка, самое большее
    — {most:points}.
  remedy.need: 'Числа тут не помогут: нужен боец или правило, при которых это требование выполнимо.'
  remedy.no_number: Чисел, которые можно подправить, тут нет. Нужен другой эффект; можно и просто
    убрать это из правил.
  remedy.too_little: 'В проверенных поединках не хватило: {turns}.'
  remedy.rewrite: Возможно, нужен другой эффект или несколько правок сразу; можно и просто убрать
    это из правил.
  remedy.price: Судя по ценам, кубик в навыке «{skill}» должен стоить в {times:points} раза дороже,
    чем в навыке «{other}».
  support.shows: Это видно в {shown} из {pairings} и у {fighters} из {all} бойцов.
  support.open: Такой выбор возникает в {shown} из {pairings} и у {fighters} из {all} бойцов.
  support.wins: Он фаворит в {shown} из {pairings} с другими бойцами.
  support.none: Никому из этих бойцов оно не доступно, так что дело может быть в составе, а не в
    правилах.
  support.thin:
    one: В составе всего {n} боец, так что дело может быть в листе персонажа, а не в правилах.
    few: В составе всего {n} бойца, так что дело может быть в их листах, а не в правилах.
    many: В составе всего {n} бойцов, так что дело может быть в их листах, а не в правилах.
  support.partial: Значит, это касается части бойцов, а не всего состава.
  support.broad: Значит, состав хорошо это подтверждает.
