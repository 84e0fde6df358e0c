"""The `rulewright` command: one thin module a subcommand."""
