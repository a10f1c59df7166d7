# Every player owns one of each, and may choose it into the hand in any turn.

permanent_cards:
  explore: {action: explore, extra_tiles: 1}
  gather: {action: gather, collects: choice}
  trade: {action: trade, fee: 2}
  build: {action: build, limit: 1}
  recruit: {action: recruit, limit: 2}
  new_age: {action: new_age, cost_of_each: {classical: 4, heroic: 5, mythic: 6}}
  attack: {action: attack, limit: 4}
