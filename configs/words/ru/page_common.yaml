page:
  menu: Разделы
  menu.table: Стол ведущего
  menu.practice: Тренировка
  menu.drills: Задачи
  menu.progress: Прогресс
  menu.fighters: Бойцы
  menu.rules: Правила
  menu.fights: Бои
  theme: Светлая или тёмная тема
  home.title: Ближний бой за игровым столом
  home.lead: Игроку — соперник и тренер. Ведущему — автопилот для персонажей.
  home.recent: Последние бои
  home.offline: Всё работает и хранится на этом компьютере.
  home.api: API для ботов и виртуальных столов
  api.title: JSON API
  api.lead: Для программистов. Описания маршрутов и полей — на английском.
  fights.title: Сохранённые бои
  fights.lead: Каждый шаг сохраняется, поэтому любой бой можно продолжить с того же места.
  fights.none: Боёв пока нет.
  fights.damaged: Файл не удаётся прочитать
  fights.newer: Позже
  fights.older: Раньше
  apply: Применить
  close: Закрыть
  delete: Удалить
  delete.sure: Удалить «{name}» насовсем?
  edit: Изменить
  export: Экспорт
  import: Импорт
  remove: Убрать
  retry: Повторить
  save: Сохранить
  saved: Сохранено.
  search: Поиск по имени
  search.none: Никого с таким именем нет.
  search.more: 'И ещё {n}: воспользуйтесь поиском.'
  offline: 'Randori не отвечает. Запустите его снова командой «randori serve»: всё, что вы видели,
    сохранено.'
  failed: В Randori произошёл сбой. Подробности — в его окне терминала.
  name: Имя
  melee: Ближний бой
  dodge: Уворот
  athletics: Атлетика
  acrobatics: Акробатика
  health: Здоровье
  health.full: Запас здоровья
  melee.short: Бой
  dodge.short: Уворот
  athletics.short: Атл.
  acrobatics.short: Акроб.
  health.short: Здор.
  weapon: Оружие
  clothing: Одежда
  unarmed: Без оружия
  breath: Дыхание
  tokens.legend: Штрафной жетон
  tokens: Жетоны
  side.0: Отряд
  side.1: Противники
  round.n: Раунд {round}
  draw: Ничья
  winner: 'Победа — {name}'
  exact: точно
  estimate: приблизительно
  outdated: устарело
  dice: '{n}К'
  successes:
    one: '{n} успех'
    few: '{n} успеха'
    many: '{n} успехов'
  tokens.count:
    one: '{n} жетон'
    few: '{n} жетона'
    many: '{n} жетонов'
