"""Stands in for `html`, which PyScript imports only for `display`. The game never calls that."""
