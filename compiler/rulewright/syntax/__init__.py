"""Bytes to tree, and back."""
