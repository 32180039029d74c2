compiling: Идёт компиляция для этого компьютера. Это несколько секунд и только один раз.
term:
  technique: приём
  weapon: оружие
  parry: оружие
  wounded: раны
game:
  rows: Каждому бойцу нужны одна сторона и одна поправка.
  sides: В бою две стороны, 0 и 1, и на каждой от 1 до {most} бойцов.
  order: В очерёдности каждый боец должен встретиться один раз.
  modifier: Поправка — от -{most} до {most} кубиков.
  no_row: 'Бойца с номером {row} нет: номера идут от 0 до {last}.'
  no_initiative: В этом бою очерёдность задана, инициативу не бросают.
  initiative: Для инициативы нужны успехи каждого бойца, всего {count}.
play:
  over: Бой окончен.
  dice_due: Перед следующим ходом нужно бросить кубики.
  move_due: 'Бросать пока нечего: сначала выберите действие.'
  no_action: Действия «{word}» нет. {hint}
  name_a_target: 'У действия «{action}» может быть несколько целей: назовите одну.'
  not_among: сейчас такого хода нет
  closed: '{name}: действие «{action}» сейчас недоступно ({why}). Доступны: {open}.'
  not_successes: Число успехов должно быть целым, а не {found}.
  successes: На {dice}К бывает от 0 до {most} успехов, а не {found}.
  brings_its_own: У сцены, игры и позиции уже есть свои бойцы и правила.
  two_fighters: Для поединка нужны два бойца.
  seed: Зерно — целое число от 0, а не {seed}.
  cannot_undo: 'Нельзя отменить шагов: {count}. Их всего {steps}.'
  cannot_redo: 'Нельзя вернуть шагов: {count}. Их всего {steps}.'
record:
  one_thing: в событии должно быть ровно одно из полей move, roll и edit
  at_start: '{source}, начало боя: {fault}'
  at_event: '{source}, событие {number}: {fault}'
  changes: Его изменения не подходят к этому бою.
ruling:
  nobody_left: Тогда в бою никого не останется.
  range:
    counter: 'Счётчик «{counter}» может быть от 0 до {most}, а не {found}.'
    health: Здоровье — от 0 до {most}, а не {found}.
    breath: Дыхание — от 0 до {most}, а не {found}.
    tokens: Жетонов бывает от 0 до {most}, а не {found}.
  already_out: '{name}: боец уже вне боя.'
  not_away: '{name}: боец не бежал, не сдался и не оглушён. Поверженному нужно вернуть здоровье или
    дыхание.'
  only_while_held: Состояние «{condition}» держится только в захвате. Сначала задайте захват.
  between_actions: Назначить проверку можно, только когда боец выбирает действие.
  needs_skill: Для проверки нужен навык.
  idle_effect: В этом положении эффект «{effect}» ничего не изменит. Уберите его или поставьте перед ним
    тот, который сделает его возможным.
notation:
  at: 'В позиции, у «{word}»: {fault}'
  no_word: 'такого слова в записи позиции нет. Пример: {example}'
  twice: 'дважды указано: {what}.'
  letters: здесь есть только бойцы {letters}.
  most: число не может быть больше {most}.
  no_action: такого действия нет. {hint}
  no_counter: такого счётчика нет. {hint}
  soak: В позиции слову soak нужно удавшееся действие, например strike:B:3 soak.
  no_condition: такого состояния нет. {hint}
  part:
    round: раунд
    turn: чей ход
    acted: кто уже ходил
    pending: текущее действие
    fighter: боец {letter}
    grip: захват бойца {letter}
    weapon: оружие бойца {letter}
    mark: «{mark}» у бойца {letter}
flaw:
  position: 'Такое положение невозможно: {flaw}.'
  round: раунд должен быть от 1 до {last}
  all_out: все бойцы вне боя
  not_over: бой не окончен, бойцы есть у обеих сторон
  over: 'бой уже окончен: у одной из сторон нет бойцов или цель достигнута'
  turn: боец «{name}» вне боя и ходить не может
  acted: боец «{name}» в этом раунде уже ходил
  health: здоровье бойца «{name}» — от 0 до {most}
  breath: боец «{name}» может потерять от 0 до {most} дыхания
  down: боец «{name}» повержен, только когда у него нет здоровья или дыхания
  breathless: боец «{name}» теряет дыхание, хотя за горло его не держат
  contact: '«{name}» и «{other}» не могут быть в контакте: он бывает только у врагов, оставшихся в
    бою'
  grip: боец «{name}» держит бойца «{other}» без контакта
  throat: держать за горло бойца «{name}» может только кто-то один
  runs: у бойца «{name}» перебежек не больше {most}
  weapon: оружие бойца «{name}» может быть только в одних руках
  no_weapon: у бойца «{name}» нет оружия, которое можно взять
  out_keeps: боец «{name}» вне боя, поэтому оружия и состояний у него нет
  unaimed: у действия «{action}» нет цели
  target: боец «{other}» не может быть целью бойца «{name}»
  approach: боец «{name}» не может сблизиться с бойцом «{other}»
  intercept: боец «{name}» здесь не может встретить ударом
  rolling: боец «{name}» здесь не может бросать на «{action}»
  no_dice: на «{action}» здесь нет кубиков
  no_soak: после действия «{action}» здесь нет броска на поглощение
  quick: в этих правилах нет быстрых приёмов
  no_defence: от действия «{action}» здесь нет защиты
  successes: защита от «{action}» бывает при числе успехов от {least} до {most}
  defence: защита «{action}» здесь недоступна
lacks:
  outnumbered: только в контакте с двумя врагами и больше
  not_outnumbered: нельзя в контакте с двумя врагами и больше
  target_outnumbered: цель не окружена
  not_target_outnumbered: цель окружена
  spend: '«{counter}»: нужно {price}, осталось {left}'
  untrained: боец этому не обучен
  not_reach: только когда до цели не достать
  not_throat_grip: нельзя, пока держишь за горло
  not_held_by_target: нельзя, пока цель держит бойца
  not_engaged: нельзя в контакте
  approached: только после сближения в том же ходу
  weapon_on_floor: на земле нет оружия
  not_weapon_on_floor: нельзя, пока на земле лежит оружие
  armed: нужно оружие в руке
  not_armed: нужны свободные руки
  held: только в чужом захвате
  throat_held: только когда держат за горло
  not_throat_held: нельзя, когда держат за горло
  holding: только когда сам кого-то держишь
  target_prone: цель стоит на ногах
  target_armed: цель без оружия
  not_target_armed: цель вооружена
  target_held: цель никто не держит
  not_target_held: цель в захвате
  target_throat_held: цель не держат за горло
  target_holding: цель никого не держит
  not_target_holding: цель кого-то держит
  not_covered: нельзя из-за чужой спины
  not_target_covered: цель прикрывают
  condition: только в состоянии «{condition}»
  not_condition: нельзя в состоянии «{condition}»
  target_condition: цель не в состоянии «{condition}»
  not_target_condition: цель в состоянии «{condition}»
