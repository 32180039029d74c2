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
