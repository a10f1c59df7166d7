# A duel is two dice a side plus the dice that the unit would have rolled, so few are tied.
rules:
  duel_score: sum
  duel_dice: 2
