sweep:
  title: 'Перебор значений: {settings:and}'
  lede: '{who}; основа расчёта: {rules}.'
  all_duels: Все поединки ({roster})
  one_or_two: Перебирать можно одну или две величины. Для поиска по большему числу есть `randori
    tune`.
  too_many: 'Сочетаний выходит {points}, а можно не больше {most}. Сузьте диапазон или увеличьте
    шаг: 4..40:4.'
  score_of: 'Счёт: {name}'
  scores: Счёт бойцов
  plan_costs: 'Цена планов: {name}'
  plan_shares: Где плана достаточно
  contested: '% спорных раскладов'
  draws: Ничьи
  column.score: '{name}: счёт'
  everywhere: при всех значениях
  at: ({place})
  at_and_others:
    one: ({place}; и ещё {n} сочетание)
    few: ({place}; и ещё {n} сочетания)
    many: ({place}; и ещё {n} сочетаний)
  flat: В этом диапазоне ничей счёт не меняется.
  range: '{name}: счёт меняется от {low} до {high}.'
  widest_range: 'Сильнее всех меняет счёт {name}: от {low} до {high}.'
  even: Ближе всего к равному бою счёт {score}.
  dominant: План «{plan}» доминирует {where}.
  no_dominant: Ни при одном значении нет доминирующего плана.
  standoff: Возникает тупик {where}.
  now: '{name}: сейчас {value}.'
  default: Исходно — {value}.
  band: Серая полоса отмечает нынешнее значение.
  score_means: Счёт — это шанс победы плюс половина шанса ничьей, в среднем по обеим очерёдностям.
  axes: 'Строки: {rows}. Столбцы: {columns}.'
  figures: Числа
tune:
  goal.even: '{one} и {other} бьются на равных: 50 ± {within}'
  goal.length: средняя длина боя в раундах — от {low} до {high}
  goal.no_standoff: без тупиков
  goal.no_dominant: без доминирующего плана
  goal.viable: план «{plan}» не слаб
  goal.useful: действие «{action}» кому-то нужно
  goal.no_build: без доминирующего билда при бюджете {points}
  is.even: '{one} набирает {score}, противник — {other}'
  is.length: бой длится в среднем {rounds} раунда
  is.standoffs: 'тупиков: {n}'
  is.plan: план «{plan}» достаточен в {share}% спорных раскладов (средняя цена {cost:points})
  is.dead: «{action}» стоит не больше {worth} очка
  is.used: «{action}» применяется
  is.build: доля билда {build} в равновесии — {share}%
  no_contest: спорных раскладов нет
  already: Правила уже отвечают всем целям, менять ничего не нужно.
  found: Наименьшее изменение, отвечающее всем целям, — {changes}.
  none: 'Изменение не найдено: ни одно из сочетаний ({n:number}) не отвечает всем целям. Расширьте
    диапазоны, добавьте настройки или смягчите цель.'
  none_yet: Среди наименьших сочетаний ({tried} из {n:number}) подходящего нет. Увеличьте --tries,
    чтобы продолжить; проверенное хранится в кэше.
  tried: попытка
  result: итог
  closest: 'Ближе всего было: {changes}.'
  goal_line: 'Цель: {goal}'
  written: 'Правила записаны в {file}. Чтобы увидеть, что ещё они меняют:'
  impossible: недопустимо или слишком велико для расчёта
  meets_all: отвечает всем целям
  met: 'достигнута: {how}'
  missed: 'не достигнута: {how}'
  whose.book: исходное значение взято из книги
  whose.reading: вопрос трактовки книги
  whose.house: домашнее правило
  whose.yours: ваше собственное правило
  on_a_sheet: '{name} относится к листу персонажа, а tune пишет файл правил. Используйте `randori
    sweep`.'
  no_plan: Плана {name} нет. {hint}
  no_action: Действия {name} нет. {hint}
  no_goal: 'Укажите цель: --no-dominant, --no-dominant-build ОЧКИ, --even A B, --rounds 5..8,
    --no-standoff, --viable ПЛАН или --useful ДЕЙСТВИЕ.'
  bad_within: --within может быть от 0 до 50 очков, а указано {given}.
  bad_rounds: --rounds принимает возрастающий диапазон вроде 5..8, а не {text}.
  same_file: В {file} лежат настраиваемые правила. Укажите в --out другое имя.
