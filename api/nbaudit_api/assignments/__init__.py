"""Assignments: how they are audited and marked, and the data that their notebooks read."""
