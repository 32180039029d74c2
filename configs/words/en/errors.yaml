hint_of:
  nearest: "Did you mean '{word}'?"
  choices: "Choose from: {words}."
shown: {empty: empty, huge: a huge number}
error:
  language: "There is no language '{language}'. {hint}"
