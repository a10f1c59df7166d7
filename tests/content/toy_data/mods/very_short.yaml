# yaml-language-server: $schema=schema.json
# One round.
rules: {rounds: 1}
