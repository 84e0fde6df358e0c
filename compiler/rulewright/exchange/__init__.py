"""Other tools' formats: `importing` reads their tables, and `exporting` writes ours."""
