"""LTI 1.3: launches, deep linking, rosters and scores."""
