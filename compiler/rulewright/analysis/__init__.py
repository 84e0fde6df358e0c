"""What can be known of a book without playing it: exact odds, faults in values, and claims."""
