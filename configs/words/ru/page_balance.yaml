page:
  menu.balance: Баланс
  balance.lead: Что сделали бы с вашими правилами и бойцами безупречные игроки и какие билды они
    бы выбрали.
  balance.work: Что посчитать
  balance.work.report: Отчёт о балансе
  balance.work.builds: Лучшие билды
  balance.work.against: Лучший билд против врагов
  balance.work.next: Куда вложить новые очки
  balance.rules: Правила
  balance.rules.table: Правила стола
  balance.rules.default: Исходные правила
  balance.compare: Сравнить
  balance.compare.null: Не сравнивать
  balance.compare.previous: С правилами до последней правки
  balance.compare.default: С исходными правилами
  balance.last_edit: 'Последняя правка: {edits}.'
  balance.level: Добавить обычных игроков
  balance.level.null: Нет, только безупречная игра
  balance.quick: 'Быстро: те же выводы, без других трактовок книги правил'
  balance.fighters: Бойцы
  balance.enemies: Враги
  balance.all: Все
  balance.none: Никто
  balance.listed: 'Показаны только первые бойцы: {n}.'
  balance.choose: Выберите от 1 до {n} бойцов.
  balance.points: Сколько очков потратить
  balance.more: Сколько очков добавить
  balance.lowest: Минимум кубиков в навыке
  balance.highest: Максимум кубиков в навыке
  balance.like: Здоровье и снаряжение как у бойца
  balance.like.null: Здоровье 12, в одежде, без оружия
  balance.own: Чей лист
  balance.costs: Цены
  balance.costs.lead: Кубик стоит одно очко, если не указано иное. Остальное можно купить, только
    если задать цену.
  balance.quick.blank: 'Быстро: те же выводы, ценность действий — по выборке пар'
  balance.skills: На что тратить очки
  balance.skills.none: Отметьте хотя бы один навык, на который тратить очки.
  balance.good.health: Единица здоровья
  balance.run: Посчитать
  balance.stop: Остановить
  balance.starting: Запускаем
  balance.meanwhile: 'Тем временем можно вернуться за стол: расчёт продолжится.'
  balance.stopped: Остановлено. Решённое сохранено, поэтому следующий расчёт будет короче.
  balance.sheets: По каким листам считали
  balance.borrowed: "Этим листам нужно: {names}. Если в правилах этого нет, оно взято из ваших."
  balance.outdated: После этого отчёта ваши листы или правила изменились. Запустите его снова, чтобы увидеть разницу.
  balance.save: Сохранить отчёт
refusal:
  balance_busy: Один отчёт уже считается. Дождитесь его или остановите.
  no_last_edit: Правила стола ещё не менялись, поэтому сравнивать не с чем.
