"""The bounds on what a rulebook may ask of the compiler. Past one, the answer is `too-large`.

Bounds on play are in `runtime/`, since engines carry those with them.
"""

FILE_BYTES = 10_000_000
NESTING = 40  # brackets and operators inside one another
BLOCK_NESTING = 12  # indented blocks inside one another
CHAIN = 200  # operators in a row, as in a + b + c
DIGITS = 100  # in a number, written or worked out
DICE = 10_000  # in one roll
FACES = 100_000  # on one die
EXPLOSIONS = 100  # of one die
CALL_DEPTH = 50  # rules using rules
EXTENDS = 20  # books in a chain
YAML_NODES = 1_000_000  # once aliases are expanded
PRINT_SECONDS = 60  # for Typst, on a book with its own template, images or fonts
PRINT_BYTES = 4_000_000_000  # of memory, for the same
