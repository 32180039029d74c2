page:
  tag.yours.means: Это изменили или добавили вы.
  rules.own: Ваши собственные правила
  rules.examples: Своды правил
  rules.full: "Больше добавить нельзя. Предел: {most}."
  rules.row.added: добавится
  rules.row.removed: удалится
  rules.row.changed: изменится
  setting.explode_on: С какого значения кубик бросают ещё раз (пусто — никогда)
  setting.double_on: С какого значения кубик даёт два успеха (пусто — никогда)
  setting.cancel_on: До какого значения кубик отнимает успех (пусто — никогда)
  setting.contest: Как работает защита
  choice.book: Как сказано выше
  choice.opposed: Успех гасит успех
  column.dice: Кубики к атаке
  column.block: Кубики к блоку
  column.reach: Бьёт издали
  column.soak: Поглощает урона
  setting.wounded: Раны
  wounded.lead: Раненый может терять кубики во всех проверках. Действует только наибольший из подходящих штрафов.
  wounded.line: Штраф при {share}% здоровья и ниже
  wounded.add: Добавить штраф за раны
  wounded.share: Осталось здоровья, в процентах
  wounded.dice: Штраф в кубиках
  setting.skills: Добавленные навыки
  skills.lead: Их можно бросать в приёмах и защите и указывать в листе бойца.
  skills.stand_in: Если в листе его нет, берётся
  skills.add: Добавить навык
  skills.needs_letter: В названии нужна хотя бы одна буква.
  techniques: Приёмы
  techniques.lead: На что боец может потратить действие. Измените эти приёмы или добавьте новые из своей книги.
  techniques.add: Новый приём
  conditions: Состояния
  conditions.lead: То, что действует на бойца какое-то время, например залом руки, щит или хромота. Состояние даёт приём, или оно записано в листе бойца.
  conditions.add: Новое состояние
  entry.label: Название
  entry.label.en: По-английски
  entry.label.ru: По-русски
  entry.optional: по желанию
  entry.needs: Возможно, когда
  entry.needs.add: Добавить условие…
  entry.skill: Проверка
  entry.no_roll: Нет, удаётся всегда
  entry.dice.dice: Бонус или штраф в кубиках
  entry.dice.actions: Кубики к приёмам и перехвату
  entry.dice.defences: Кубики к защите
  entry.defences: Защита противника
  entry.effects: При успехе
  entry.on_failure: При неудаче
  entry.more: Штрафы, доспех, обучение и описание
  entry.terms: В счёт идёт также
  entry.pierces: Доспех не поглощает урон
  entry.trained: Только для тех, у кого приём записан в листе
  entry.narration: Что прочесть вслух при успехе
  entry.narration.en: То же по-английски
  entry.narration.ru: То же по-русски
  entry.narration.usual: простая фраза
  entry.narration.means: На месте имён напишите {actor} (боец) и {target} (противник).
  entry.until: Проходит
  entry.bars: Недоступно в этом состоянии
  entry.reads: Простыми словами
  entry.trial: Как это меняет поединок
  entry.saved: "Сохранено: «{name}»."
  entry.changed: Это правило успели изменить, возможно, в другой вкладке. Сохраните ещё раз, чтобы заменить ту версию, или закройте окно, чтобы оставить её.
  entry.removed: Убран из ваших правил.
  entry.restore: Вернуть исходный
  entry.restored: Приём «{name}» снова в исходном виде.
  trial.score: "{name}: очки из 100 при лучшей игре обеих сторон."
  trial.without.techniques: Без приёма
  trial.without.conditions: Если бы не действовало
  trial.with.techniques: С приёмом
  trial.with.conditions: Как написано
  trial.shift: Разница
  trial.uses.techniques: Попыток за бой
  trial.uses.conditions: Попыток за бой провести приёмы, которые его дают
  trial.unused: В этой паре при лучшей игре это почти не применяется.
  trial.lent: Ни у кого из двоих этого быть не может, поэтому для пробы это получает {name}.
  trial.too_large: По этим правилам поединок слишком велик для точного расчёта. Возьмите бойцов с меньшим здоровьем.
  removal: «{name}» используется
  removal.fighters: "Это есть у ваших бойцов: {names}."
  removal.rules: "На это ссылаются другие правила: {names}."
  removal.scenes: "Это нужно сохранённым сценам, и у них останется своя копия: {names}."
  removal.blocked: Сначала уберите это из названных листов и правил, тогда можно будет удалить.
draft:
  no_effect: Выберите хотя бы одно, что происходит при успехе.
  needs_skill: Эффекту, который считает успехи, нужна проверка. Выберите навык или другой эффект.
  name_taken: Это название в правилах уже занято. Выберите другое.
  name_prefix: Название не может начинаться со слова «target» или «resist».
  identifier: В названии нужна хотя бы одна буква.
  takes_turn_end: "Боец не может дать себе состояние, которое проходит в конце его же хода: оно ничего бы не дало. Пусть оно длится до начала следующего хода."
