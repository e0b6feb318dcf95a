"""The pages that only staff see. They only read: each button calls the REST API."""
