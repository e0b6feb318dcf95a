"""Keeps the grades in an LMS equal to the released ones, and shows where they are not."""
