"""One rulebook on its way through the phases. Each is worked out when it is first asked for."""

from __future__ import annotations

import sys
import textwrap
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from rulewright import wording
from rulewright.analysis.checks import claims, dead_rules
from rulewright.analysis.checks.claims import Verdict
from rulewright.analysis.checks.spellings import check_spellings
from rulewright.analysis.checks.suppressions import IN_PLAY, ONLY_IN_PLAY, silenced
from rulewright.analysis.checks.unused import check_unused
from rulewright.analysis.checks.values import check_values
from rulewright.analysis.memo import Memo
from rulewright.analysis.obligations import Tally
from rulewright.analysis.odds.context import AnalysisCache
from rulewright.cache import remembered
from rulewright.messages import Diagnostic, Fault, Place, Source, has_errors, in_order, say
from rulewright.model import declarations as d
from rulewright.model import statements as s
from rulewright.model.book import Book, Query
from rulewright.model.traversal import nodes_of
from rulewright.model.types import Type
from rulewright.pipeline.blame import blamed
from rulewright.pipeline.locating import Location, locate
from rulewright.pipeline.proofs import Proofs
from rulewright.pipeline.reading import read_layers
from rulewright.semantics import Analysis, Layer, analyse
from rulewright.semantics.history import History
from rulewright.syntax.sources import source_of
from rulewright.wording.approval.standing import Approvals
from rulewright.wording.approval.wordings import Wording, passages_in
from rulewright.wording.translation_file import file_of

if TYPE_CHECKING:
    from rulewright.codegen import Engine

# Phases recurse over trees, and rules call rules; `limits` keeps both well inside this.
_STACK = 20_000
_QUOTED = 400  # characters of generated text in a warning


