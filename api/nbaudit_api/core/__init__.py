"""What every feature stands on: settings, the database, stored files, events and errors."""
