"""The course that `nbaudit serve --demo` loads from the bundled examples."""
