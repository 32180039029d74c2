page:
  styles.title: Styles
  styles.lead: A style is what an NPC likes to do and what it avoids. You can give one to any fighter that the autopilot runs.
  styles.new: New style
  styles.edit: Edit the style
  styles.about: Description
  styles.points: Give points, from −50 to 50, to what it likes or avoids. 4 is a slight liking, 10 a strong one, and −20 a strong dislike.
  styles.alike: An empty field counts as 0, but an added technique that is left empty is liked as the standard game's most similar one.
  styles.escape: Any way out of a grip
  styles.run: Run, if it must get away
  styles.copy: "{name} (mine)"
  styles.kept: "{name} (this copy)"
  styles.unnamed: Own style
  library.damaged.styles: Your styles cannot be read, so they are not shown.
styles:
  unnamed: own style
  unknown: "The style leans to '{word}', which is no technique of these rules. {hint}"
  too_many: a style leans to {most} actions at most
refusal:
  style_unnamed: A style needs a name to be kept.
  style_taken: There is already a style named “{name}”. Choose another name.
  style_changed: “{name}” has been changed or deleted meanwhile, perhaps in another tab. Save again to keep your version, or close this to leave it.
