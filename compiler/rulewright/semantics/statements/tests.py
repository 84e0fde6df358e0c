"""The statements that only tests have."""

from typing import assert_never

from rulewright.messages import say
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.semantics.conversions import rounded
from rulewright.semantics.expressions import lookup
from rulewright.semantics.frame import Frame
from rulewright.semantics.statements import mutations
from rulewright.syntax import tree

_REFUSERS = ("action", "procedure", "exception", "trigger", "rule", "table")


def test_step(frame: Frame, written: tree.TestStep) -> s.Statement | None:
    place = written.place
    if not frame.testing:
        word = {tree.Dice: "dice", tree.Answer: "answer"}.get(type(written), "expect")
        frame.report(say("misplaced.only-tests", word=word), place)
        return None
    match written:
        case tree.Dice():
            return s.Dice(tuple(frame.fit(face, t.WHOLE) for face in written.faces), place=place)
        case tree.Answer():
            return s.Answer(tuple(_answer(frame, word) for word in written.answers), place=place)
        case tree.Expect():
            return s.Expect(frame.fit(written.test, t.TRUTH), place=place)
        case tree.ExpectRefusal(by=by):
            call = mutations.step(frame, written.call)
            refuser = by.id if by and frame.find(by, *_REFUSERS) else None
            return s.ExpectRefusal(call, refuser, place=place) if call else None
        case tree.ExpectQuestion():
            call, who = mutations.step(frame, written.call), lookup.who(frame, written.who)
            return s.ExpectQuestion(call, who, place=place) if call else None
        case _:
            assert_never(written)


def _answer(frame: Frame, written: tree.Expression) -> e.Expression:
    """Checks an answer. A bare word stays an id, as only the running test knows the question."""
    place = written.place
    if isinstance(written, tree.Collection):
        answers = tuple(_answer(frame, element) for element in written.elements)
        type = t.ManyType(answers[0].type if answers else t.NOTHING)
        return e.Collection(answers, type=type, place=place)
    if isinstance(written, tree.Roll) and frame.items(space := place.text.lower()):
        written = tree.Name(place, space)  # `d4` of a board
    if isinstance(written, tree.Name) and written.id not in frame.locals:
        word = written.id
        items = frame.items(word)
        sorts = ("const", "option", "the")
        valued = any(entry.sort in sorts for entry in lookup.declared(frame, word))
        if word not in lookup.BUILT_IN and (word in frame.scope.choices or items or not valued):
            if len(items) == 1:
                frame.mention(written, items[0])
            return e.Constant(word, type=t.TEXT, place=place)
        if word in lookup.BUILT_IN and not valued:
            return lookup.built_in(frame, written, None)
    return rounded(frame.value(written))
