refusal:
  changed: "That rule has been changed meanwhile, perhaps in another tab, so your change was not saved. Look at its new value and try again."
  sheet_changed: "“{name}” has been changed meanwhile, perhaps in another tab. Save again to replace that version, or close this to keep it."
  scene_taken: "There is already a scene named “{name}”."
  row_taken: "The rules already have “{name}”. Change its figures, or choose another name."
  means_unarmed: "On a sheet “{name}” means unarmed. Choose another name."
  shipped_name: "“{name}” comes with Randori, so its name stays. You can add your own under another name."
  needs_deleted: "“{name}” cannot come back, because its sheet needs what has been deleted from the rules: {names}."
  by_row: "`seats` and `shipped` need one entry for each fighter: {rows} in all."
  library_busy: "Another Randori is using the data folder, so nothing was changed. Try again."
  namesakes:
    one: "You already have {n} fighter of the same name with a different sheet: {names}."
    other: "You already have {n} fighters of the same names with different sheets: {names}."
  in_use:
    one: "That would remove something that is on the sheet of {n} of your fighters: {names}. Change that sheet first."
    other: "That would remove something that is on the sheet of {n} of your fighters: {names}. Change those sheets first."
library:
  rules: Your rules
  soak_roll: the soak roll
  renamed_reserved: "“{word}” has become a word of the rules language, so here it is called “{name}”."
  broken: "{path}, line {line}: this is not valid JSON."
  unreadable: "{path} cannot be read as text."
  more_warnings:
    one: "And {n} more warning."
    other: "And {n} more warnings."
request:
  scene: The scene
  malformed: "The request's body is not valid JSON."
  method: "This address does not take {method}."
  no_fighter: "No built-in fighter is named {name}. {hint}"
api:
  about: |-
    The page uses this API, and so can a virtual tabletop or a chat bot on the same computer. To ask what an NPC does, send a scene and a position to `POST /api/npc-move`.

    Add `?lang=ru` to any request for Russian. A refusal has a status from 400 up, and a `Problem` as its body. Slow work answers `ready: false` at once: send the same request again until it is true.
  notation:
    round: Round 3.
    fighter: A has 9 health and 1 penalty token, and is prone.
    contact: A and B are in contact.
    grip: A holds B by the body, and so they are in contact.
    breath: A holds B by the throat, and B has lost 2 breath.
    turn: It is B's turn.
    approached: The fighter whose turn it is has already approached in it.
    approach: That fighter is approaching B, who may intercept.
    roll: It is about to roll a strike at B. Any other action is written likewise.
    defence: The strike gave 3 successes, and B must choose a defence.
    defence_roll: B has chosen to dodge, and its dice are due.
    fled: B has fled, and the fight is over.
