must:
  value:
    whole: must be a whole number from {lowest} to {highest}, but is {found}.
    filled: must not be empty.
    short: must have at most {most} characters, but has {n}.
    printable: must hold no control characters, but is {found}.
problem:
  must: '{place} {reason}'
  sentence: '{text}.'
  as_is: '{text}'
  hinted: '{problem} {hint}'
  several: "{place}:\n  {problems:lines}"
  lines: '{problems:lines}'
  more: '... and {n} more.'
  it: it
  request: the request
  item: item {n}
  key_in: a name in {place}
  unknown_key: unknown key {key}.
  unknown_key_in: unknown key {key} in {place}.
  choice: '{place} cannot be {found}. {hint}'
  type: '{place} must be {wanted}, but is {found}.'
  other: '{place} cannot be {found}: {reason}.'
  wanted:
    switch: true or false
    mapping: '''key: value'' lines'
    number: a number
    integer: a whole number
    list: a list
    text: text
  kind:
    missing: '{place} is missing.'
    json_invalid: '{place} is not valid JSON.'
    finite_number: '{place} must be a finite number, but is {found}.'
    greater_than: '{place} must be greater than {n}, but is {found}.'
    greater_than_equal: '{place} must be {n} or more, but is {found}.'
    less_than: '{place} must be less than {n}, but is {found}.'
    less_than_equal: '{place} must be {n} or less, but is {found}.'
    too_short:
      one: '{place} must have at least {n} item, but is {found}.'
      other: '{place} must have at least {n} items, but is {found}.'
    too_long:
      one: '{place} must have at most {n} item, but is {found}.'
      other: '{place} must have at most {n} items, but is {found}.'
    string_too_short:
      one: '{place} must have at least {n} character.'
      other: '{place} must have at least {n} characters.'
    string_too_long:
      one: '{place} must have at most {n} character.'
      other: '{place} must have at most {n} characters.'
    string_pattern_mismatch: '{place} has the wrong form: {found}.'
    string_unicode: '{place} holds half of a character.'
