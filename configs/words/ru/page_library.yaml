page:
  cancel: Отмена
  take_back: Отменить
  quoted: «{text}»
  deleted: "Удалено: «{name}»."
  name.needed: Заполните это поле.
  failed.page: На странице произошёл сбой. Обновите её и повторите.
  library.damaged: Исправьте файл и обновите страницу или продолжайте без него. Когда вы сохраните изменение, повреждённый файл останется рядом с новым.
  library.damaged.rules: Ваши правила не удаётся прочитать, поэтому действуют исходные.
  library.damaged.fighters: Файл ваших бойцов не удаётся прочитать, поэтому они не показаны.
  library.damaged.scenes: Файл ваших сцен не удаётся прочитать, поэтому они не показаны.
  library.mended: Ваши правила снова читаются. Ошибка была такой.
  sheet.lacking: В правилах нет «{name}». Выберите другое или добавьте это в разделе «Правила».
  sheet.lacking.choice: "{name} (нет в правилах)"
  fighters.saved: Лист «{name}» сохранён.
  fighters.replaced: "Заменено листов: {n}."
  fighters.skipped: "Пропущено тёзок: {n}."
  namesakes: Некоторые имена заняты
  namesakes.keep: Оставить моих
  namesakes.keep.means: Из файла добавятся только остальные бойцы.
  namesakes.both: Оставить и тех и других
  namesakes.both.means: Тёзки из файла добавятся с номером после имени.
  namesakes.replace: Заменить моих
  namesakes.replace.means: Листы из файла займут место ваших, а ваши пропадут.
  scenes.opened: Открыта сцена «{name}».
  scenes.saved: Сцена «{name}» сохранена.
  scenes.replaced: Сцена «{name}» заменена.
  scenes.replace: Заменить сцену
  scenes.replace.sure: Сцена с названием «{name}» уже есть. Замените её этой или нажмите «Отмена» и выберите другое название.
  setup.swapped: Боец «{name}» заменён.
  setup.removed: Боец «{name}» убран из сцены.
  setup.caught_up: Ваши правила или листы изменены в другой вкладке. В этом бою действуют новые.
  setup.lapsed_rules: У этой сцены были свои правила, но в этом бою будут действовать ваши.
  setup.take_rules: Взять правила сцены
  setup.borrowed: В ваших правилах нет «{name}», поэтому сцена берёт свою копию.
  even.used: "Теперь противники: {copies}."
  rules.added: "Добавлено: «{name}». Теперь задайте числа."
  rules.lost: У некоторых ваших бойцов есть «{name}», а в этих правилах такого нет.
  rules.lost.add: Добавить «{name}»
  rules.restored:
    one: Восстановлено {n} исходное значение. Добавленное вами осталось.
    few: Восстановлено {n} исходных значения. Добавленное вами осталось.
    many: Восстановлено {n} исходных значений. Добавленное вами осталось.
  rules.restored.none: Все значения и так исходные.
  rules.import: Импорт «{name}»
  rules.import.add: Добавить к моим правилам
  rules.import.add.means: Эти изменения применятся, а остальные ваши останутся.
  rules.import.replace: Заменить мои правила
  rules.import.replace.means: Ваши правила станут в точности такими.
  rules.import.more: и ещё {n}
  rules.imported:
    one: В ваши правила внесено {n} изменение.
    few: В ваши правила внесено {n} изменения.
    many: В ваши правила внесено {n} изменений.
  rules.imported.none: В ваших правилах ничего не изменится.
  api.sample: Пример запроса
  api.send: Отправить
  api.notation: Позиции
  api.notation.lead: Позиция — это несколько слов в любом порядке; всё, что не указано, остаётся как в начале боя. Бойцы обозначаются буквами от `A`, сначала первая сторона, затем вторая.
  api.names: Действия и имена
  api.names.action: Действия
  api.names.fighter: Готовые бойцы
  api.names.weapon: Оружие (своё нужно указать и в правилах запроса)
  api.names.clothing: Одежда (так же)
  api.names.level: Уровни
  api.names.style: Стили
  api.models: Модели
  api.body: тело
  api.bytes: содержимое файла
  api.text: текст
  api.list: список из
  api.map: словарь из
  api.any: любое
  models.title: Ваши модели
  models.about: Добавьте файл модели, которую вы обучили или экспортировали, и ей можно будет поручить любого бойца на автопилоте.
  models.add: Добавить модель
  models.added: Модель сохранена под именем «{name}».
  models.one: Модель
  models.none: Встроенная
  models.stands_in: Модель не может играть за бойца {name}, поэтому её заменяет уровень «{level}».
