"""What became of the data's rows and columns on the way to an analysis."""
