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
SPELLED_OUT = 4_000  # parts of one rule that a sheet puts into words
ODDS_STEPS = 4_000_000  # of work on one question of odds (see analysis/work.py)
CHANCE_DIGITS = 4_000  # in the denominator of a chance: Python reads and writes at most 4,300
CARDS = 10_000  # in one print run, copies included
CARD_CHARACTERS = 50_000  # on one card and its continuations
TEMPLATE_FILES = 20_000  # in the folder of a book that has a card template
TEMPLATE_BYTES = 1_000_000_000  # of those that the template could read
GRID_CELLS = 1_000_000  # in a CSV file or a workbook
SPELLED_DEPTH = 60  # of those parts inside one another
ODDS_PRINTED = 2_000  # bars under one table of a sheet
SPACES_DRAWN = 200  # on the map of a board
GUESSING = 400_000  # names looked at for "did you mean", in one book
SEATS = 100  # players at one table
RIVALS = 200  # exceptions to one event
CHOICES = 10_000  # answers to one question that a bot or an agent is offered
LINES_OF_PLAY_STEPS = 300_000  # actions tried in walking every line of a game
LINE_OF_PLAY = 500  # actions in one of those lines
SEARCH_STEPS = 2_000_000  # of work on finding a case where one declaration goes wrong
SMALL_STEPS = 10_000  # that a declaration still gets when the rest of its book has used up theirs
COMPARED = 64  # combinations of options in one simulation
SWEEP = 1_000  # cases in one `odds --for`
SAMPLES = 10_000_000  # tries in one `odds --sample`
DECISIONS = 10_000  # in a game by bots, which is then given up as unfinished
REPEATED = 1_000  # parts of a value that stands in several places, as a default does
FOLDER_ENTRIES = 5_000  # files and folders that an editor looks through for a book
REACH_STEPS = 5_000_000  # of work on finding how far play can get
PROOF_STEPS = 50_000  # actions that `check --prove` tries in one book, unless told otherwise
