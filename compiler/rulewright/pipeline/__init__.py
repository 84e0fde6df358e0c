"""One object that takes a rulebook through every phase."""
