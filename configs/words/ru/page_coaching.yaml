page:
  coach: Тренер
  hint: Подсказка
  rethink.title: Пока кубики не брошены…
  rethink.back: Подумать ещё
  rethink.better: Сделать лучший ход
  rethink.insist: Оставить свой ход
  review: Разбор боя
  review.open: Разобрать бой
  review.working: Тренер разбирает бой…
  review.fight: Вернуться к бою
  review.other_side: За другую сторону
  review.drill: К задачам
  review.score: 'Шансы в ходе боя ({name})'
  review.axis: Шанс на победу плюс половина шанса на ничью, по раундам.
  review.chart: Шансы меняются с {first} до {last}.
  review.costliest: Самые дорогие ходы
  review.retry: Переиграть с этого места
  review.unrecorded: Этот бой не удалось записать в ваш прогресс.
  drills.lead: По одному решению в позициях, где выбор действительно важен.
  drills.any: Всего понемногу
  drills.any.about: Каждый раз новая тема, и чаще те, где вы больше теряете.
  drills.all: Все темы
  drills.clean: Всё отработано.
  drills.waiting:
    one: Ждёт {n} позиция.
    few: Ждут {n} позиции.
    many: Ждут {n} позиций.
  drills.tally: Верно {right} из {tried}.
  drills.untried: Ещё не решали.
  drills.working: Подбираем позицию…
  drills.next: Следующая задача
  drills.move: Ход
  drills.score: Шансы
  progress.lead: Во что обходятся ваши решения от боя к бою.
  progress.reviewing: Тренер разбирает ваш последний бой…
  progress.none: Закончите тренировочный бой или решите задачу, и результат появится здесь.
  progress.no_fights: Законченных боёв пока нет.
  progress.fights:
    one: бой
    few: боя
    many: боёв
  progress.won:
    one: '{n} победа'
    few: '{n} победы'
    many: '{n} побед'
  progress.lately: очка теряет ваш ход в последних пяти боях
  progress.before: до этого {loss}
  progress.drills: задач решено верно
  progress.mistakes:
    one: ошибка ждёт отработки
    few: ошибки ждут отработки
    many: ошибок ждут отработки
  progress.loss: Сколько очков в среднем теряет ваш ход
  progress.reset: Начать заново
  progress.reset.sure: Прежний прогресс останется в папке данных отдельным файлом, а счёт начнётся
    заново.
  progress.weak: Где вы теряете больше всего
  progress.weak.about: Очки, потерянные в недавних боях и задачах. В смешанных задачах эти темы выпадают чаще.
  progress.decisions:
    one: '{n} решение'
    few: '{n} решения'
    many: '{n} решений'
  progress.retried: переигровка
  progress.estimated: Незакрашенные точки — приблизительные оценки.
  drills.weakest: здесь вы теряете больше всего
  drills.stand_in: Ваши ошибки вернутся чуть позже. А пока — новая позиция того же рода.
  today: Занятие на сегодня
  today.lead: 'Минут десять: задачи, которые пора повторить, и поединок, который начнётся с вашего слабого места.'
  today.start: Начать занятие
  today.go_on: Продолжить занятие
  today.more: Позаниматься ещё
  today.count: Задача {number} из {count}
  today.to_duel: К поединку
  today.duel: Поединок дня
  today.fight: Начать поединок
  review.taken_back: взят назад
  progress.areas: Средняя потеря за ход в разных положениях
  progress.areas.about: Каждая точка — один бой. Считается ваш первый выбор, даже если вы передумали.
  progress.areas.none: Таких ходов пока не было.
  progress.last_five: за пять последних боёв
  lesson.drill: Отработать
  crib: Шпаргалка
  crib.lead: Как вести вашего бойца против одного противника — несколько строк, которые удобно держать под рукой за игрой.
  crib.about: Ваш боец против выбранного противника, для печати.
  crib.yours: Ваш боец
  crib.enemy: Противник
  crib.working: Рассчитываем поединок и составляем шпаргалку…
  crib.print: Печать
  result.won: победа
  result.lost: поражение
  result.drawn: ничья
  result.unfinished: не окончен
