page:
  cancel: Cancel
  take_back: Undo
  quoted: “{text}”
  deleted: “{name}” was deleted.
  name.needed: Enter a name.
  failed.page: Something went wrong on this page. Reload it and try again.
  library.damaged: You can go on without it. When you save a change, the damaged file is kept beside the new one.
  library.damaged.rules: Your rules cannot be read, so the default rules apply.
  library.damaged.fighters: Your fighters cannot be read, so they are not shown.
  library.damaged.scenes: Your scenes cannot be read, so they are not shown.
  library.damaged.identities: The record of what you renamed and deleted cannot be read, so some scenes may use the copies that they were saved with.
  library.mended: Your rules can be read again. The fault was this.
  sheet.lacking: “{name}” is not in the rules. Choose something else, or add it under Rules.
  sheet.lacking.choice: "{name} (not in the rules)"
  sheet.other_book: "This sheet is of another book, and is kept as it is. These rules do not have its skills: {names}."
  sheet.missing: "These rules need on every sheet: {names}."
  sheet.trained: Trained techniques and defences
  sheet.strip: Take off what the rules lack
  fighters.sample: Fighter {number}
  fighters.shipped.none: No ready-made fighter fits these rules.
  setup.another_book: Your rules are now another book, so this scene has fighters that fit them.
  setup.take_earlier: Back to the earlier scene
  setup.own_book: This scene is of another book than your rules, so it is played under its own.
  start.counter: "{name}: {left} of {full}"
  fighters.saved: “{name}” was saved.
  fighters.shipped.one: "{name} (ready-made)"
  fighters.clash: You and another tab have changed the same thing on the sheet of “{name}”. Save again to make it yours, or close this to keep theirs.
  fighters.gone: “{name}” has been deleted meanwhile, perhaps in another tab. Save again to bring the sheet back.
  fighters.replaced: "Sheets replaced: {n}."
  fighters.skipped: "Namesakes left out: {n}."
  namesakes: Some names are taken
  namesakes.keep: Keep mine
  namesakes.keep.means: Only the file's other fighters are added.
  namesakes.both: Keep both
  namesakes.both.means: The file's namesakes are added with a number after the name.
  namesakes.replace: Replace mine
  namesakes.replace.means: The file's sheets take the place of yours, which are lost.
  scenes.opened: Opened “{name}”.
  scenes.saved: The scene “{name}” was saved.
  scenes.replaced: The scene “{name}” was replaced.
  scenes.replace: Replace the scene
  scenes.replace.sure: There is already a scene named “{name}”. Replace it with this one, or cancel and choose another name.
  setup.swapped: “{name}” was replaced.
  setup.removed: “{name}” was taken out of the scene.
  setup.caught_up: Your rules or sheets were changed in another tab. This fight uses the new ones.
  setup.lapsed_rules: This scene came with rules of its own, but this fight will use yours.
  setup.take_rules: Use the scene's rules
  setup.copied_entry: “{name}” is not in your rules, so this scene uses its own copy, as it last stood.
  setup.copied_fighter: “{name}” is no longer among your fighters, so this scene uses its own copy of the sheet, as it last stood.
  setup.changed_here: "changed for this scene: {what}"
  even.used: The foes are now {copies}.
  rules.added: “{name}” was added. Now set its figures.
  rules.lost: Some of your fighters have “{name}”, which is not in these rules.
  rules.lost.add: Add “{name}”
  rules.renamed: “{was}” is now “{name}”.
  rename: Rename
  rename.means: Your fighters, scenes and other rules follow the new name.
  rules.reset.sheets: "This also removes the skills, techniques and conditions that you added, and takes them off these sheets: {names}. You can undo it."
  rules.restored:
    one: "{n} value is back at its default. Your own weapons and clothing are still here."
    other: "{n} values are back at their defaults. Your own weapons and clothing are still here."
  rules.restored.none: Every value is at its default already.
  rules.import: Import “{name}”
  rules.import.add: Add to my rules
  rules.import.add.means: What these rules change is taken, and the rest of yours stays.
  rules.import.replace: Replace my rules
  rules.import.replace.means: Your rules become exactly these.
  rules.import.more: and {n} more
  rules.imported:
    one: '{n} change was made to your rules.'
    other: '{n} changes were made to your rules.'
  rules.imported.none: That changes nothing in your rules.
  api.sample: A sample request
  api.send: Send it
  api.notation: Positions
  api.notation.lead: A position is a few words in any order, and whatever is left out is as at the start. Fighters are lettered from `A`, through the first side and then the second.
  api.names: Actions and names
  api.names.action: Actions
  api.names.fighter: Ready-made fighters
  api.names.weapon: Weapons (your own must also be in the request's rules)
  api.names.clothing: Clothing (likewise)
  api.names.level: Levels
  api.names.style: Styles
  api.models: Models
  api.body: body
  api.bytes: the bytes of a file
  api.text: text
  api.list: list of
  api.map: map of
  api.any: any
  models.title: Your models
  models.about: Add a model file that you trained or exported, and you can give it any fighter that the autopilot runs.
  models.add: Add a model
  models.added: The model is kept as “{name}”.
  models.stands_in: The model cannot play {name}, so the level “{level}” stands in.
