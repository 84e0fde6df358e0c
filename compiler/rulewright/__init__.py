"""Rulewright: write a tabletop game's rules once."""
