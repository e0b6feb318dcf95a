"""What staff bring in by the file: rosters, assignment folders and archives of submissions."""
