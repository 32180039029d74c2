usual:
  title: Чему он научился (доли его решений в боях с самим собой, по выборке)
  line: '{when}: {moves}.'
  move: '{order} ({share})'
  when:
    apart: На дистанции
    contact: В контакте
    closed_in: Сразу после сближения
    over_prone: Над лежачим
    prone: Лёжа
    holding: Держа противника
    held: В чужом захвате
    both_hold: Во взаимном захвате
    holding_throat: Держа за горло
    throat_held: Если вас держат за горло
    approached: Когда противник сближается
