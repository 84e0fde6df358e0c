"""The checked rulebook: names resolved, types known, every node with its place in the source.

It is immutable, and every later phase reads only it. By convention its modules are imported as
`declarations as d`, `expressions as e`, `statements as s` and `types as t`.
"""
