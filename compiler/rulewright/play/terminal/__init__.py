"""Playing at the terminal: a GM's table for a role-playing book, or seats round a board game."""
