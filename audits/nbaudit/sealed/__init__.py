"""A sealed test set: split once into features and labels, and scored away from student code."""
