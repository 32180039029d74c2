page:
  phase.act: Ходит {name}
  phase.meet: '{name} может перехватить'
  phase.defend: '{name} защищается'
  phase.roll: '{name} бросает кубики'
  phase.defence_roll: '{name} бросает кубики защиты'
  phase.soak_roll: '{name} бросает кубики поглощения'
  fight.counters: Счётчики
  fight.soak: поглощение
  pool.secret: '{known}К ± ?'
  apart: На дистанции
  contact: В контакте
  grip.body: Захват за корпус
  grip.throat: Захват за горло
  holds.body: Держит за корпус
  holds.throat: Держит за горло
  held: в захвате
  prone: лежит
  out.beaten: вне боя
  out.choked: без чувств
  out.fled: бегство
  out.knocked_out: в нокауте
  out.yielded: сдаётся
  modifier: Обстановка, ±К
  modifier.short: '{dice}К'
  fight.opening: Бойцы присматриваются друг к другу.
  fight.accept: Принять
  fight.run: Ходить за всех
  fight.stop: Стоп
  fight.hurry: Быстрее
  fight.go_on: Продолжить
  fight.playing: Бой идёт…
  fight.other: Или выберите ход
  fight.roll: Бросить кубики
  fight.typed: Или введите успехи с настоящих кубиков
  fight.skip: Пропустить ход
  fight.new: Новый бой
  fight.join.0: Вступает союзник
  fight.join.1: Вступает противник
  picture.pick: Нажмите на бойца, чтобы вмешаться
  picture.out: Выбыли из боя
  fight.full: Бойцов на стороне может быть не больше {most}. Новый боец вступит, когда один из них выбудет.
  fight.full.replace: Бойцов на стороне может быть не больше {most}, поэтому новый боец займёт место выбывшего.
  held.body: В захвате за корпус
  held.throat: В захвате за горло
  fight.replace: 'Заменить бойца «{name}»'
  undo: Отменить
  redo: Вернуть
  players: Вид для игроков
  move.no_roll: без кубиков
  move.chance: Шанс успеха
  move.target: Цель
  move.unavailable:
    one: Недоступен {n} ход
    few: Недоступны {n} хода
    many: Недоступно {n} ходов
  ruling.prone: Лежит
  ruling.ties: Дистанция и захват
  ruling.sheet: Изменить лист персонажа
  ruling.note: Заметка для вашего журнала
  ruling.flee: Сбегает из боя
  ruling.return: Возвращается в бой
  log: Журнал
  log.empty: Пока ничего не произошло.
  log.rewind: Отменить всё с этого шага
  export.safe: Журнал для игроков
  export.safe.about: Без листов, кубиков и здоровья персонажей ведущего.
  export.full: Полный журнал
  export.full.about: Все листы, выпавшие кубики и решения ведущего.
  export.record: Запись боя
  export.record.about: 'Сид и все выпавшие кубики: по ним можно проверить честность боя.'
  export.position: Позиция
  pace: Скорость показа
  pace.slow: Медленно
  pace.normal: Обычно
  pace.instant: Сразу
  keys: Клавиши
  keys.accept: Принять предложение или бросить кубики
  keys.numbers: Выбрать ход или ввести успехи
  keys.move: Выбрать ход
  keys.target: Следующая цель
  keys.run: Ходить за всех персонажей ведущего; стоп
  keys.hint: Подсказка
  keys.undo: Отменить
  keys.redo: Вернуть
  keys.skip: Пропустить ход
  keys.hurry: Ускорить показ
  keys.review: Открыть разбор после боя
  keys.finish: Доиграть бой за меня
  fight.accept_with: Принять и ввести успехи на настоящих кубиках
  fight.lurk: Противник в засаде
  move.typed: Если бросаете настоящие кубики, нажмите число успехов под ходом.
  settings.auto_forced: Не спрашивать, когда выбора нет
  settings.auto_npc: Персонажи ведущего сближаются и защищаются без подтверждения
  settings.offer_to_leave: Предлагать бегство или сдачу, когда бой почти проигран
  settings.offer_to_end: Предлагать закончить бой, зашедший в тупик
  offer.accept.leave: Пусть так
  offer.accept.end: Закончить бой
  offer.decline: Нет, бьются дальше
  offer.only: 'Или только:'
  keys.offer: Согласиться на бегство, сдачу или ничью
  keys.no_offer: Отклонить это предложение до конца боя
  finish.draw: Закончить сейчас вничью
  ruling.health: Здоровье, из {full}
  ruling.counter: '{label}, из {full}'
  ruling.excess: '{health} — больше запаса здоровья ({full}).'
  ruling.excess.cap: Вылечить до {full}
  ruling.excess.raise: Поднять запас здоровья до {health}
  ruling.one_grip: 'Захват может быть только один, поэтому {name} освобождается.'
  mask: Что видят игроки
  mask.hidden: Скрывать, пока не вступит в бой
  mask.alias: Показывать под именем
  mask.is_hidden: игроки не видят
  mask.seen_as: для игроков — «{name}»
  mask.short: в засаде
  mask.quoted: «{name}»
  ambush.turn: '{name} в засаде. После любого хода, кроме ожидания, игроки увидят этого бойца.'
  ambush.target: 'Цель автопилота — {name}, но игроки этого бойца не видят.'
  ambush.wait: Ждать дальше
  ambush.spring: Раскрыть засаду
  ambush.finish: Те, кто ждёт в засаде, вступят в бой.
  ambush.seems_over: Для игроков бой окончен. Он продолжится, если кто-то выйдет из засады.
  finish: Доиграть бой за меня
  finish.about.table: Автопилот сыграет за всех, а программа бросит все кубики. Его можно остановить,
    а одна отмена вернёт всё как было.
  finish.about.practice: Автопилот сыграет и за вас. Его ходы не считаются вашими, и отменить их нельзя.
  finish.go: Доиграть
  finish.from: С раунда {round} за всех играл автопилот.
  fate.dealt: Нанесено урона
  fate.out: '{how}, раунд {round}'
  fate.out_by: '{how}, раунд {round} (противник — {name})'
  wounds: Раны из прошлого боя
  wounds.next: Новый бой с этими ранами
  wounds.from: Бой
  wounds.had: '{name}: оставалось {health} из {full}'
  wounds.counter: '{label}: {left} из {full}'
  wounds.none: Никто из этих бойцов не был ранен в том бою. Бойцы сопоставляются по имени.
  wounds.no_fight: Других боёв за этим столом ещё не было.
  wounds.note: раны из прошлого боя
  tokens.about: Штрафной жетон отнимает {dice} от каждой защиты своего владельца. Жетоны складываются
    и сбрасываются в начале его следующего хода.
  tokens.term: Штрафные жетоны ослабляют защиту бойца до начала его следующего хода.
  tokens.known: Понятно
  objectives: Цели
  part.ward: под защитой
  part.captive: взять живьём
  part.runner: пытается уйти
  part.leader: вожак
  part.covered: под прикрытием
  part.covers: прикрывает
  part.wavers: вот-вот дрогнет
  disarmed: без оружия
  on_floor: 'на земле лежит {weapon}'
  fight.more: Больше успехов
  fight.enter: Ввести
  broke.fled: '{name} не выдерживает и бежит.'
  broke.yielded: '{name} не выдерживает и сдаётся.'
  ruling.overrule: Нет, бьётся дальше
  ruling.yield: Сдаётся
  ruling.conditions: Состояния
  ruling.in_hand: Оружие в руке
  ruling.weapon.own: '{weapon} ({name})'
  ruling.weapon.floor: '{weapon} ({name}), с земли'
  ruling.weapon.other: '{weapon} ({name}), сейчас держит {holder}'
  ruling.morale: При каком % здоровья дрогнет
  ruling.never: никогда
  order.coming: '{name} заканчивает свой ход. Дальше в этом раунде — {names}.'
  order.last: '{name} завершает этот раунд. Новый порядок действует со следующего.'
  keys.contest: Объявить свою проверку
  contest: Своя проверка
  contest.about: '{name} тратит на это действие своего хода. Раз вы решили, что так можно, ни контакт, ни захват не нужны.'
  contest.what: Что делает боец
  contest.example: песок в глаза
  contest.skill: Навык
  contest.dice: Поправка, ±К
  contest.threshold: Порог успехов
  contest.no_skill: Добавьте навык или число кубиков.
  contest.defences: Чем цель может ответить
  contest.lands: При успехе
  contest.fails: При неудаче
  contest.no_effect: Добавьте хотя бы один эффект в раздел «При успехе».
  contest.go: Объявить
