gym:
  action: Действие — число от 0 до {last}, а не {found}.
  actions: "Нужно по одному действию от 0 до {last} на каждый бой. Боёв: {count}."
  fighters_or_scene: Укажите либо бойцов для поединков, либо сцену, но не то и другое сразу.
  fixed_scene: Укажите двух бойцов или одну заданную сцену.
  largest_side: largest_side — целое число от 2 до {most}, а не {found}.
  largest_side_unused: largest_side относится к случайным сценам. Уберите либо его, либо сцену.
  max_episode_steps: max_episode_steps — целое число от 1 или None, а не {found}.
  needs_v1: "randori/{kind}-v0 не может выразить эти бои ({unseen}). Возьмите randori/{kind}-v1 или
    version=1."
  no_fighters: Список, из которого выбирают бойцов, не может быть пустым.
  no_fights: В пакете нужен хотя бы один бой, а не {found}.
  not_installed: Чтобы назвать соперником «{name}», установите Randori или передайте самого агента.
  opponents: Соперников должно быть от 1 до {most}, а не {found}.
  option: "У reset() нет параметра {word}. {hint}"
  over: "Бой окончен: вызовите reset()."
  position: Параметр «position» — текст вроде «r3 A5 B9 A-B», а не {found}.
  render_mode: render_mode — это {modes:or}, а не {found}.
  reset_first: Боёв нет, пока для всех них не вызван reset().
  reset_mask: reset_mask — массив логических значений длиной {count}, по одному на бой.
  seeds: Нужен один сид или список длиной {count} из целых чисел от 0 и None, а не {found}.
  shared_settings: Настройки у боёв общие. Соперников меняет set_opponent_policy.
  side: side — это 0, 1 или None (любая сторона), а не {found}.
  version: version — это 0 или 1, а не {found}.
  unseen:
    seats: "бойцов на стороне: {n}"
    goals: цели, выдержка или прикрытие
    runner: беглец

sketch:
  round: "Раунд {n}: {news}"
  won: победа — {names} ({how})
  drawn: ничья ({how})
  to_choose: выбирает {name}
  to_roll: кубики бросает {name}
  under_way: "{name} — {action}; {due}"
  rolled: "{name} — {action} (успехов: {successes}); {due}"
  floor: "на земле: {weapons}"
  runs: "перебежек: {runs} из {needed}"
  out: "{how}"
  breath: дыхание {breath}
  tokens: "жетонов: {tokens}"
  prone: лежит
  covered: под прикрытием
  contact: "вплотную: {name}"
  holds_body: "держит за корпус: {name}"
  holds_throat: "держит за горло: {name}"

registry:
  no_agent: Нет ни агента, ни файла «{name}». {hint}
  no_style: Нет ни стиля, ни файла стиля «{style}». {hint}
  needs_level: "«{name}» — это стиль, и ему нужен уровень: попробуйте «veteran:{name}»."
  zip: "Это zip-архив stable-baselines3. При загрузке он может выполнить код, поэтому Randori его не
    открывает. Если вы ему доверяете, экспортируйте его в Python тем классом, которым он обучен:
    randori.training.export(PPO.load({path}), {target}). Затем укажите полученный файл."

adapter:
  unknown: "Из {found} нельзя сделать агента. Нужна модель stable-baselines3, функция от наблюдений и
    масок или функция от позиции."
  recurrent: Рекуррентная стратегия зависит от истории боя, а агент получает только позицию.
  env: "env — одна из сред Randori или её идентификатор, а не {found}. {hint}"
  env_unused: Функции от позиции env не нужен.
  spaces: "Пространства модели не совпадают ни с одной средой Randori. Обучайте её без обёрток,
    меняющих наблюдения или действия, кроме VecNormalize."
  unnormalised: "Модель обучалась с VecNormalize и без его сохранённой статистики выбирает неверно.
    Загрузите её вместе с ней: load(path, env=VecNormalize.load(statistics_path, env))."
  other_spaces: Модель читает наблюдения длиной {found}, а эта среда даёт здесь {wanted}.
  cannot_play: "«{name}» создан для среды, пространства которой не подходят к этому бою ({misses}).
    Обучите его в randori/Duel-v1 или randori/Scene-v1 с этими правилами и этой сценой."
  answer: "«{name}» должен вернуть целые числа от 0 до {last} (всего {count}) или вероятности формы
    {wanted}, а вернул {found}."
  move: "«{name}» должен вернуть ход, название действия или словарь из них с шансами, а вернул
    {found}."
  chose: "«{name}» ошибся в позиции «{position}». {fault}"

exporting:
  not_mlp: Экспортировать можно только модель PPO, MaskablePPO, A2C или DQN с MlpPolicy.
  layer: "Слой {layer} экспортировать нельзя. Годятся активации {known:and} с настройками по
    умолчанию."
  exists: Такой файл уже есть. Укажите другой путь или overwrite=True.
  damaged: Экспортированная модель повреждена. Скопируйте или экспортируйте её заново.

benchmark:
  unknown: Эталонного набора «{name}» нет. {hint}
  result: "{agent} на наборе {benchmark}: среднее отставание {mean:points}, наибольшее {worst:points}
    (точно); очки против ботов со сценарием {score} (выборка, 95%-й интервал)"
