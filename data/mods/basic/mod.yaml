# The game as short summaries teach it: no draft, spoilage or Trade fee, and every New Age costs 4.
rules:
  draft_picks: 0
  spoilage: no
  trade_fees: no
  new_age_cost: 4  # of each resource, whatever the card says
