"""Hooks, one module per library. Importing a module arms its hooks."""
