"""A student's request to have a problem looked at again, and the answer."""
