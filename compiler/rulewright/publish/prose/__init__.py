"""Rules in words.

`folding` rewrites a rule as it plays out. The planners (`nouns`, `clauses`, `groups`,
`instructions`, `steps`) decide what each sentence says, in no language. The `speaker` words those
plans with the catalogue's patterns, and a `draft` gathers the lines of one entry.
"""
