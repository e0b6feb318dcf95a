"""Thin tasks, one module a feature. Each takes ids, reloads, and calls the service code."""
