"""The language server. Of the whole package, only this part needs the `lsp` extra."""
