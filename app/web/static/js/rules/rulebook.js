// The rules as the page lists them. A pair is a rule with no setting: its tag and its text's key.
// A bare name is a setting, whose tag comes from the server.

export const CHAPTERS = {
  dice: [["book", "pool"], "sides", "success_on", "explode_on", "double_on", "cancel_on"],
  contest: [
    ["reading", "no_successes"],
    ["reading", "defender_chooses"],
    ["book", "shrinks"],
    ["reading", "one_success"],
    ["house", "must_defend"],
    "contest",
    "min_defence_dice",
  ],
  tokens: [
    ["book", "intercept_token"],
    ["reading", "tokens_last"],
    "token_penalty",
    "action_gives_token",
    "defence_gives_token",
  ],
  turns: [["book", "skills"], ["house", "turn"], ["house", "out"], "round_limit", "allow_wait"],
  approach: [
    ["house", "approach"],
    "control_zone",
    ["book", "intercept"],
    ["house", "intercept_limits"],
    ["reading", "acts_after"],
    ["house", "intercept_lands"],
  ],
  strikes: [["book", "strike"], ["house", "reach"], ["house", "damage"], "bare_block_penalty"],
  grips: [
    ["book", "grab"],
    "throat_penalty",
    "shift_bonus",
    ["book", "grip_opens"],
    ["house", "throw"],
    "throw_damage",
    ["house", "choke"],
    "breath",
  ],
  escapes: [["book", "escape"], "melee_escape", ["house", "retreat"]],
  hindrances: [["house", "held"], "held_penalty", "prone_penalty"],
  groups: [
    ["house", "groups"],
    ["house", "group_approach"],
    ["house", "group_grips"],
  ],
};
