"""Warnings of dice that are written as for a chat roller, and mean something else here."""

import re
from collections.abc import Iterator

from rulewright.messages import Diagnostic, Place, say
from rulewright.model.book import Book
from rulewright.syntax.foreign_dice import POOL_COMPARED, sum_compared
from rulewright.syntax.spelling import STRINGS, plain

_SUSPECT = re.compile(
    "|".join((
        r'"(?:[^"\\\n]++|\\.)*+"', *STRINGS, r"#[^\n]*+",  # passed over
        rf"\b{POOL_COMPARED.replace(' ?', '')}(?!f)",
        r"\b(?P<times>\d+)#(?P<roll>\d*d\d+[^\s#]*)",
    )),
    re.IGNORECASE,
)  # fmt: skip
_HINT = re.compile(r"[<>#](?<=\d.)")  # which each has, and which is far quicker to seek


def check_spellings(book: Book) -> Iterator[Diagnostic]:
    own = (declared for declared in book.declarations if declared.book == book.id)
    for source in dict.fromkeys(declared.place.source for declared in own):
        text = plain(source.text) if source.path.suffix == ".rules" else ""
        for found in _SUSPECT.finditer(text) if _HINT.search(text) else ():
            place = Place(source, *found.span())
            if found["times"]:
                rolls = f"[{found['roll']} for n in 1~{found['times']}]"
                yield Diagnostic(say("dice-reading.comment", found=found[0], other=rolls), place)
            elif found["dice"] and (title := sum_compared(found)):
                yield Diagnostic(title, place, hints=(say("dice-reading.spaces"),))
