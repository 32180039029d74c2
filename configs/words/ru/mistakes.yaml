mistake:
  habit: '{situation} раз за разом выбирает {doing}, хотя лучше {instead}'
  another_target: другая цель
  using: «{action}»
  when:
    approached: при сближении противника
    throat_held: схваченный за горло
    holding_throat: держа за горло
    both_hold: во взаимном захвате
    held: в чужом захвате
    holding: держа противника
    prone: лёжа
    over_prone: над лежачим
    closed_in: после сближения
    contact: в контакте
    apart: на дистанции
    defending: в защите
  doing:
    approach: сближение
    strike: удар
    grab: захват за корпус
    grab_throat: захват за горло
    throw: бросок наземь
    choke: удушение
    overpower: силовой выход из захвата
    wriggle: выворачивание
    break_grip: сброс захвата
    retreat: отход
    stand: подъём
    wait: выжидание
    endure: отказ от защиты
    intercept: перехват
    let_in: отказ от перехвата
    dodge: уворот
    block: блок
    resist_athletics: сопротивление атлетикой
    resist_acrobatics: сопротивление акробатикой
    run: бегство
crib_error:
  group: Шпаргалка составляется для поединка, а не для группового боя.
  lines: В шпаргалке должна быть хотя бы одна строка, а не {lines}.
