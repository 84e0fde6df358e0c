"""Players that are programs, and the seeded games that they sit down to."""
