"""The guide, the lessons and the run."""
