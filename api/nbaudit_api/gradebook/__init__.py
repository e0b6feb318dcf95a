"""Each student's line in the gradebook: deadlines, the version that counts, release, export."""
