"""Where it is all kept: the store, its spaces and its journal, and the settings."""
