page:
  table.lead: Ведите поединок или свалку. Автопилот предлагает ходы за персонажей ведущего, последнее слово за вами.
  practice.lead: Сразитесь с соперником любого уровня. Тренер оценивает ваши решения, а не удачу на кубиках.
  practice.side.0: Ваша сторона
  practice.side.1: Соперники
  setup.start: Начать бой
  setup.add: Добавить бойца
  setup.add.short: Добавить
  setup.more: Боевой дух, состояние и прочее
  setup.done: Готово
  forecast.more: Подробнее
  nature: Ведёт себя как
  nature.none: Боец
  nature.non_combatant: Мирный
  nature.non_combatant.means: Держится в стороне и не нападает, но защищается и вырывается из захватов.
  nature.beast: Зверь
  nature.beast.means: Применяет только отмеченное. Сближаться, вставать, вырываться и сопротивляться может всегда.
  nature.techniques: Его приёмы
  nature.defences: Его защиты
  setup.swap: Заменить
  setup.own_rules: У этой сцены свои правила. Они действуют только в этом бою.
  setup.drop_rules: Взять мои правила
  scenes.open: Открыть сцену
  scenes.save: Сохранить сцену
  scenes.name: Название
  seat: Кто управляет
  seat.person: Человек
  seat.autopilot: Автопилот
  level: Уровень
  style: Стиль
  style.none: Универсал
  order: Порядок ходов
  order.earlier: Раньше
  order.later: Позже
  settings: Настройки
  settings.dice: Кубики
  settings.dice.npcs: Программа бросает за автопилот
  settings.dice.ask: Каждый раз спрашивать, что выпало
  settings.dice.app: Программа бросает за всех
  settings.coach: Тренер
  settings.coach.rethink: Оценивает и даёт передумать
  settings.coach.grade: Только оценивает
  settings.coach.off: Молчит до разбора
  settings.auto_defence: Очевидная защита выбирается сама
  settings.adopt: Перейти на мои нынешние правила
  seed: Сид кубиков
  seed.random: случайный
  fighters.lead: Создайте своих или загрузите список из таблицы.
  fighters.formats: 'Для импорта подходят Excel, CSV, YAML и JSON со столбцами: {columns}.
    Здоровье, одежда и оружие — по желанию.'
  fighters.own: Ваши бойцы
  fighters.shipped: Готовые
  fighters.none: Пока никого. Создайте бойца, загрузите файл или скопируйте готового.
  fighters.new: Новый боец
  fighters.pick: Выберите бойца
  fighters.copy: Изменить копию
  fighters.keep: Сохранить среди моих бойцов
  fighters.imported:
    one: Загружен {n} боец.
    few: Загружено {n} бойца.
    many: Загружено {n} бойцов.
  forecast: Прогноз
  forecast.level.0: Уровень отряда
  forecast.level.1: Уровень противников
  forecast.first: '{name}: около {score} из 100.'
  forecast.working: Идёт расчёт…
  forecast.refining: Уточняем прогноз…
  forecast.stand_in: Этот бой не рассчитать точно, поэтому «безупречный» — это сильнейший обученный
    агент.
  forecast.length: Бой длится в среднем {round} раунда.
  forecast.down: Выбудет
  forecast.exact: При лучшей игре обеих сторон.
  forecast.sampled:
    one: По {n} разыгранному бою, интервалы 95%.
    few: По {n} разыгранным боям, интервалы 95%.
    many: По {n} разыгранным боям, интервалы 95%.
  even.title: Сколько нужно для равного боя?
  even.foe: Какой противник
  even.chance: Отряд побеждает
  even.use: Взять
  even.best:
    one: Ближе всего к равному бою {n} противник.
    few: Ближе всего к равному бою {n} противника.
    many: Ближе всего к равному бою {n} противников.
