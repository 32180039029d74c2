cli:
  thinking: Thinking
  error: 'Error:'
  memory: The computer ran out of memory. Close other programs, or ask for less.
  extra: "This needs {module}, which comes with the '{extra}' extra. In a checkout of Randori run\n\
    \  pip install \".[{extra}]\"\nor, from anywhere,\n  {python} -m pip install {packages}"
system:
  ENOSPC: No space left on device.
  EACCES: Permission denied.
  ENOENT: No such file or directory.
  ENOTDIR: Not a directory.
  EISDIR: It is a folder, not a file.
  EROFS: Read-only file system.
  ENAMETOOLONG: File name too long.
  EIO: Input/output error.
  unlisted: '{reason}.'
usage:
  usage: 'Usage:'
  heading:
    Arguments: Arguments
    Options: Options
    Commands: Commands
  piece:
    default: '[default: '
    required: required]
    help: Show this message and exit.
  try_help: Try '{command} -h' for help.
  no_such_option: There is no option {name}. {hint}
  option_values: '{name} has the wrong number of values.'
  missing: '{name} is missing.'
  invalid: The value of {name} will not do ({reason}).
  other: The command is not understood ({reason}).
  range: '{name} takes a number from {lowest:number} to {highest:number}.'
