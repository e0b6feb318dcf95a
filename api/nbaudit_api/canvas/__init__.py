"""Canvas file-upload assignments, over its REST API and Live Events."""
