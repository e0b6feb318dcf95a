"""The notebook's tests and estimates, and what could undermine them."""
