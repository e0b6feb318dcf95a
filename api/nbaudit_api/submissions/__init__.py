"""Submissions, with their reports and grades. All three are only ever added to."""