class Compilation:
    """`overlays` holds text that stands in for files: what an editor has not saved yet.

    The compilations of one book as it is edited share a `history`.
    """

    def __init__(
        self,
        ref: str | Path | Location,
        overlays: Mapping[Path, str] | None = None,
        history: History | None = None,
    ) -> None:
        sys.setrecursionlimit(max(sys.getrecursionlimit(), _STACK))
        self._ref = ref
        self._overlays = overlays or {}
        self._history = history

    @staticmethod
    def blank() -> Compilation:
        """A book with nothing in it, for dice that need none."""
        path = Path("/dice/dice.rules")
        return Compilation(path, {path: "rulebook dice\n"})

    @staticmethod
    def recalled(ref: str) -> Compilation:
        """A checked book, from the cache if its files are unchanged. Raises `Fault`."""

        def checked() -> Compilation:
            _ = (compilation := Compilation(ref)).book
            return compilation

        return remembered(("book", ref, Path.cwd()), checked)

    def __reduce__(self) -> tuple[object, ...]:
        phases = {name: done for name, done in vars(self).items() if name != "_proofs"}
        return Compilation, (self._ref,), phases

    @cached_property
    def location(self) -> Location:
        if isinstance(self._ref, Location):
            return self._ref
        return Location(Path(self._ref)) if Path(self._ref) in self._overlays else locate(self._ref)

    @cached_property
    def _reading(self) -> tuple[list[Layer], list[Diagnostic]]:
        try:
            return read_layers(self.location, self._overlays)
        except Fault as error:
            return [], list(error.diagnostics)

    @property
    def layers(self) -> list[Layer]:
        """The trees of each book in the chain of `extends`, from its root."""
        return self._reading[0]

    @cached_property
    def analysis(self) -> Analysis | None:
        """As much of the model as is sound. None if the files cannot even be read."""
        return analyse(self.layers, self._history) if self.layers else None

    @property
    def quick_diagnostics(self) -> list[Diagnostic]:
        """Those of syntax, names and types, which need no evaluation."""
        return [*self._reading[1], *(self.analysis.diagnostics if self.analysis else ())]

    @cached_property
    def _rule_diagnostics(self) -> list[Diagnostic]:
        found = self._reading[1]
        if self.analysis:
            values = check_values(self.analysis.book, self._proofs.cache)
            self._proofs.cache.memo.store()
            faults = [*self.analysis.diagnostics, *values]
            found = [*found, *blamed(faults, self.analysis, self.layers)]
        return found

    @cached_property
    def diagnostics(self) -> list[Diagnostic]:
        """All that `check` reports, in order of place."""
        return [found for found in self.checked() if found.code != "may-fail"]

    def checked(self, steps: int | None = None) -> list[Diagnostic]:
        """The same with the unknown obligations. With `steps`, play is searched as by `--prove`."""
        found, own = self._rule_diagnostics, self._own_sources()
        if self.errors or not self.analysis:
            return in_order(silenced(found, own, unchecked=None))
        outcome = self._proofs.outcome(steps)
        known = {(fault.code, fault.place) for fault in found}
        played = (fault for fault in outcome.faults if (fault.code, fault.place) not in known)
        dead = self._proofs.warnings(lambda: analyse(self.layers[:-1]).book)
        self._proofs.cache.memo.store()
        unused = check_unused(self.analysis)
        places = {warning.place for warning in unused}  # that a field is unused says it all
        found = [
            *found,
            *played,
            *unused,
            *check_spellings(self.analysis.book),
            *(warning for warning in dead or () if warning.place not in places),
            *wording.check_numbers(self.book),
            *wording.check_translations(self.book),
            *self.stale_words(),
            *self._unprintable(),
        ]
        unchecked = [*dead_rules.CODES] if dead is None else []
        # A longer search may yet find what such a silence is for.
        unchecked += IN_PLAY if outcome.tally.unknown else ONLY_IN_PLAY
        return in_order(silenced(found, own, None if has_errors(found) else unchecked))

    def _unprintable(self) -> list[Diagnostic]:
        from rulewright.publish import preflight

        found = preflight.bad_settings(self.book)
        inherited = (file.source for layer in self.layers[:-1] for file in layer.files)
        if preflight.may_lack_glyphs(file.text for file in (*inherited, *self._own_sources())):
            for language in wording.languages(self.book):
                with suppress(Fault):  # reported with the translations
                    found += preflight.missing_glyphs(self.worded(language))
        return list(dict.fromkeys(found))

    def _own_sources(self) -> Iterator[Source]:
        """The files of this book that can hold a comment."""
        if not self.analysis:
            return
        book = self.analysis.book
        yield from (file.source for file in self.layers[-1].files)
        listed = (item for declared in book.every(d.List) for item in declared.items)
        items = (item for item in listed if item.book == book.id)
        rows = (row for table in book.every(d.Table) if table.book == book.id for row in table.rows)
        yield from {entry.place.source: None for entry in (*items, *rows)}
        with suppress(Fault):  # reported with the translations
            files = (file_of(book.header, language) for language in wording.languages(book))
            yield from (file.source for file in files if file)

    @cached_property
    def _proofs(self) -> Proofs:
        assert self.analysis
        memo = Memo().load(self.location.path, self.analysis)
        return Proofs(AnalysisCache(self.analysis.book, self.analysis.effects, memo))

    def verdicts(self, steps: int | None = None) -> list[Verdict]:
        """One for each claim; in a book with errors, for each sound one that reads no state.

        With `steps`, a claim about state that reasoning leaves open is searched by playing.
        """
        if not self.errors:
            return self._proofs.verdicts(steps)
        return claims.verdicts(self._proofs.cache) if self.analysis else []

    def tally(self, steps: int | None = None) -> Tally:
        """Of its obligations. A book with errors has none."""
        return Tally() if self.errors else self._proofs.outcome(steps).tally

    @cached_property
    def errors(self) -> list[Diagnostic]:
        """Those of its rules, which leave it without a model."""
        return in_order(found for found in self._rule_diagnostics if found.severity == "error")

    @cached_property
    def book(self) -> Book:
        """The model. Raises `Fault` unless its rules are free of errors."""
        if self.errors or not self.analysis:
            raise Fault(*self.errors)
        return self.analysis.book

    @cached_property
    def approvals(self) -> Approvals:
        return Approvals(self.book)

    def worded(
        self, language: str | None = None, skin: Path | None = None, shows_stale: bool = False
    ) -> Book:
        """The model as print reads it, in one language: by default, the book's own."""
        return wording.for_print(self.approvals, language or self.book.language, skin, shows_stale)

    def stale_words(self, skin: Path | None = None) -> list[Diagnostic]:
        """A warning for each approval that has lapsed: of the book's words, or else the skin's."""
        try:
            approvals = Approvals(self.book, skin) if skin else self.approvals
        except Fault as error:
            return list(error.diagnostics)
        found = []
        for standing in approvals.standings if approvals else ():
            if standing.state == "stale" and standing.is_skins == bool(skin):
                warning = approvals.warning(standing)
                text = textwrap.shorten(self.generated(standing.wording), _QUOTED, placeholder="…")
                now = say("stale-description.now", text=text)
                found.append(replace(warning, hints=(now, *warning.hints)))
        return found

    def generated(self, words: Wording) -> str:
        """What would be printed if these words were not."""
        from rulewright.publish.document.plain_text import generated_text

        return generated_text(self._in_own_language, words.address, self.in_own_words(words).nodes)

    def in_own_words(self, words: Wording) -> Wording:
        """In the book's own language, which inherited words may not be written in."""
        declared = self._in_own_language.addresses[words.address]
        if not words.nodes:
            return replace(words, text=declared.text)
        return next((own for own in passages_in(declared) if own.key == words.key), words)

    @cached_property
    def _in_own_language(self) -> Book:
        return wording.translated(self.book, self.book.language)

    def engine(
        self,
        language: str | None = None,
        skin: Path | None = None,
        probed: bool = False,
        explained: bool = False,
    ) -> Engine:
        from rulewright.codegen import Engine

        book = wording.skinned(wording.translated(self.book, language or self.book.language), skin)
        if not all(step.reason for step in nodes_of(s.Require, *book.declarations)):
            from rulewright.publish.document.plain_text import with_reasons

            book = with_reasons(book)
        return Engine(book, probed, explained)

    def query(self, text: str, parameters: Mapping[str, Type] | None = None) -> Query:
        """Check an expression against the book."""
        source = source_of(Path("expression"), text)
        assert self.book and self.analysis
        return self.analysis.query(Place(source, 0, len(source.text)), parameters)
