cli:
  thinking: Идёт расчёт
  error: 'Ошибка:'
  memory: Компьютеру не хватило памяти. Закройте другие программы или уменьшите задачу.
  extra: "Для этого нужен {module} из дополнения «{extra}». В папке с исходным кодом Randori выполните\n\
    \  pip install \".[{extra}]\"\nили, из любой папки,\n  {python} -m pip install {packages}"
system:
  ENOSPC: На диске не осталось места.
  EACCES: Нет прав доступа.
  ENOENT: Нет такого файла или папки.
  ENOTDIR: На месте папки находится файл.
  EISDIR: Это папка, а не файл.
  EROFS: Диск доступен только для чтения.
  ENAMETOOLONG: Слишком длинное имя файла.
  EIO: Ошибка ввода-вывода.
  unlisted: 'Система сообщает: {reason}.'
usage:
  usage: 'Вызов:'
  heading:
    Arguments: Аргументы
    Options: Параметры
    Commands: Команды
  piece:
    default: '[по умолчанию: '
    required: обязательно]
    help: Показать эту справку.
  try_help: 'Справка: {command} -h'
  no_such_option: Параметра {name} нет. {hint}
  option_values: У параметра {name} не хватает значения или есть лишнее.
  missing: Нужно указать {name}.
  invalid: Значение {name} не подходит ({reason}).
  other: Команда записана неверно ({reason}).
  range: Для {name} нужно число от {lowest:number} до {highest:number}.
