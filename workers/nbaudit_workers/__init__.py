"""Workers: a Celery process that takes jobs from the database when the broker wakes it."""
