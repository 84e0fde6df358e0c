"""What a change to a rulebook does, and whom it breaks."""
