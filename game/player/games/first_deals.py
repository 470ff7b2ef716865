"""A newcomer's deals, in order. `tools.first_deals` chose them: they bring the rules in one at a time."""

FIRST_DEALS = (799_656, 48_851, 1_016)
