"""Model to Python."""
