// The coach, the review, drills and progress.

export default {
  coach: { en: "Coach", ru: "Тренер" },
  hint: { en: "Hint", ru: "Подсказка" },
  "rethink.title": { en: "Before the dice fall…", ru: "Пока кубики не брошены…" },
  "rethink.back": { en: "Think again", ru: "Подумать ещё" },
  "rethink.better": { en: "Play the better one", ru: "Сыграть лучший" },
  "rethink.insist": { en: "Play mine", ru: "Сыграть свой" },

  review: { en: "Review", ru: "Разбор боя" },
  "review.open": { en: "Review the fight", ru: "Разобрать бой" },
  "review.working": { en: "The coach is going through the fight…", ru: "Тренер разбирает бой…" },
  "review.fight": { en: "Back to the fight", ru: "Вернуться к бою" },
  "review.other_side": { en: "The other side", ru: "За другую сторону" },
  "review.drill": { en: "Go to the drills", ru: "К задачам" },
  "review.score": { en: "Score: {name}", ru: "Шансы: {name}" },
  "review.axis": {
    en: "The chance to win plus half the chance to draw, round by round.",
    ru: "Шанс победы плюс половина шанса ничьей, по раундам.",
  },
  "review.chart": {
    en: "The score goes from {first} to {last}.",
    ru: "Шансы меняются с {first} до {last}.",
  },
  "review.costliest": { en: "The costliest moves", ru: "Самые дорогие ходы" },
  "review.retry": { en: "Try again from here", ru: "Переиграть с этого места" },
  "review.unrecorded": {
    en: "This fight could not be added to your progress.",
    ru: "Этот бой не удалось записать в ваш прогресс.",
  },

  "drills.lead": {
    en: "One decision at a time, in positions where the choice matters.",
    ru: "По одному решению в позициях, где выбор действительно важен.",
  },
  "drills.any": { en: "A bit of everything", ru: "Всего понемногу" },
  "drills.any.about": { en: "A new theme each time.", ru: "Каждый раз новая тема." },
  "drills.all": { en: "All themes", ru: "Все темы" },
  "drills.clean": { en: "None are waiting.", ru: "Неразобранных нет." },
  "drills.waiting": {
    en: { one: "{n} position is waiting.", other: "{n} positions are waiting." },
    ru: { one: "Ждёт {n} позиция.", few: "Ждут {n} позиции.", many: "Ждут {n} позиций." },
  },
  "drills.tally": { en: "{right} of {tried} right.", ru: "Верно {right} из {tried}." },
  "drills.untried": { en: "Not tried yet.", ru: "Ещё не решали." },
  "drills.working": { en: "Finding a position…", ru: "Подбираем позицию…" },
  "drills.next": { en: "Next drill", ru: "Следующая задача" },
  "drills.move": { en: "Move", ru: "Ход" },
  "drills.score": { en: "Score", ru: "Шансы" },

  "progress.lead": {
    en: "How much your decisions cost, from fight to fight.",
    ru: "Во что обходятся ваши решения от боя к бою.",
  },
  "progress.none": {
    en: "Finish a practice fight or answer a drill, and it will show here.",
    ru: "Закончите тренировочный бой или решите задачу, и результат появится здесь.",
  },
  "progress.no_fights": { en: "No finished fights yet.", ru: "Законченных боёв пока нет." },
  "progress.fights": {
    en: { one: "fight", other: "fights" },
    ru: { one: "бой", few: "боя", many: "боёв" },
  },
  "progress.won": {
    en: "{n} won",
    ru: { one: "{n} победа", few: "{n} победы", many: "{n} побед" },
  },
  "progress.lately": {
    en: "points lost per decision, last five fights",
    ru: "очка потерь на решение за пять боёв",
  },
  "progress.before": { en: "{loss} before that", ru: "до этого {loss}" },
  "progress.drills": { en: "drills right", ru: "задач решено верно" },
  "progress.mistakes": {
    en: { one: "mistake to practise", other: "mistakes to practise" },
    ru: { one: "ошибка ждёт разбора", few: "ошибки ждут разбора", many: "ошибок ждут разбора" },
  },
  "progress.loss": { en: "Points lost per decision", ru: "Потери очков на решение" },
  "progress.reset": { en: "Start afresh", ru: "Начать заново" },
  "progress.reset.sure": {
    en: "Your progress so far is set aside in the data folder, and a new count begins.",
    ru: "Прежний прогресс останется в папке данных отдельным файлом, а счёт начнётся заново.",
  },
  "result.won": { en: "won", ru: "победа" },
  "result.lost": { en: "lost", ru: "поражение" },
  "result.drawn": { en: "drawn", ru: "ничья" },
  "result.unfinished": { en: "unfinished", ru: "не окончен" },
};
