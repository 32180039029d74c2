// Fighters, scenes and forecasts.

export default {
  "table.lead": {
    en: "Run up to four against four. The autopilot proposes each NPC's move, and you have the last word.",
    ru: "Ведите бой до четырёх на четыре. Автопилот предлагает ходы за персонажей ведущего, последнее слово за вами.",
  },
  "practice.lead": {
    en: "Fight an opponent of any level, with a coach who grades your decisions and never your dice.",
    ru: "Сразитесь с соперником любого уровня. Тренер оценивает ваши решения, а не броски.",
  },
  "practice.side.0": { en: "Your side", ru: "Ваша сторона" },
  "practice.side.1": { en: "Opponents", ru: "Соперники" },

  "setup.start": { en: "Start the fight", ru: "Начать бой" },
  "setup.add": { en: "Add a fighter", ru: "Добавить бойца" },
  "setup.swap": { en: "Replace", ru: "Заменить" },
  "setup.own_rules": { en: "This scene brings its own rules.", ru: "У этой сцены свои правила." },
  "setup.drop_rules": { en: "Use my rules", ru: "Взять мои правила" },
  "scenes.open": { en: "Open a scene", ru: "Открыть сцену" },
  "scenes.save": { en: "Save the scene", ru: "Сохранить сцену" },
  "scenes.name": { en: "Name", ru: "Название" },

  seat: { en: "Run by", ru: "Кто управляет" },
  "seat.person": { en: "A person", ru: "Человек" },
  "seat.autopilot": { en: "Autopilot", ru: "Автопилот" },
  level: { en: "Level", ru: "Уровень" },
  style: { en: "Style", ru: "Стиль" },
  "style.none": { en: "All-round", ru: "Универсал" },
  order: { en: "Turn order", ru: "Порядок ходов" },
  "order.earlier": { en: "Earlier", ru: "Раньше" },
  "order.later": { en: "Later", ru: "Позже" },

  settings: { en: "Settings", ru: "Настройки" },
  "settings.dice": { en: "Dice", ru: "Кубики" },
  "settings.dice.npcs": {
    en: "The app rolls for the autopilot",
    ru: "Программа бросает за автопилота",
  },
  "settings.dice.ask": { en: "Ask at every roll", ru: "Спрашивать при каждом броске" },
  "settings.dice.app": { en: "The app rolls for everyone", ru: "Программа бросает за всех" },
  "settings.coach": { en: "Coach", ru: "Тренер" },
  "settings.coach.rethink": {
    en: "Grades, and offers a rethink",
    ru: "Оценивает и даёт передумать",
  },
  "settings.coach.grade": { en: "Only grades", ru: "Только оценивает" },
  "settings.coach.off": { en: "Silent until the review", ru: "Молчит до разбора" },
  "settings.auto_defence": {
    en: "Forced and obvious defences play themselves",
    ru: "Вынужденная и очевидная защита выбирается сама",
  },
  "settings.adopt": { en: "Switch to my current rules", ru: "Перейти на мои нынешние правила" },
  seed: { en: "Seed of the dice", ru: "Зерно случайности" },
  "seed.random": { en: "random", ru: "любое" },

  "fighters.lead": {
    en: "Create your own, or import a roster from a spreadsheet.",
    ru: "Создайте своих или загрузите список из таблицы.",
  },
  "fighters.formats": {
    en: "Import Excel, CSV, YAML or JSON, with the columns name, melee, dodge, athletics and acrobatics. Health, clothing and weapon are optional.",
    ru: "Для импорта подходят Excel, CSV, YAML и JSON со столбцами: имя, ближний бой, уворот, атлетика, акробатика. Здоровье, одежда и оружие — по желанию.",
  },
  "fighters.own": { en: "Your fighters", ru: "Ваши бойцы" },
  "fighters.shipped": { en: "Ready-made", ru: "Готовые" },
  "fighters.none": {
    en: "None yet. Create one, import a file, or copy a ready-made fighter.",
    ru: "Пока никого. Создайте бойца, загрузите файл или скопируйте готового.",
  },
  "fighters.new": { en: "New fighter", ru: "Новый боец" },
  "fighters.pick": { en: "Choose a fighter", ru: "Выберите бойца" },
  "fighters.copy": { en: "Edit a copy", ru: "Изменить копию" },
  "fighters.keep": { en: "Keep among my fighters", ru: "Сохранить среди моих бойцов" },
  "fighters.imported": {
    en: { one: "{n} fighter imported.", other: "{n} fighters imported." },
    ru: { one: "Загружен {n} боец.", few: "Загружено {n} бойца.", many: "Загружено {n} бойцов." },
  },

  forecast: { en: "Forecast", ru: "Прогноз" },
  "forecast.level.0": { en: "If the party's play is", ru: "Уровень отряда" },
  "forecast.level.1": { en: "and the foes' play is", ru: "Уровень противников" },
  "forecast.first": { en: "{name}: about {score} of 100.", ru: "{name}: около {score} из 100." },
  "forecast.working": { en: "Working it out…", ru: "Идёт расчёт…" },
  "forecast.refining": { en: "Simulating more fights…", ru: "Уточняем прогноз…" },
  "forecast.stand_in": {
    en: "This fight is too large to solve, so “perfect” is the strongest learned play.",
    ru: "Этот бой не рассчитать точно, поэтому «безупречный» — это сильнейший обученный агент.",
  },
  "forecast.length": {
    en: "The fight lasts {round} rounds on average.",
    ru: "Средняя длина боя — {round} раунда.",
  },
  "forecast.down": { en: "Chance to go down", ru: "Шанс выбыть" },
  "forecast.exact": {
    en: "With the best play on both sides.",
    ru: "При лучшей игре обеих сторон.",
  },
  "forecast.sampled": {
    en: "From {n} simulated fights, with 95% intervals.",
    ru: {
      one: "По {n} разыгранному бою, интервалы 95%.",
      few: "По {n} разыгранным боям, интервалы 95%.",
      many: "По {n} разыгранным боям, интервалы 95%.",
    },
  },
  "even.title": { en: "How many make an even fight?", ru: "Сколько нужно для равного боя?" },
  "even.foe": { en: "Which foe", ru: "Какой противник" },
  "even.chance": { en: "The party wins", ru: "Отряд побеждает" },
  "even.use": { en: "Use", ru: "Взять" },
  "even.best": {
    en: { one: "Nearest to even: {n} foe.", other: "Nearest to even: {n} foes." },
    ru: {
      one: "Ближе всего к равному бою {n} противник.",
      few: "Ближе всего к равному бою {n} противника.",
      many: "Ближе всего к равному бою {n} противников.",
    },
  },
};
