"""Rebuilds the notebook's tests and regressions, with their rows, from their events."""
