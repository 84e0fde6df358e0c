"""Reviewing a change to a book: in the book itself, in those that extend it, and in print."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path

from rulewright import wording
from rulewright.messages import Diagnostic, Fault, say
from rulewright.model.book import Book
from rulewright.pipeline import Compilation
from rulewright.pipeline.locating import locate
from rulewright.publish.blocks import plain
from rulewright.publish.cards import card_contents
from rulewright.review.changes import Comparison
from rulewright.review.editions import Edition, edition_of, extenders, on_top_of
from rulewright.review.findings import Break, Change, Reprint, Reread, Review, Stale
from rulewright.review.history import at_ref
from rulewright.semantics import Layer
from rulewright.wording.approval.standing import Approvals

_ERRORS_SHOWN = 5


def review_of(old: str | Path, new: str | Path, accepted: Collection[str] = ()) -> Review:
    before, after = Compilation(locate(old)), Compilation(new)
    editions = _old_edition(before, str(old)), edition_of(after)
    # Often only one of two folders has the other books beside it.
    earlier = extenders(before)
    return _reviewed(*editions, earlier, earlier | extenders(after), accepted)


def review_against(book: str | Path, ref: str, accepted: Collection[str] = ()) -> Review:
    after = Compilation(book)
    new = edition_of(after)
    with at_ref(after.location.path, ref, {layer.folder for layer in new.layers[:-1]}) as past:
        if past is None:
            return _all_new(new.book)
        old = _old_edition(before := Compilation(past), ref)
        return _reviewed(old, new, extenders(before), extenders(after), accepted)


def _all_new(book: Book) -> Review:
    names = [book.id, *(name for name, declared in book.names.items() if declared.book == book.id)]
    details = (say("review.new-book"),)
    return Review(book.id, tuple(Change(book.id, name, "added", details) for name in names))


def _old_edition(old: Compilation, name: str) -> Edition:
    try:
        return edition_of(old)
    except Fault as error:
        title, hint = say("old-version.faulty", old=name), say("old-version.choose")
        errors = error.diagnostics[:_ERRORS_SHOWN]
        raise Fault(*errors, Diagnostic(title, None, hints=(hint,))) from None


def _reviewed(
    old: Edition,
    new: Edition,
    old_extenders: dict[str, list[Layer]],
    new_extenders: dict[str, list[Layer]],
    accepted: Collection[str],
) -> Review:
    changes = _changes(old, new, inherited=False)
    pairs = [(old.book, new.book)]
    told = {change.address: change.odds for change in changes}
    for id, layers in new_extenders.items() if changes else ():
        try:
            before = on_top_of(old, old_extenders.get(id, layers))
        except Fault:
            continue  # it is new, or this change is not what broke it
        try:
            after = on_top_of(new, layers)
        except Fault as error:
            changes.append(_broken(id, error))
            continue
        # What is the same there as in the base is not told again.
        for change in _changes(before, after, inherited=True):
            if change.address not in told or change.odds not in ((), told[change.address]):
                changes.append(change)
        pairs.append((before.book, after.book))

    known = {name for change in changes for found in change.breaks for name in found.names}
    needless = (say("needless-accept.name", name=name) for name in accepted if name not in known)
    warnings = [Diagnostic(title, None) for title in needless]
    reprints: list[Reprint] = []
    stale: list[Stale] = []
    rereads: list[Reread] = []
    for pair in pairs:
        try:
            stale += _stale(*pair)
            approvals = [Approvals(book) for book in pair]
            rereads += _rereads(*approvals)
            reprints += _reprints(*approvals)
        except Fault as error:  # a missing picture is no reason to hide a break
            title = say("not-compared.print", book=pair[1].id, reason=error.diagnostics[0].title)
            warnings.append(Diagnostic(title, None))
    reviewed = tuple(change.accepting(accepted) for change in changes)
    chores = tuple(reprints), tuple(stale), tuple(warnings), tuple(rereads)
    return Review(new.book.id, reviewed, *chores, tuple(pairs))


def _broken(id: str, error: Fault) -> Change:
    reasons = (
        say("review.extender-fails", place=found.place or id, problem=found.title)
        for found in error.diagnostics[:_ERRORS_SHOWN]
    )
    return Change(id, id, "changed", breaks=tuple(Break(why, frozenset({id})) for why in reasons))


def _changes(old: Edition, new: Edition, inherited: bool) -> list[Change]:
    changes = Comparison(old.book, new.book, inherited).changes()
    for index, change in enumerate(changes):
        if error := new.false_claims.get(change.address):
            said = (*change.details, say("review.claim-false", reason=error.title))
            changes[index] = replace(change, details=said)
    return changes


def _reprints(old: Approvals, new: Approvals) -> Iterator[Reprint]:
    """New cards count, and so does every card whose numbers, words or copies differ."""
    earlier = wording.languages(old.book)
    for language in (tag for tag in wording.languages(new.book) if tag in earlier):
        before, after = (card_contents(wording.for_print(side, language)) for side in (old, new))
        fresh = {card.address: card for key, card in after.items() if before.get(key) != card}
        for address, card in fresh.items():
            yield Reprint(new.book.id, language, address, plain(card.face.titles[0]))


def _stale(old: Book, new: Book) -> Iterator[Stale]:
    before = wording.stale_keys(old)
    for language, keys in wording.stale_keys(new).items():
        fresh = (key for key in keys if key not in before.get(language, ()))
        yield from (Stale(new.id, language, key) for key in fresh)


def _rereads(old: Approvals, new: Approvals) -> Iterator[Reread]:
    """Those that are stale now, and those that were approved again over other logic."""
    before = {standing.key: standing for standing in old.standings}
    for standing in new.standings:
        was = before.get(standing.key)
        logics = {one.entry.fingerprint.logic for one in (was, standing) if one and one.entry}
        if standing.state == "stale" or len(logics) > 1:
            yield Reread(new.book.id, standing.key)
