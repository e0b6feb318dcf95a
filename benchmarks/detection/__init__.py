"""How many planted flaws nbaudit finds, and how often it accuses sound work."""
