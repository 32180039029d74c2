cli:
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
