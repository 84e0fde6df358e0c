"""What holds in every game: claims about state, and warnings of what can never happen."""
