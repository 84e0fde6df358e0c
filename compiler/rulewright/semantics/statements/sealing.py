"""`for … at once`: which of a loop's steps everyone takes before anything is revealed."""

from collections.abc import Iterator
from dataclasses import replace

from rulewright.messages import say
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model.traversal import children, contains, nodes_of, rewrite
from rulewright.semantics.frame import Frame


def at_once(frame: Frame, loop: s.For) -> s.For:
    """Seal the opening `let`s, and the questions of the statement that follows them."""
    opening = next((at for at, step in enumerate(loop.body) if not isinstance(step, s.Let)), None)
    sealed, rest = [*loop.body[:opening]], [*loop.body[opening:]] if opening is not None else []
    if rest and isinstance(rest[0], s.Menu):
        sealed.append(rest.pop(0))
    elif rest:
        taken = {binder.name for binder in nodes_of(e.Binder, loop)}
        answers: dict[int, e.Local] = {}
        for ask in _certain_questions(rest[0]):
            taken.add(name := frame.fresh("answer", taken))
            sealed.append(s.Let(name, ask, place=ask.place))
            answers[id(ask)] = e.Local(name, type=ask.type, place=ask.place)
        rest[0] = rewrite(rest[0], lambda node: answers.get(id(node), node))
    late = [question for step in rest for question in _certain_questions(step)]
    chooses = contains(e.Ask | s.Menu | e.Call | e.Roll, *sealed)
    if late or (menus := [step for step in rest if isinstance(step, s.Menu)]):
        place = (late[0] if late else menus[0].prompt).place
        frame.report(say("misplaced.late-question"), place, say("misplaced.ask-first"))
    elif not (chooses or loop.guard or frame.faulty):
        frame.report(say("misplaced.nothing-sealed"), loop.source.place, say("misplaced.ask-first"))
    if not sealed:  # only the `if` is, and a loop with nothing sealed would be a plain one
        sealed.append(s.Let("sealed 1", e.truth(True, loop.place), place=loop.place))
    return replace(loop, body=(*sealed, *rest), sealed=len(sealed))


def _certain_questions(node: e.Node) -> Iterator[e.Ask]:
    """Those that are put exactly once, whatever the answers are."""
    match node:
        case e.Ask():
            yield node
        case e.Conditional(first) | e.Apply(e.Op.AND | e.Op.OR, (first, _)) | e.Each(source=first):
            yield from _certain_questions(first)
        case (
            s.If(first)
            | s.Match(first)
            | s.Repeat(first)
            | s.For(source=first)
            | s.Rebind(_, first)
        ):
            yield from _certain_questions(first)
        case s.Let() | s.Assign() | s.Change() | s.Move() | s.Perform() | e.Typed() | e.Binding():
            for child in children(node):
                yield from _certain_questions(child)
