"""Signing in from a browser: single-use links, sessions and their cookies."""
