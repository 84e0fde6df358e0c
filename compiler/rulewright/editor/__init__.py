"""Live help: the language server and the preview."""
