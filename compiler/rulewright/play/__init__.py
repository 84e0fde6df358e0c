"""Running an engine: rulebook tests, the terminal table, bots and simulation."""
