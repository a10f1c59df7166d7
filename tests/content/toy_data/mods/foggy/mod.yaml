# Fog all day.
# It never lifts.
rules: {fog: yes}
