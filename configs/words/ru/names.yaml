# A name may be of any gender and cannot be declined, so it is only ever the subject of a verb in
# the present tense, or stands after a dash or in brackets. Actions are quoted, and stay in the
# nominative too. «Бросок» alone is the throw: a roll always names its dice. A seed is «сид».

and: "{most} и {last}"
or: "{most} или {last}"
quoted: "«{text}»"
dice: "{dice}К"
estimate: приблизительно
exact: точно
unarmed: без оружия

counted:
  die: {one: кубик, few: кубика, many: кубиков}
  success: {one: успех, few: успеха, many: успехов}
  run: {one: перебежка, few: перебежки, many: перебежек}
  token: {one: жетон, few: жетона, many: жетонов}
  round: {one: раунд, few: раунда, many: раундов}
  roll: {one: бросок кубиков, few: броска кубиков, many: бросков кубиков}
  fight: {one: бой, few: боя, many: боёв}
  win: {one: победа, few: победы, many: побед}
  decision: {one: решение, few: решения, many: решений}
  position: {one: позиция, few: позиции, many: позиций}
  best: {one: лучшее, few: лучших, many: лучших}
  good: {one: хорошее, few: хороших, many: хороших}
  doubtful: {one: сомнительное, few: сомнительных, many: сомнительных}
  mistake: {one: ошибка, few: ошибки, many: ошибок}
  blunder: {one: грубая ошибка, few: грубые ошибки, many: грубых ошибок}

action:
  approach: сближение
  strike: удар
  grab: захват
  grab_throat: захват за горло
  throw: бросок
  choke: душить
  overpower: перебороть
  wriggle: вывернуться
  break_grip: сбросить захват
  retreat: отход
  stand: встать
  wait: выждать
  intercept: перехват
  let_in: подпустить
  dodge: уворот
  block: блок
  resist_athletics: сопротивление атлетикой
  resist_acrobatics: сопротивление акробатикой

skill: {melee: ближний бой, dodge: уворот, athletics: атлетика, acrobatics: акробатика}
weapon: {baton: дубинка, knife: нож, sabre: сабля}
clothing: {clothed: в одежде, bare: голый торс, oiled: в масле}
level: {novice: новичок, trained: опытный, veteran: ветеран, master: мастер, perfect: безупречный}
style: {striker: ударник, wrestler: борец, strangler: душитель, cautious: осторожный}
bot:
  random: случайные ходы
  brawler: драчун
  grappler: борец
  strangler: душитель
  fencer: фехтовальщик
  tactician: тактик
  learned: обученная сеть
  ppo: сеть PPO
  new agent: новый агент
grade: {best: лучший ход, good: хороший ход, doubtful: сомнительно, mistake: ошибка, blunder: грубая ошибка}
sheet: {name: имя, health: здоровье, clothing: одежда, weapon: оружие}
fighter:
  abel: Абель
  baker: Бейкер
  boxer: Боксёр
  bouncer: Вышибала
  cossack: Казак
  cutthroat: Головорез
  deserter: Дезертир
  docker: Грузчик
  drunk: Пьяница
  guard: Стражник
  judoka: Дзюдоист
  master: Мастер
  teacher: Учитель
  thug: Громила
  wrestler: Борец

term:
  base: основа
  target_skill: '{skill} противника'
  soak_dice: доспех
  close: вплотную
  clothing: не за что ухватить
  throat: горло
  throat_clothing: трудно ухватить
  shift: из захвата
  held: в захвате
  prone: лёжа
  modifier: обстановка
  successes: успехи
  tokens: жетоны
  bare_hands: голые руки
  minimum: минимум кубиков

lacks:
  contact: нужен контакт
  apart: контакт уже есть
  reach: нужен контакт или оружие
  engaged: рядом никого нет
  standing: нельзя лёжа
  prone: боец уже на ногах
  target_standing: цель лежит
  not_held: нельзя в чужом захвате
  held_by_target: цель не держит бойца
  not_holding: нельзя, пока держишь другого
  no_grip_on_target: цель уже в захвате
  grip: нужен захват
  throat_grip: нужен захват за горло
  throat_free: за это горло уже держат
  not_approached: нельзя после сближения в том же ходу
  melee_escape: отключено в этих правилах
  allow_wait: только если больше делать нечего
  dice: не осталось кубиков

result: {won: победа, lost: поражение, drawn: ничья, unfinished: не окончен}
