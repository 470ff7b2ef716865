"""Past games: figures, the calendar and backups."""
