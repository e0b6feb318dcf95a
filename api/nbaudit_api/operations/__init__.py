"""Running the service: health, metrics, erasure, backup and restore."""
