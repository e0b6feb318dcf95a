"""Export and erasure of everything held about one student."""
