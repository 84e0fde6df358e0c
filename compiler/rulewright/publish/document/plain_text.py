"""The generated text of a rule, or of a part of one, as plain words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.book import Book
from rulewright.model.traversal import rewrite
from rulewright.publish.blocks import Aside, Block, Facts, Grid, Step, Steps, plain
from rulewright.publish.document.entries import Entries
from rulewright.publish.prose.draft import Draft
from rulewright.publish.prose.folding import Folding
from rulewright.publish.prose.plan import Clause, phrase
from rulewright.publish.prose.text_renderer import TextRenderer


def generated_text(book: Book, address: str, nodes: Sequence[e.Node] = ()) -> str:
    """All of a declaration, or these statements or this one expression of it.

    No author's words stand in for any of it, approved or not.
    """
    entries, declared = Entries(book), book.addresses[address]
    draft = Draft(entries.voice, declared, Folding(entries.voice, obeys_passages=False))
    grids: tuple[Block, ...] = ()
    if not nodes:
        grids = entries.mechanics(declared, draft)
    elif isinstance(nodes[0], e.Expression):
        value = draft.folded(nodes[0])
        is_test = value.type == t.TRUTH
        return plain(draft.line(phrase("fact.holds", test=Clause(value)) if is_test else value))
    else:
        draft.follow(draft.folded(tuple(nodes)))  # type: ignore[arg-type]
    return "\n".join(line for block in (*draft.blocks(), *grids) for line in _lines(block))


def with_reasons(book: Book) -> Book:
    """Each `require` that gives no reason is given its own condition, in the sheet's words."""
    voice = TextRenderer(book)

    def explained(declared: d.Declaration) -> d.Declaration:
        def change(node: e.Node) -> e.Node:
            if not isinstance(node, s.Require) or node.reason or isinstance(node.test, e.Constant):
                return node
            draft = Draft(voice, declared)
            words = plain(draft.line(phrase("fact.refusal", test=Clause(draft.folded(node.test)))))
            reason = e.Text("", (words,), book.language, declared.book, place=node.place)
            return replace(node, reason=reason)

        return rewrite(declared, change) if isinstance(declared, d.Mechanic) else declared

    return replace(book, declarations=tuple(map(explained, book.declarations)))


def _lines(block: Block | Step, indent: str = "") -> Iterator[str]:
    match block:
        case Facts(facts):
            yield from (f"{plain(fact.caption)}: {plain(fact.line)}" for fact in facts)
        case Grid(rows=rows):
            yield from (" | ".join(filter(None, map(plain, row))) for row in rows)
        case Aside(title, blocks):
            yield plain(title)
            yield from (f"  {line}" for inner in blocks for line in _lines(inner))
        case Steps(steps):
            yield from (line for step in steps for line in _lines(step))
        case Step(line, steps):
            yield indent + plain(line)
            yield from (line for step in steps for line in _lines(step, indent + "  "))
