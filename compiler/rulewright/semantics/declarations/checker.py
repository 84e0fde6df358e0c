"""Checking every declaration, each after those whose types it needs."""

from dataclasses import replace
from typing import assert_never, cast

from rulewright.model import declarations as d
from rulewright.semantics.declarations import (
    fields,
    games,
    printables,
    references,
    steps,
    tables,
    values,
    watchers,
)
from rulewright.semantics.expressions import texts
from rulewright.semantics.expressions.checker import ExpressionChecker
from rulewright.semantics.frame import Frame
from rulewright.semantics.history import History
from rulewright.semantics.names.headers import Origin
from rulewright.semantics.names.scope import Entry, Scope
from rulewright.syntax import tree


class Declarations:
    def __init__(self, scope: Scope, history: History | None) -> None:
        self.scope, self._history = scope, history
        self.kept = history.unchanged(scope) if history else {}
        self.frames: dict[str, Frame] = {}
        """By address, each after all that it needed."""
        self.nodes: dict[str, d.Declared] = {}
        """Faulty ones too. Lists and kinds are still without their members."""
        self.sound: dict[str, d.Declared | None] = {}
        for address in filter(scope.addresses.__contains__, self.kept):
            self.frames[address], self.sound[address], self.nodes[address] = self.kept[address]
        # Setups come last, to know every menu that they may answer.
        for entry in sorted(scope.addresses.values(), key=lambda entry: entry.sort == "setup"):
            self._settle(entry)
        order = filter(self.frames.__contains__, history.order if history else ())
        self.frames = {address: self.frames[address] for address in order} | self.frames
        for address, node in self.nodes.items():
            if address not in self.kept:
                frame, entry = self.frames[address], scope.addresses[address]
                self.nodes[address] = _described(frame, entry, node)

    def frame(self, owner: str, origin: Origin) -> Frame:
        frame = ExpressionChecker(self.scope, self.sound, owner, origin)
        if self._history:
            self._history.watch(frame)
        return frame

    def _settle(self, first: Entry) -> None:
        """Try it, and if it needs what is not yet checked, check all of that and try again.

        This takes no recursion however long a chain is. What is waiting counts as faulty, which
        ends a circle; `recursion` reports it.
        """
        waiting = [first]
        while waiting:
            entry = waiting[-1]
            address = entry.address
            if address in self.frames:
                waiting.pop()
                continue
            self.sound[address] = None
            frame = self.frame(address, entry.origin)
            node = _checked(frame, entry)
            if frame.missing:
                waiting += map(
                    self.scope.addresses.__getitem__, sorted(frame.missing, reverse=True)
                )
                continue
            self.frames[address], self.nodes[address] = frame, node
            self.sound[address] = None if frame.faulty else node


def _checked(frame: Frame, entry: Entry) -> d.Declared:
    node = cast(tree.Definition, entry.node)
    match node:
        case tree.Item():
            return values.item(frame, entry, node)
        case tree.Steps():
            return steps.steps(frame, entry, node)
        case tree.Const():
            return values.const(frame, entry, node)
        case tree.Rule():
            return values.rule(frame, entry, node)
        case tree.Table():
            return tables.table(frame, entry, node)
        case tree.List():
            return values.columns(frame, entry, node)
        case tree.Claim():
            return values.claim(frame, entry, node)
        case tree.Option():
            return values.option(frame, entry, node)
        case tree.Field():
            return fields.field(frame, entry, node)
        case tree.Kind():
            fields.enter_kind(frame, entry)
            parent = entry.parent.name if entry.parent else None
            return d.Kind(single=node.single, fields=(), parent=parent, **frame.heading(entry))
        case tree.Procedure():
            return games.procedure(frame, entry, node)
        case tree.Exception_():
            return watchers.exception(frame, entry, node)
        case tree.Modifier():
            return watchers.modifier(frame, entry, node)
        case tree.Trigger():
            return watchers.trigger(frame, entry, node)
        case tree.Ruling():
            return references.ruling(frame, entry, node)
        case tree.Cards():
            return printables.printable(frame, entry, node)
        case tree.Prose():
            return d.Prose(keyword=node.keyword, **frame.heading(entry))
        case tree.Period():
            return d.Period(**frame.heading(entry))
        case _:
            assert_never(node)


def _described(frame: Frame, entry: Entry, node: d.Declared) -> d.Declared:
    """Add the words, whose holes may speak of anything, the declaration itself included."""
    frame.running, frame.acts, frame.locals = None, False, dict(frame.parameters)
    written = entry.node
    if entry.label[0] or entry.paragraphs[0]:
        words, origin = entry.label
        label = texts.description(frame, words, f"{entry.address}.label", origin)
        paragraphs, origin = entry.paragraphs
        rules = [paragraph for paragraph in paragraphs if not paragraph.is_flavour]
        colour = [paragraph for paragraph in paragraphs if paragraph.is_flavour]
        text = texts.description(frame, rules, f"{entry.address}.text", origin)
        flavour = texts.description(frame, colour, f"{entry.address}.flavour", origin)
        node = replace(node, label=label, text=text, flavour=flavour)
    if isinstance(node, d.Table) and isinstance(written, tree.Table):
        return tables.described_rows(frame, node, written)
    if isinstance(node, d.Field) and isinstance(written, tree.Field) and written.unless:
        return fields.with_secrecy(frame, node, written.unless)
    return node
