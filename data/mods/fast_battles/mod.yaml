# Dice hit on a 5 or a 6, so fewer duels are tied.
rules:
  hit_on: 5
