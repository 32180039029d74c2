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
  protect: "Нужно защитить: {name}."
  capture: "Взять живьём: {name}. Держат: {done} из 2."
  escape: "{name} пытается уйти. Перебежки: {done} из {needed}."
  hold_out: "{name} и союзники держат оборону. Раунды: {done} из {needed}."
  hold_alone: "{name} держит оборону. Раунды: {done} из {needed}."

part:
  leader: вожак
  morale: "дрогнет при {n}% здоровья"
  follower: дрогнет без вожака
  behind: "прикрытие: {names:and}"
