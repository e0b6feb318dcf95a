"""Let a notebook that was written for another machine run on this one."""
