format: 3
weapons:
  baton:
    damage: 1
    close_penalty: 1
    narration_attempt:
      ru: '{actor} бьёт.'
    narration: '{target} howls.'
techniques:
  grab:
    narration_attempt: '{actor} dives in.'
    narration_failure: 2 hands miss.
conditions:
  shy:
    narration_end: '{actor} is bold.'
defences:
  dodge:
    narration_failure: '{actor} is too slow for {target}.'
