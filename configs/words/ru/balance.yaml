balance:
  decimal: '{whole},{part}'
  interval: '{figure} (от {low} до {high})'
  percent: '{share}%'
  percent_within: '{share}, 95%-й интервал от {low:number} до {high:number}'
  list: '{items}'
  set: '{name}: {to}'
  part_of: '{owner} ({part})'
  together: '{parts:and}'
  versus: '{one} — {other}'
  and_more: И ещё {n}.
  no_change: без изменений
  double: двойник
  draw: ничья
  nobody_at_all: никто
  one_more: +1 {trait}
  corner.0: '{fighter} ходит первым, противник — {opponent}'
  corner.1: '{fighter} ходит вторым, противник — {opponent}'
  moving.first: первым
  moving.second: вторым
  of.pairings:
    one: '{n:number} расклада'
    few: '{n:number} раскладов'
    many: '{n:number} раскладов'
  of.contested:
    one: '{n:number} спорного расклада'
    few: '{n:number} спорных раскладов'
    many: '{n:number} спорных раскладов'
  of.sampled_pairings:
    one: '{n:number} расклада выборки'
    few: '{n:number} раскладов выборки'
    many: '{n:number} раскладов выборки'
  of.sampled_contested:
    one: '{n:number} спорного расклада выборки'
    few: '{n:number} спорных раскладов выборки'
    many: '{n:number} спорных раскладов выборки'
  value.true: вкл.
  value.false: выкл.
  value.none: нет
  plan.striking: удары
  plan.choking: удушение
  plan.throwing: броски наземь
  reading.reaction: жетон за защиту
  reading.not_reaction: жетон за действие
  reading.last_die: у защиты остаётся кубик
  reading.not_last_die: защита теряет все кубики
  reading.no_melee_escape: без сброса захвата
  reading.not_no_melee_escape: со сбросом захвата
  setting.sides: граней у кубика
  setting.success_on: успех от
  setting.explode_on: кубик взрывается от
  setting.double_on: двойной успех от
  setting.cancel_on: успех отменяется до
  setting.contest: вид состязания
  setting.min_defence_dice: минимум кубиков защиты
  setting.token_penalty: штраф за жетон
  setting.action_gives_token: жетон за действие
  setting.defence_gives_token: жетон за защиту
  setting.round_limit: предел раундов
  setting.control_zone: зона контроля оружия
  setting.throat_penalty: штраф за горло
  setting.shift_bonus: бонус за перенос захвата
  setting.throw_damage: урон от броска наземь
  setting.melee_escape: сброс захвата ближним боем
  setting.allow_wait: выжидание по своей воле
  setting.held_penalty: штраф в захвате
  setting.prone_penalty: штраф лёжа
  setting.bare_block_penalty: штраф к блоку голыми руками
  setting.breath: дыхание
  setting.damage: урон
  setting.close_penalty: штраф в контакте
  setting.body: штраф к захвату за корпус
  setting.throat: штраф к захвату за горло
  setting.soak: поглощение урона
  setting.dice: кубики
  setting.block: бонус к блоку
  setting.reach: достаёт издали
  severity.serious: серьёзно
  severity.notable: заметно
  severity.minor: мелочь
  state.forced: только вынужденно
  state.never_legal: недоступно
  state.worthless: бесполезно
  overall.mean_rounds: раундов
  overall.draws: ничьих, %
  overall.first_move_edge: выгода первого хода
  plan_enough: план «{plan}» достаточен, %
  stage.duels: Решаем поединки
  stage.other_rules: Решаем по другим правилам
  stage.prices: Оцениваем навыки и снаряжение
  stage.reading: 'Трактовка: {reading}'
  stage.level: Играем на уровне «{level}»
  stage.traps: Ищем ловушки
  stage.sweep: Перебираем значения
  stage.present: Оцениваем нынешние правила
  stage.trying: 'Пробуем: {changes}'
  title.report: 'Баланс: {roster}'
  title.change: 'Если перейти на другие правила: {rules}'
  title.every_figure: Все числа до и после
  title.plans: Планы
  title.actions: Действия
  title.matchups: Поединки
  title.lengths: Сколько длятся бои
  title.endings: Чем они кончаются
  title.level: Обычные игроки
  title.prices: Цены
  title.terms: Как это читать
  title.edits: Чем эти правила отличаются от исходных
  title.fighters: Бойцы ({shown} из {all:number})
  column.action: действие
  column.after: после
  column.at_level: счёт на этом уровне
  column.attacks: атак за бой
  column.before: до
  column.build: билд
  column.change: разница
  column.cost: цена
  column.counter: кто отвечает
  column.default: исходно
  column.enough: достаточен, %
  column.fighter: боец
  column.fights: бои
  column.greatest: максимум
  column.least: минимум
  column.mean: среднее
  column.mean_cost: средняя цена
  column.mean_score: средний счёт
  column.mean_worth: средняя ценность
  column.opponent: противник
  column.perfect: при безупречной игре
  column.plan: план
  column.plan_enough: план достаточен, %
  column.points: очки
  column.purchase: покупка
  column.rounds: раундов
  column.score: счёт
  column.setting: настройка
  column.share: доля
  column.source: откуда исходное значение
  column.tactic: тактика
  column.these_rules: эти правила
  column.uses: раз за бой
  column.wins_by: чем побеждает
  column.plan_attacks: атаки
  axis.added: прибавка в очках, в среднем
  axis.endings: '% боёв'
  axis.enough: достаточен, % спорных раскладов
  axis.fights: '% боёв'
  axis.last_round: раунд, в котором кончается бой
  axis.score_change: как меняется счёт бойца
  axis.worth: средняя потеря без него
  axis.worth_change: как меняется ценность
  shipped: готовые бойцы
  default_rules: исходные правила
  under: 'Основа расчёта: {rules}.'
  basis: 'Бойцов: {fighters:number}. Раскладов: {pairings:number}, из них спорных: {contested:number}.'
  exact: 'Точно: каждый поединок решён для безупречной игры, кубики не бросались.'
  sampled: 'Выборка случайных пар: {pairs:number} из {n:number}. Каждый поединок решён точно;
    у средних в скобках даны 95%-е интервалы. Изъян или польза действия могут скрываться в паре,
    которая не попала в выборку.'
  left_out: 'Пар, слишком больших для расчёта: {pairs:number} ({names}).'
  left_out_warning:
    one: Пропущена {n} пара. {why}
    few: Пропущены {n} пары. {why}
    many: Пропущено {n} пар. {why}
  verdict.sound: 'Всё в порядке: ни план, ни боец, ни навык, ни предмет не доминируют, бесполезных
    действий и тупиков нет.'
  verdict.serious: Эти правила требуют внимания. {headline}
  verdict.notable: Стоит присмотреться. {headline}
  verdict.minor: Только мелкие изъяны. {headline}
  verdict.rest:
    one: Есть ещё {n} вывод.
    few: Есть ещё {n} вывода.
    many: Есть ещё {n} выводов.
  verdict.sampled: Это вывод по выборке.
  no_counter: Ответа на него здесь нет ни у кого.
  more_standoffs: 'В тупике и другие пары: {pairs}.'
  check.free: Без запретов
  check.banned: С запретом ({name})
  check.solved: '{lead}: {first} набирает {own}, {second} — {theirs}.'
  check.varied: '{first}, противник — {second}; счёт в среднем по обеим очерёдностям. Меняем «{trait}»:
    {cases}.'
  check.case: '{value} → {score:score}'
  check.habit: 'В списке ошибок уровня будет эта привычка ценой {points:points} очка:'
  plans.none: Спорных раскладов нет, поэтому планы оценить нельзя.
  plans.dominant: 'Доминирует: {plans:and}.'
  plans.fair: Ни один план не доминирует.
  plans.strongest: Самый сильный, «{plan}», достаточен в {share}% спорных раскладов; порог — {line}%.
  plans.enough: План достаточен, если боец, ограниченный его атаками, теряет против ничем не связанного
    противника меньше очков, чем {limit}. План, дошедший до пунктира, доминирует.
  plans.pure: Если бы план выбирали, не видя листов персонажей, в равновесии всегда брали бы «{plan}».
  plans.mix: 'Если бы план выбирали, не видя листов персонажей, равновесие было бы таким: {shares:and}.'
  actions.brief: Сколько очков теряется при запрете каждого.
  actions.lead: Ценность действия — это очки, которые боец теряет, если действие запретить, а
    оба игрока приспособятся. Частое действие может стоить мало, если его есть чем заменить.
  actions.whole: Среднее взято по спорным раскладам, максимум и частота — по всем.
  actions.part: 'Выборка: в быстром отчёте действия оценены на части раскладов ({weighed} из {n:number}),
    поэтому у средних есть 95%-е интервалы, а максимум может быть выше. Бесполезным действие называется
    только после проверки во всех.'
  matchups.fights: Бой длится в среднем {rounds} раунда, ничьих — {draws} из 100, а первый ход
    даёт {edge} очка.
  matchups.ends: Против остальных больше всех набирает {best} ({most}), меньше всех — {worst}
    ({least}).
  matchups.scores: Счёт строки против столбца по обеим очерёдностям. Синий — победа, красный —
    поражение.
  matchups.ranking: Лучшие и худшие против тех, с кем они встретились. Все расклады — в pairings.csv.
  level.lead: Те же поединки, но за обоих бойцов играет уровень «{level}». Числа точны для такой
    манеры игры; это наша модель человека, на людях она не измерялась.
  level.fights: 'Бой длится {rounds:points} раунда (при безупречной игре — {perfect:points}),
    ничьих — {draws:score} из 100. Чем кончаются бои: {endings}.'
  level.traps:
    one: 'У таких игроков {n} привычка-ловушка: см. выводы.'
    few: 'У таких игроков {n} привычки-ловушки: см. выводы.'
    many: 'У таких игроков {n} привычек-ловушек: см. выводы.'
  level.no_traps: Ни одна привычка таких игроков не стоит столько, чтобы считаться ловушкой.
  level.plans: 'Что ждёт таких игроков, если сильный противник держится одного плана: его счёт
    и цена плана для него.'
  prices.ends: Больше всего кубик даёт в навыке «{best}» ({most} очка), меньше всего — в навыке
    «{worst}» ({least}).
  prices.useless: 'Никогда не окупается: {things:and}.'
  prices.contested: По спорным раскладам.
  prices.all: По всем раскладам.
  prices.baseline.weapon: Оружие сравнивается с его отсутствием.
  prices.baseline.clothing: Одежда сравнивается с обычной.
  prices.baseline.counter: Единица счётчика увеличивает полный запас только у одного бойца.
  readings.depends: 'Зависит от трактовки: неверно при трактовке {readings:or}.'
  readings.holds: Верно при любой трактовке.
  change.same: Эти два набора правил одинаковы.
  change.go: 'Больше не верно: {findings}'
  change.appear: 'Появляется новое: {findings}'
  change.no_findings: Выводы остаются прежними.
  change.fighters.rise: 'Кто выигрывает: {names}.'
  change.fighters.fall: 'Кто проигрывает: {names}.'
  change.fighters.still: Ничей счёт не меняется и на пол-очка.
  change.actions.rise: 'Дорожают действия: {names}.'
  change.actions.fall: 'Дешевеют действия: {names}.'
  change.actions.still: Ценность ни одного действия не меняется и на пол-очка.
  change.sampled: В быстром отчёте ценность действий оценена по выборке. Интервалы даны ниже.
  change.rest: 'Дальше описано положение до изменения: {rules}.'
  change.more: и ещё {n}
  term.score: Счёт, очки
  term.score.means: Шанс победы плюс половина шанса ничьей, от 0 до 100, при безупречной игре
    обоих. Равный бой — это 50. Люди играют хуже, так что найденный здесь изъян может заметить
    сильный игрок, но не обязательно заметит каждая компания.
  term.pairing: Расклад
  term.pairing.means: Боец, противник и очерёдность ходов, с точки зрения бойца. Расклад спорный,
    если счёт — от {low} до {high}.
  term.bans: Запреты и планы
  term.bans.means: 'План ограничивает только атаки: защищаться, освобождаться и делать всё, что не
    направлено на врага, можно всегда. Боец, которому запрещено всё доступное, выжидает; иногда это немного
    выгодно, поэтому цена бывает отрицательной. Без защиты боец остаётся только там, где может
    принять удар.'
  term.rules: Чьи это правила
  term.rules.means: Страница книги описывает сближение, захваты и освобождение. Урон, броски,
    удушение, дыхание и предел раундов — домашние правила Randori, поэтому выводы относятся к
    тому и другому вместе.
  again: 'Чтобы получить этот отчёт снова:'
  page_at: 'Страница для браузера: {path}'
  add_out: Добавьте --out ПАПКА, чтобы сохранить это как страницу и как данные.
  estimate: 'Пар бойцов: {pairs:number}. Исполнителей: {workers}. Без кэша отчёт займёт примерно
    {time}.'
  takes:
    one: '{n:number} пара бойцов займёт примерно {time}, с кэшем — меньше.'
    few: '{n:number} пары бойцов займут примерно {time}, с кэшем — меньше.'
    many: '{n:number} пар бойцов займут примерно {time}, с кэшем — меньше.'
  sample_takes: 'Случайная выборка (пар: {n}) заняла бы {time}.'
  add_yes: '{takes} Добавьте --yes, чтобы продолжить, или уменьшите задачу.'
  add_sample: '{takes} {offer} Добавьте --sample {sample} или --yes, чтобы решить все.'
  use_sample: Взять выборку?
  time.seconds:
    one: '{n:number} секунду'
    few: '{n:number} секунды'
    many: '{n:number} секунд'
  time.minutes:
    one: '{n:number} минуту'
    few: '{n:number} минуты'
    many: '{n:number} минут'
  time.hours:
    one: '{n:number} час'
    few: '{n:number} часа'
    many: '{n:number} часов'
  time.days:
    one: '{n:number} день'
    few: '{n:number} дня'
    many: '{n:number} дней'
  cache_size: RANDORI_CACHE_MB — это целое число мегабайт, а не «{text}».
  cache_off: Решённые поединки не сохраняются в {folder} ({reason}). На результат это не влияет.
    Другую папку можно задать в RANDORI_CACHE.
  bad_plan: 'Плану {text} нужны название и атаки: mixed=strike,grab,throw.'
  not_an_attack: 'План {plan}: {word} — не атака. {hint} Двигаться, освобождаться и защищаться
    можно всегда.'
  many_plans: В отчёте может быть не больше {most} планов, считая готовые.
  from_zero: --{option} может быть от 0 до {most}, а указано {given}.
  above_zero: --{option} должно быть больше 0 и не больше {most}, а указано {given}.
  namesakes: У каждого бойца в составе должно быть своё имя.
  nobody: 'Драться не с кем: нужны хотя бы два бойца.'
  no_level: Уровня {name} нет. {hint}
  no_effect: '{option} не действует вместе с {beside}. Уберите одно из двух.'
  only_with: '{option} действует только вместе с {needed}.'
  knob.twice: '{name} указано дважды. Перечислите все значения сразу: {name}=1,2,3.'
  knob.whose: 'Укажите, к кому относится {name}: {fighter}.{name}'
  knob.unknown: Настройки {name} нет. {hint}
  knob.switch: '{name} — это true или false, а не {text}.'
  knob.range: '{name}: {text} — не целое число и не возрастающий диапазон. Пишите {name}=2..6
    или {name}=2,4,6.'
  rules.table: правила стола
  rules.default: исходные правила
  rules.previous: правила до последней правки
  chosen: выбранные бойцы
  title.since: 'Что изменилось (для сравнения: {rules})'
  title.findings: Выводы
  title.lesser: Менее важные выводы
  title.every_action: Ценность и частота каждого действия
  stage.drawing: Рисуем графики
  crashed: 'Расчёт неожиданно прервался, возможно, из-за нехватки памяти. Решённое сохранено:
    попробуйте ещё раз.'
  plan.the_rest: 'все прочие приёмы'
  plans.no_attacks: 'В этих правилах нет атак, а значит, нет и планов.'
  training: 'обучение приёму «{action}»'
  wounded: 'штраф при {share}% здоровья'
  stand_in: '{skill}, если навыка нет в листе'
  knob.no_figure: >-
    {name} — список или текст, перебирать его нельзя. Запишите изменение в файл правил и сравните
    через `randori balance --against`.
  setting.needs: 'требования'
  setting.skill: 'навык'
  setting.terms: 'поправки к пулу'
  setting.defences: 'защиты'
  setting.effects: 'последствия'
  setting.on_failure: 'при неудаче'
  setting.pierces: 'пробивает доспех'
  setting.trained: 'требует обучения'
  setting.label: 'название'
  setting.actions: 'кубики действий'
  setting.bars: 'запрещает'
  setting.until: 'длится'
  setting.wound: 'добавка к урону'
  setting.weapon_wound: 'добавка к урону оружия'
  setting.hurt: 'постоянный урон'
  setting.base: основа
  setting.wound_step: потеря здоровья на кубик штрафа
  setting.soak_roll: пул поглощения
  setting.soak_dice: кубики поглощения
  setting.quick: быстрый приём
  setting.threshold: порог
  setting.critical.at: успехов для крита
  setting.full: полный запас
  setting.refill: восполнение
  setting.knocks_out: при нуле выводит из боя
  setting.to: к чему относится
  setting.when: когда действует
  setting.against: против чего
  part.spend: 'расход: {counter}'
  part.drain: 'отнимает: {counter}'
  part.gain: 'восполняет: {counter}'
  part.critical: '{part}, при крите'
  part.on_failure: '{part}, при неудаче'
  part.plus: '{part}: число в сумме'
  sum.plus_first: '{part}'
  sum.minus_first: '−{part}'
  sum.plus: '{sum} + {part}'
  sum.minus: '{sum} − {part}'
  sum.of_target: '{skill} противника'
  sum.successes: успехи
  sum.weapon_damage: урон оружия
  sum.throw_damage: урон от броска наземь
  effect.harm: противник теряет здоровье ({amount})
  effect.drain: у противника убывает «{counter}» ({amount})
  effect.gain: у бойца прибывает «{counter}» ({amount})
  one_more_point: +1 {counter} (счётчик)
  stage.counter: Оцениваем единицу счётчика «{counter}»
  stage.remedies: Ищем причины и исправления
  prices.counter: Лишняя единица счётчика «{counter}» даёт {worth} очка.
  plans.one_way: В каждом плане здесь есть все атаки, так что выбирать не из чего.
  plans.only_defending: без атак
  plans.same: План «{plan}» не лучше более простого плана «{simpler}» и отдельно не считается.
  paid.pays: 'Защита «{action}» окупает свою цену ({cost}): без неё боец теряет в среднем {mean}
    очка, самое большее — {most}.'
  paid.at_best: 'Защита «{action}» окупает свою цену ({cost}): без неё боец теряет до {most} очка.'
  paid.idle: 'Защита «{action}» не окупает своей цены ({cost}): принять удар или выбрать другую
    защиту всегда не хуже.'
  value.base.standard: готовая игра
  value.base.blank: чистый лист
  value.refill.never: никогда
  value.refill.turn_start: в начале своего хода
  value.refill.round: в начале раунда
  value.until.action: до ближайшей проверки приёма
  value.contest.book: 'как в книге'
  value.contest.opposed: 'встречное'
  value.until.turn_start: 'до начала своего хода'
  value.until.turn_end: 'до конца своего хода'
  value.until.defence: 'до первой защиты'
  value.until.free: 'до выхода из захвата'
  value.until.cleared: 'пока не снимут'
  term.yours: Это добавлено или изменено в ваших правилах.
  scene_file: сохраните {file} и выполните в той же папке
