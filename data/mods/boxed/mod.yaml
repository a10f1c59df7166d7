# Only the first three players place a victory cube each turn, as in the box.
# It changes four-player games alone, which then last up to ten turns instead of eight.
rules:
  cube_placers: 3
