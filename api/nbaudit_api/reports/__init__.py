"""The report as a web page. It needs neither the database nor FastAPI."""
