"""What every page shares: templates, styles, scripts and the making safe of text."""
