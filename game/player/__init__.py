"""The player's side: clock, undo, saves, records, settings and links. Storage and time are handed in."""
