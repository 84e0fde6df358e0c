"""A page that shows a book as it is being written."""
