"""Tree to model: names, types, `extends` and exceptions."""
