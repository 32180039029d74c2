ending:
  beaten: разгром
  draw: раунды истекли
  ruling: решение ведущего
  nerve_broke: сдали нервы
  ward_out: потеря подопечного
  captured: поимка
  captive_killed: гибель разыскиваемого
  escaped: побег
  held_out: оборона выстояла

out:
  beaten: вне боя
  choked: без сознания
  knocked_out: в нокауте
  fled: бегство
  yielded: сдаётся

ended:
  nerve_broke: "У проигравших сдали нервы."
  ward_out: "{name} выбывает из боя: защитить не удалось."
  captured: "{name} попадает в плен."
  captive_killed: "{name} погибает, а брать надо было живьём: не победил никто."
  escaped: "{name} уходит от погони."
  called_off: "Стороны прекращают бой."
  held_out: "Время вышло: оборона выстояла."

objective:
  protect: "Бойца «{name}» нужно защитить."
  capture: "Бойца «{name}» нужно взять живьём. Держат {done} из 2."
  escape: "{name} пытается уйти. Перебежек позади — {done} из {needed}."
  hold_out: "{name} и союзники держат оборону. Раундов позади — {done} из {needed}."
  hold_alone: "{name} держит оборону. Раундов позади — {done} из {needed}."

part:
  leader: вожак
  morale: "дрогнет при {n}% здоровья"
  follower: дрогнет без вожака
  behind: "впереди — {names:and}"
