"""Standard Webhooks: events that we send, and submissions that others hand in."""
