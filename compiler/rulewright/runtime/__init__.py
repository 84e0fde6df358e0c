"""What engines share: dice, questions, trace and saves.

It uses the standard library alone. `build` joins these modules into the one file
`rulewright_runtime.py`, so no two of them may define the same name.
"""

from rulewright.runtime.board import Grid, Map
from rulewright.runtime.branches import Fork, mean, outcomes
from rulewright.runtime.contents import ASK, Action, Candidate, Contents, Field, Kind, Seats, State
from rulewright.runtime.dice import DiceSource, Die, fits, pick, shuffled, variable
from rulewright.runtime.errors import Refused, RuleError, SaveError, no_row, out_of_range, span_text
from rulewright.runtime.game import Game, Move, copy_of, play_of
from rulewright.runtime.notation import Dice, combined, dice_of, die_named, most_sides, throw
from rulewright.runtime.operations import (
    Pool,
    between,
    clamp,
    count,
    distinct,
    divide_nearest,
    divide_toward_zero,
    divide_up,
    exact_abs,
    exact_clamp,
    exact_max,
    exact_min,
    exact_sum,
    first,
    having,
    highest,
    lacking,
    look_up,
    lowest,
    nearest,
    no_dice,
    nonzero,
    nothing,
    numbers,
    of_kind,
    piled,
    round_down,
    round_toward_zero,
    round_up,
    scores,
    shift,
    tagged,
    without,
    without_dice,
)
from rulewright.runtime.ordering import (
    element_at,
    inside,
    largest_set,
    longest_run,
    max_by,
    min_by,
    passes,
    sets,
    sorted_by,
)
from rulewright.runtime.play import Play, trace_of
from rulewright.runtime.questions import Number, OneOf, Question, Several, Words
from rulewright.runtime.sizes import GREATEST, LEAST, bounded, few
from rulewright.runtime.trace import Entry
from rulewright.runtime.values import Item, Thing, sentence, set_column, show
