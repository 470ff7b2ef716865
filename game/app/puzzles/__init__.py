"""Three puzzles a day, with the cards face up."""
