"""What follows from the model without running it: exact odds, and checks on values."""
