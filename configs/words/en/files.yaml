place:
  at: '{place}: {problem}'
  inside: '{place}, {part}'
  row: row {n}
  column: column {letters}
  cell: cell {address}
  sheet: sheet {title}
  line: line {n}
  fighter: fighter {n}
  member: side {side}, fighter {n}
  the_fighter: the fighter
  the_rules: the rules
  the_scene: the scene
file:
  missing: there is no such file.
  misspelt: there is no such file. Did you mean '{close}'?
  bad_name: '{name} is not a file''s name.'
  too_large: the file is over the limit of {n} MB. Split it or trim it.
  unreadable: cannot be read. {reason}
  unwritable: cannot be written. {reason}
  remedy:
    full: 'The disk is full: free some space or choose another folder.'
    quota: 'The disk quota is used up: free some space or choose another folder.'
    read_only_disk: 'The disk is read-only: choose another folder.'
    locked: 'It is read-only or open in another program: close it or choose another place.'
    folder: 'It is a folder: give a file''s name.'
    file_in_the_way: A file stands where its folder should be.
    not_a_folder: A file stands where a folder should be.
    read_only: 'It is read-only: choose another place.'
  not_text: this is not a text file. Save it as UTF-8 text.
  unknown_encoding: this is not text in a known encoding. Save it as UTF-8.
  read_as: read as {encoding}. If the names look wrong, save it as UTF-8.
  bad_json: this is not valid JSON ({reason}). JSON needs double quotes, and allows no comments and
    no comma at a list's end.
  too_deep: this is nested more than {n} deep.
  key_twice: the key {key} is given twice. Keep one.
  spelt_twice: '{name} is given twice, once as {key}. Keep one.'
  unknown_key: unknown key {key}. {hint}
  bad_number: '{found} is not a usable number.'
  too_many_values: the file holds more than {n:number} values.
  half_character: '{found} holds half of a character.'
  not_a_mapping: 'a {kind} file holds ''key: value'' lines, with a space after each colon, but this
    is {found}.'
  bad_format: format must be a version such as 1, but is {found}.
  newer: 'this {kind} file is of format {found}, from a newer Randori. This one reads up to format
    {newest}: upgrade it.'
  kind:
    fighter: fighter
    rules: rules
    scene: scene
    saved fight: saved fight
    bot: bot
    style: style
    recipe: recipe
    model: model
    progress: progress
    saved: saved
  yaml:
    invalid: this is not valid YAML ({reason}). {fix}
    tabs: Indent with spaces, not tabs.
    layout: Check the indents, the brackets, and that each colon has a space after it.
    control: YAML cannot hold a control character.
    second_document: a second document starts here. Remove the '---'.
    no_anchor: no anchor above is named {name}.
    tag: the tag {tag} is not allowed. Remove it.
    bad_key: a key must be a word, but is {key}.
    bad_merge: '''<<'' must name ''key: value'' lines to copy.'
    too_many_values: the file holds more than {n:number} values, counting its aliases.
  fighter:
    not_a_sheet: 'a fighter is ''key: value'' lines, but this is {found}.'
    unknown_weapon: unknown weapon {name}. {hint} A rules file can add more.
    unknown_clothing: unknown clothing {name}. {hint} A rules file can add more.
    unknown_techniques: unknown technique {name}. {hint} A rules file can add more.
    unknown_conditions: unknown condition {name}. {hint} A rules file can add more.
    unknown_acts_as: a fighter cannot act as {name}. Write beast or non_combatant, or leave it empty.
    not_skills: 'it must hold ''skill: dice'' lines, but is {found}.'
    not_shipped: No built-in fighter is named {name}. {hint} For one of your own, give {own}.
    give_file: a file, or FILE:NAME
    give_sheet: a whole sheet
  rules:
    not_shipped: There is no file or built-in rulebook named {name}. {hint}
    reserved: '''{word}'' is a word of the rules language, so it cannot be a name. Choose another,
      or if the file is an old one, begin it with ''format: 1''.'
    empty: the file lists no changes, so the default rules apply.
    twice: it is given twice, once as {given}. Keep one.
    means_unarmed: on a sheet this word means unarmed. Choose another name.
    added: added as new. To change '{close}', spell it so.
  scene:
    not_shipped: No built-in scene is named {name}. {hint} For one of your own, give a file.
    rules_inline: write the changes here, or a built-in rulebook's name, in place of a file's name.
    order_not_list: it must be a list of names or numbers, but is {found}.
    only_one: it must name one fighter, but is {found}.
    numbered: They are numbered 1 to {n}.
    stranger: '{name} is not one of the scene''s fighters. {hint}'
    listed_twice: '{name} is listed twice. Keep one.'
    left_out: it must list every fighter. Add {names}.
