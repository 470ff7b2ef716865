"""A newcomer's deals, in order. `tools.first_deals` chose them: they bring the rules in one at a time."""

FIRST_DEALS = (253_083, 2_738, 89_939)
