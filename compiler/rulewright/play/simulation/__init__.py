"""Many games by bots, or every game there is, and what they show."""
