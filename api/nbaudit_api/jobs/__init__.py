"""Work for the workers. This table is the truth; the broker only wakes them."""
