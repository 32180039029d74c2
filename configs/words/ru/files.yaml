place:
  at: '{place}: {problem}'
  inside: '{place}, {part}'
