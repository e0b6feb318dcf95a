"""The TA's work on submissions: decisions, dismissals, the queue and class-wide changes."""
