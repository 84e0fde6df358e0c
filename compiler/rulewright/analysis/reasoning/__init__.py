"""Reasoning about every case at once: bounds rule faults out, and a search finds real ones."""
