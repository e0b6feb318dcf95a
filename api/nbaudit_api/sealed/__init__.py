"""Explore, then confirm once: each student gets a set number of scores on rows never seen."""
