solve:
  heading: '{first} — {second}, начинает {opener}'
  heading_rolled: '{first} — {second}, инициатива по навыку «{skill}»'
  whom: Назовите двух бойцов или укажите сцену через --scene.
  value_only: 'В память помещается только счёт. Что до шансов, исходов и длины боя: {why}'
  draws: 'Ничьи: {ways}.'
  fates: Что станет с каждым бойцом
  heading_from: '{first} — {second}, из позиции {start}'
  exact: 'Безупречная игра, точный расчёт: {n:position}.'
  banned: '{name} не использует: {actions}.'
  chances: 'Шанс победы: {first} — {win}, {second} — {loss}. Шанс ничьей — {draw}.'
  nearly_never: меньше 0,01%
  nearly_always: больше 99,99%
  score: '{name} набирает {score} очка.'
  score_banned: '{name} набирает {score} очка против {free} без запретов ({change}).'
  length: 'Бой длится в среднем {rounds:points} раунда: половина боёв кончается не позже {half}-го,
    девять из десяти — не позже {most}-го.'
  endings:
    title: Чем кончается бой
    heading: путь к победе
  uses:
    title: Число действий за бой
    heading: действие
  defences: Защита учтена только там, где её выбор меняет шансы.
  bad_ban: В --ban {text} нужны сторона и действие, например first:throw. Сторона — first, second
    или both.
advise:
  over: Этот бой окончен, советовать нечего.
  dice_due: 'В этой позиции нужно бросать кубики, а не выбирать ход. Укажите позицию, где они уже выпали:
    «strike:B:3» — удар по B, на котором выпало 3 успеха.'
train:
  stage: Обучение
  demo: Новый агент учится методом MaskablePPO на готовых бойцах, в папке {folder}
  ceiling: "Для сравнения: безупречная игра набирает против тактика с этими бойцами {score:score} (точно)."
  ceiling_stage: Оценка безупречной игры
  checkpoint: 'шаг {steps}, {seconds} с: {score:score} ± {margin:points} против ботов'
  value_checkpoint: 'шаг {steps}, {seconds} с: ошибка оценок в очках — {error}'
  sharpened: 'До обучения расчёт на ход вперёд менял оценки сети на {before} очка, теперь — на {after}.
    Чем меньше, тем лучше.'
  with_gap: '{line}, отставание {gap}'
  done: 'Шагов обучения: {n:number}. Счёт против сценарных ботов на учебных бойцах — {score:score}
    ± {margin:points} (по выборке, 95%-й интервал).'
  files: 'Модель: {model}

    Кривая обучения: {curve}'
  next: 'Сравнить с другими: {command}'
  stopped: 'Остановлено. Чтобы продолжить: {command}'
  differs: 'У обучения в папке {folder} другие настройки: {keys}. Продолжите его, указав только --out
    и --resume, или начните новое в другой папке.'
  curve:
    score: Счёт против ботов (по выборке, 95%-й интервал)
    gap: Отставание от безупречной игры (точно)
    error: Ошибка оценок по расчёту на ход вперёд
    minutes: минуты процессорного времени
    points: очки
forecast:
  sampled:
    one: Оценка по {n:number} бою, с 95%-ми интервалами.
    few: Оценка по {n:number} боям, с 95%-ми интервалами.
    many: Оценка по {n:number} боям, с 95%-ми интервалами.
  draw: 'никто: ничья'
  side.0: первая сторона
  side.1: вторая сторона
  beside: ', а с ними {names:and}'
  length: Бой длится в среднем {rounds} раунда.
  size: '{first} на {second}'
  copies: '{party} против одинаковых врагов ({foe})'
  nearest: 'Ближе всего к равному бою {n} × {foe}, счёт — {score}.'
  try_stronger: До равного боя всё ещё далеко. Возьмите столько же врагов посильнее или смешанный
    отряд.
  try_weaker: До равного боя всё ещё далеко. Возьмите столько же врагов послабее или смешанный отряд.
  even_with_position: С --even каждый бой начинается заново, поэтому --position указать нельзя.
  stage: Перебор числа врагов
  heading:
    winner: победитель
    agent: кто ведёт
    chance: шанс, %
    fighter: боец
    down: выбывает, %
    fled: бежит, %
    yielded: сдаётся, %
    ending: чем кончается
    scene: сцена
    size: состав
    notes: что происходит
    copies: врагов
    win: победа, %
    loss: поражение, %
    rounds: раунды
