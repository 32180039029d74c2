// The rules page.

export default {
  "rules.lead": {
    en: "Which rules are the book's and which are ours, and what changing one does to the odds.",
    ru: "Какие правила взяты из книги, какие наши и как их изменение влияет на шансы.",
  },
  "rules.intro": {
    en: "We have one page of the rulebook, and a whole fight needs more. Changes are saved at once and apply to new fights.",
    ru: "У нас есть одна страница книги правил, а для целого боя нужно больше. Изменения сразу сохраняются и действуют в новых боях.",
  },
  "rules.reset": { en: "Restore defaults", ru: "Вернуть исходные" },
  "rules.default": { en: "Default: {value} ({tag})", ru: "Исходно: {value} ({tag})" },
  "rules.odds": { en: "Odds under these rules", ru: "Шансы по этим правилам" },
  "rules.fighter.0": { en: "Moves first", ru: "Ходит первым" },
  "rules.fighter.1": { en: "Moves second", ru: "Ходит вторым" },
  "rules.shift": {
    en: "{name}: {points} points against the default rules, which give {score} of 100.",
    ru: "{name}: {points} очка по сравнению с исходными правилами, где выходит {score} из 100.",
  },
  "rules.too_large": {
    en: "This duel is too large to solve, so the learned agent played it out.",
    ru: "Этот поединок слишком велик для точного расчёта, его разыграл обученный агент.",
  },
  "rules.add.weapon": { en: "Add a weapon", ru: "Добавить оружие" },
  "rules.add.clothing": { en: "Add clothing", ru: "Добавить одежду" },
  "column.damage": { en: "Damage", ru: "Урон" },
  "column.close_penalty": { en: "Penalty in contact", ru: "Штраф в контакте" },
  "column.body": { en: "Penalty to grab the body", ru: "Штраф к хвату за корпус" },
  "column.throat": { en: "Extra for the throat", ru: "Доп. штраф за горло" },
  on: { en: "on", ru: "вкл." },
  off: { en: "off", ru: "выкл." },

  "tag.book": { en: "book", ru: "книга" },
  "tag.reading": { en: "reading", ru: "трактовка" },
  "tag.house": { en: "house", ru: "домашнее" },
  "tag.yours": { en: "yours", ru: "ваше" },
  "tag.book.means": { en: "The rulebook states it.", ru: "Так сказано в книге правил." },
  "tag.reading.means": {
    en: "The rulebook's examples imply it, but can be read another way.",
    ru: "Следует из примеров в книге, но их можно понять и иначе.",
  },
  "tag.house.means": {
    en: "The page is silent. This is Randori's house rule, and your rulebook may differ.",
    ru: "На странице об этом ничего нет. Это домашнее правило Randori, в вашей книге может быть иначе.",
  },

  "chapter.dice": { en: "Dice", ru: "Кубики" },
  "chapter.contest": { en: "Contests", ru: "Состязания" },
  "chapter.tokens": { en: "Penalty tokens", ru: "Штрафные жетоны" },
  "chapter.turns": { en: "Fighters and turns", ru: "Бойцы и ходы" },
  "chapter.approach": {
    en: "Approach and the control zone",
    ru: "Сближение и зона контроля оружия",
  },
  "chapter.strikes": { en: "Strikes", ru: "Удары" },
  "chapter.grips": { en: "Grabs, throws and chokes", ru: "Захваты, броски и удушение" },
  "chapter.escapes": { en: "Getting away", ru: "Освобождение" },
  "chapter.conditions": { en: "Conditions", ru: "Состояния" },
  "chapter.groups": { en: "Group fights", ru: "Групповой бой" },

  "rule.pool": {
    en: "A check rolls a pool of dice and counts successes. Penalties remove dice.",
    ru: "При проверке бросают набор кубиков и считают успехи. Штрафы убирают кубики.",
  },
  "rule.no_successes": {
    en: "The actor rolls first. With no success the action fails, and nobody defends.",
    ru: "Первым бросает тот, кто действует. Нет успехов — действие не удалось, защита не нужна.",
  },
  "rule.defender_chooses": {
    en: "The defender sees the roll, then chooses a defence.",
    ru: "Защищающийся видит бросок и затем выбирает защиту.",
  },
  "rule.shrinks": {
    en: "The defence loses one die for each of the actor's successes.",
    ru: "Защита теряет по кубику за каждый успех нападающего.",
  },
  "rule.one_success": {
    en: "One success defends in full. With none, the action takes effect.",
    ru: "Один успех защищает полностью. Без успехов действие срабатывает.",
  },
  "rule.must_defend": {
    en: "A defender may choose a defence with no dice left, but cannot decline to defend.",
    ru: "Можно выбрать защиту, в которой не осталось кубиков, но отказаться от защиты нельзя.",
  },
  "rule.intercept_token": {
    en: "An intercept gives the interceptor a token. Tokens weaken defence rolls.",
    ru: "Перехват даёт перехватившему штрафной жетон. Жетоны ослабляют защиту.",
  },
  "rule.tokens_last": {
    en: "Tokens add up, weaken nothing but defences, and go when the fighter's next turn begins.",
    ru: "Жетоны складываются, ослабляют только защиту и сбрасываются в начале своего хода.",
  },
  "rule.skills": {
    en: "A fighter has four skills, in dice: melee, dodge, athletics and acrobatics.",
    ru: "У бойца четыре навыка, в кубиках: ближний бой, уворот, атлетика и акробатика.",
  },
  "rule.turn": {
    en: "Fighters start apart and take turns in a fixed order. A turn is an optional approach, then one action. An action with no dice is not allowed.",
    ru: "Бойцы начинают на расстоянии и ходят по очереди. Ход — это сближение по желанию и одно действие. Действие без кубиков невозможно.",
  },
  "rule.out": {
    en: "A fighter with no health or no breath left is out. The last side with a fighter in wins.",
    ru: "Боец без здоровья или без дыхания выбывает. Побеждает сторона, у которой остались бойцы.",
  },
  "rule.approach": {
    en: "A standing fighter may approach an enemy, which puts the two in contact.",
    ru: "Стоящий боец может сблизиться с противником: они оказываются в контакте.",
  },
  "rule.intercept": {
    en: "An intercept is the target's melee against the approacher's dodge. If it fails or is defended, the two are in contact.",
    ru: "Перехват — это ближний бой против уворота сближающегося. Если он не прошёл, бойцы в контакте.",
  },
  "rule.intercept_limits": {
    en: "Only one who stands, is not held and has some melee may intercept. The penalty in contact does not apply, and the approacher may also block.",
    ru: "Перехватить может лишь тот, кто стоит, не схвачен и владеет ближним боем. Штраф в контакте не действует, а защититься можно и блоком.",
  },
  "rule.acts_after": {
    en: "An approacher who gets in still takes its action in that turn.",
    ru: "Тот, кто прорвался, действует в этот же ход.",
  },
  "rule.intercept_lands": {
    en: "An intercept that lands wounds like a strike, keeps the two apart and ends the approacher's turn.",
    ru: "Удачный перехват ранит как удар, не даёт сблизиться и завершает ход.",
  },
  "rule.strike": {
    en: "A strike needs contact. A dodge rolls dodge, and a block rolls melee.",
    ru: "Для удара нужен контакт. Уворачиваются уворотом, блокируют ближним боем.",
  },
  "rule.reach": {
    en: "An armed fighter always strikes with its weapon. It also reaches from apart, and takes the weapon's penalty in contact.",
    ru: "Вооружённый всегда бьёт оружием. Оно достаёт и с расстояния, а в контакте даёт свой штраф.",
  },
  "rule.damage": {
    en: "A strike takes health equal to its successes plus the weapon's damage.",
    ru: "Удар отнимает здоровье: успехи плюс урон оружия.",
  },
  "rule.grab": {
    en: "A grab needs contact, and rolls melee minus the penalty of the target's clothing.",
    ru: "Для хвата нужен контакт. Бросают ближний бой за вычетом штрафа за одежду цели.",
  },
  "rule.grip_opens": {
    en: "A grip allows a throw. A grip on the throat allows a choke.",
    ru: "Захват позволяет провести бросок. Захват за горло позволяет душить.",
  },
  "rule.throw": {
    en: "A throw, from either grip, rolls athletics against athletics or acrobatics. Both must be standing. The target is hurt and prone, and every grip on it or by it ends.",
    ru: "Бросок из любого захвата — атлетика против атлетики или акробатики. Оба должны стоять. Цель получает урон и падает, все захваты с её участием кончаются.",
  },
  "rule.choke": {
    en: "A choke rolls athletics, has no defence, and takes one breath per success. All breath returns when the throat is free.",
    ru: "Душат атлетикой, защиты нет: каждый успех отнимает единицу дыхания. Когда горло свободно, дыхание возвращается целиком.",
  },
  "rule.escape": {
    en: "A held fighter may overpower with athletics or wriggle with acrobatics. The holder resists with athletics.",
    ru: "Схваченный может перебороть атлетикой или вывернуться акробатикой. Держащий сопротивляется атлетикой.",
  },
  "rule.retreat": {
    en: "Retreating from contact and standing up take the action and need no roll. One cannot retreat in the turn of an approach.",
    ru: "Отойти или встать — действие без броска. Нельзя отойти в тот же ход, когда сблизился.",
  },
  "rule.held": {
    en: "A held fighter cannot dodge or retreat. Holding costs nothing, and two may hold each other.",
    ru: "Схваченный не может уворачиваться и отходить. Удержание ничего не стоит, и двое могут держать друг друга.",
  },
  "rule.groups": {
    en: "Each side has one to four fighters. Contact is per pair, and a retreat ends all of a fighter's contacts.",
    ru: "На каждой стороне от одного до четырёх бойцов. Контакт считается попарно, отход разрывает все контакты бойца.",
  },
  "rule.group_approach": {
    en: "A fighter may approach once a turn, while it neither holds nor is held. Only the target may intercept.",
    ru: "Сближаться можно раз за ход, если боец никого не держит и не схвачен. Перехватить может только цель.",
  },
  "rule.group_grips": {
    en: "A fighter has one grip at a time. Several may hold one enemy, but only one its throat. An escape names one holder.",
    ru: "У бойца только один захват. Одного противника могут держать несколько, но за горло — лишь один. Освобождаются от каждого по отдельности.",
  },

  "setting.sides": { en: "Sides of a die", ru: "Граней у кубика" },
  "setting.success_on": {
    en: "The lowest face that is a success",
    ru: "Наименьшее значение для успеха",
  },
  "setting.min_defence_dice": {
    en: "The fewest dice that a defence can have",
    ru: "Наименьшее число кубиков в защите",
  },
  "setting.token_penalty": {
    en: "Dice that a token takes from a defence",
    ru: "Штраф к защите за жетон",
  },
  "setting.action_gives_token": {
    en: "Every action that rolls dice gives its actor a token",
    ru: "Каждое действие с броском кубиков даёт жетон",
  },
  "setting.defence_gives_token": {
    en: "Every defence gives the defender a token",
    ru: "Каждая защита даёт защищавшемуся жетон",
  },
  "setting.round_limit": { en: "Rounds until a draw", ru: "Раундов до ничьей" },
  "setting.allow_wait": { en: "A fighter may choose to wait", ru: "Можно выжидать по своей воле" },
  "setting.control_zone": {
    en: "Control zone, an optional rule: an armed fighter may intercept an unarmed one who approaches",
    ru: "Зона контроля оружия, необязательное правило: вооружённый может перехватить сближение безоружного",
  },
  "setting.bare_block_penalty": {
    en: "Penalty to block a weapon with bare hands",
    ru: "Штраф к блоку голыми руками против оружия",
  },
  "setting.throat_penalty": { en: "Penalty to grab the throat", ru: "Штраф к хвату за горло" },
  "setting.shift_bonus": {
    en: "Bonus to shift a grip from the body to the throat",
    ru: "Бонус при переносе захвата с корпуса на горло",
  },
  "setting.throw_damage": {
    en: "Damage of a throw, on top of its successes",
    ru: "Урон от броска сверх успехов",
  },
  "setting.breath": { en: "Every fighter's breath", ru: "Запас дыхания у каждого бойца" },
  "setting.melee_escape": {
    en: "A grip can also be broken with melee",
    ru: "Захват можно также сбросить ближним боем",
  },
  "setting.held_penalty": {
    en: "Penalty to attacks while held",
    ru: "Штраф к атакам, пока боец схвачен",
  },
  "setting.prone_penalty": {
    en: "Penalty to every roll while prone",
    ru: "Штраф ко всем проверкам лёжа",
  },
};
