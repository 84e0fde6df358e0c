"""YAML or JSON as a tree of placed nodes, before any scalar is given a type."""

import json
import re
from collections.abc import Container, Iterator
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from rulewright import limits
from rulewright.messages import Diagnostic, Fault, Label, Phrase, Place, Source, fault, say


@dataclass(slots=True, eq=False)
class Node:
    value: "str | list[Node] | dict[str, Node]"
    place: Place
    bare: bool = False
    """A scalar without quotes, which may be a number, a truth value or nothing."""
    key_places: dict[str, Place] | None = None
    weight: int = 1
    """How much there is of it with every alias filled in."""
    height: int = 0


class _Event(NamedTuple):
    kind: Literal["scalar", "bare", "[", "{", "end", "alias"]
    start: int
    end: int
    text: str = ""
    anchor: str | None = None


_CHARACTERS_A_VALUE = 20  # so that a long text, aliased often, counts as the large thing it is
_JSON_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"|[\[\]{}]|[^\s,:\[\]{}]+')
_ANCHOR_OR_ALIAS = re.compile(r"""(?<![^\s\[{,])[&*]((?:[^\s,\[\]{}"'\\:]|:(?=\w))+)""")
_PLAIN_NAME = re.compile(r"[\w-]+", re.ASCII)
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")


def parse_nodes(source: Source) -> Node:
    events = _json(source) if source.path.suffix.lower() == ".json" else _yaml(source)
    anchors: dict[str, Node] = {}
    unfinished: list[tuple[_Event, list[Node]]] = []
    top: list[Node] = []
    weight = aliased = 0
    for event in events:
        place = Place(source, event.start, event.end)
        if event.kind in ("[", "{"):
            unfinished.append((event, []))
            _check_height(len(unfinished), place)
            continue
        if event.kind == "end":
            event, members = unfinished.pop()
            node = _collection(event, members, place)
        elif event.kind != "alias":
            node = Node(event.text, place, event.kind == "bare")
            node.weight += len(event.text) // _CHARACTERS_A_VALUE
        elif event.anchor in anchors:
            node = anchors[event.anchor]
            if (aliased := aliased + node.weight) > limits.YAML_ALIASED:
                raise fault(say("too-large.aliases", most=f"{limits.YAML_ALIASED:,}"), place)
        else:
            title = say("bad-data.yaml-alias", name=event.anchor)
            raise fault(title, place, say("bad-data.yaml-quote"))
        weight += 1 if event.kind in ("[", "{") else node.weight
        if weight > limits.YAML_NODES:
            raise fault(say("too-large.document-values", most=limits.YAML_NODES), place)
        if event.anchor:
            anchors[event.anchor] = node
        (unfinished[-1][1] if unfinished else top).append(node)
        if len(top) > 1 and (top[1].value or not top[1].bare):
            raise fault(say("bad-data.yaml-second"), top[1].place)
    return top[0] if top else Node("", Place(source, 0, 0), bare=True)


def _check_height(height: int, place: Place) -> None:
    if height > limits.NESTING:
        raise fault(say("too-large.document-depth", most=limits.NESTING), place)


def _collection(opening: _Event, members: list[Node], closing: Place) -> Node:
    # A block ends where the next thing starts, which may be many comments later.
    end = closing.end if closing.end > closing.start else max(m.place.end for m in members)
    place = Place(closing.source, opening.start, max(end, opening.start))
    if opening.kind == "[":
        node = Node(members, place)
    else:
        node = mapping(list(zip(members[::2], members[1::2], strict=True)), place)
    node.weight += sum([member.weight for member in members])
    node.height = 1 + max([member.height for member in members], default=0)
    _check_height(node.height, place)
    return node


def mapping(pairs: list[tuple[Node, Node]], place: Place) -> Node:
    """Keys stay as typed, so `1` and `no` are words. What `<<` brings in gives way to the rest."""
    values: dict[str, Node] = {}
    places: dict[str, Place] = {}
    merged: list[Node] = []
    for key, value in pairs:
        if not isinstance(key.value, str):
            raise fault(say("bad-data.key-kind"), key.place, say("bad-data.yaml-quote"))
        if key.value == "<<" and key.bare and not isinstance(value.value, str):
            merged += value.value if isinstance(value.value, list) else [value]
        elif key.value in values:
            first = Label(places[key.value], say("bad-data.first-here"))
            raise Fault(Diagnostic(say("bad-data.twice", key=key.value), key.place, (first,)))
        else:
            values[key.value], places[key.value] = value, key.place
    for other in merged:
        if isinstance(other.value, dict) and other.key_places:
            for name, value in other.value.items():
                values.setdefault(name, value)
                places.setdefault(name, other.key_places[name])
    return Node(values, place, key_places=places)


def _json(source: Source) -> Iterator[_Event]:
    try:
        json.loads(source.text, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        title = say("bad-data.json", problem=error.msg.removesuffix(" at").lower())
        place = Place(source, error.pos, error.pos)
        if "control" in error.msg:
            raise fault(title, place, say("bad-data.json-control")) from None
        raise fault(title, place, say("bad-data.json-way-out")) from None
    except RecursionError:
        _check_height(limits.NESTING + 1, Place(source, 0, 1))
    for token in _JSON_TOKEN.finditer(source.text):
        text, (start, end) = token[0], token.span()
        if text[0] == '"':
            yield _Event("scalar", start, end, _whole(json.loads(text)))
        elif text in "]}":
            yield _Event("end", start, end)
        elif text in "[{":
            yield _Event("[" if text == "[" else "{", start, end)
        else:
            yield _Event("bare", start, end, "" if text == "null" else text)


def _whole(text: str) -> str:
    """The text with lone surrogates replaced. An escape can make one, and UTF-8 cannot hold it."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _yaml(source: Source) -> Iterator[_Event]:
    """YAML allows an anchor such as `&i18n.noun`, and libyaml does not.

    So it reads a text in which such names are masked, letter for letter. Only a first reading,
    with all masked that looks like one, can tell a name from the same words in a text.
    """
    found = _ANCHOR_OR_ALIAS.finditer(source.text)
    odd = {name.start(): name for name in found if not _PLAIN_NAME.fullmatch(name[1])}
    if not any(name[0][0] == "&" for name in odd.values()):
        return _events(source, source.text)

    def name_of(event: _Event) -> re.Match[str] | None:
        return _ANCHOR_OR_ALIAS.search(source.text, event.start) if event.anchor else None

    def masked(starts: Container[int]) -> str:
        return _ANCHOR_OR_ALIAS.sub(
            lambda name: name[0][0] + "_" * len(name[1]) if name.start() in starts else name[0],
            source.text,
        )

    names = filter(None, map(name_of, _events(source, masked(odd))))
    events = _events(source, masked({name.start() for name in names} & odd.keys()))
    return (
        event._replace(anchor=name[1]) if (name := name_of(event)) else event for event in events
    )


def _events(source: Source, yaml: str) -> Iterator[_Event]:
    """Events and not nodes: libyaml's composer recurses in C, and deep input would crash it."""
    from ruamel.yaml import YAML, events
    from ruamel.yaml.error import MarkedYAMLError

    if control := _CONTROL.search(source.text):
        code = f"U+{ord(control[0]):04X}"
        raise fault(say("bad-data.control", code=code), Place(source, *control.span()))
    depth = 0  # libyaml's time grows with the square of it
    try:
        for event in YAML(typ="safe").parse(yaml):
            start, end = event.start_mark.index, event.end_mark.index
            if isinstance(event, events.CollectionStartEvent | events.CollectionEndEvent):
                depth += 1 if isinstance(event, events.CollectionStartEvent) else -1
                _check_height(depth, Place(source, start, end))
            if isinstance(event, events.ScalarEvent):
                bare = not event.style and not str(event.tag).endswith(":str")
                text = _whole(event.value) if event.style == '"' else event.value
                yield _Event("bare" if bare else "scalar", start, end, text, event.anchor)
            elif isinstance(event, events.CollectionStartEvent):
                listed = isinstance(event, events.SequenceStartEvent)
                yield _Event("[" if listed else "{", start, end, "", event.anchor)
            elif isinstance(event, events.CollectionEndEvent):
                yield _Event("end", start, end)
            elif isinstance(event, events.AliasEvent):
                yield _Event("alias", start, end, "", event.anchor)
    except MarkedYAMLError as error:
        raise _yaml_mistake(error, source) from None
    except (AssertionError, OverflowError, ValueError) as error:  # a wild version or escape
        raise fault(say("bad-data.yaml", problem=error), Place(source, 0, 0)) from None


def _yaml_mistake(error: Any, source: Source) -> Fault:
    problem, mark = str(error.problem), error.problem_mark
    quote, line_up = say("bad-data.yaml-quote"), say("bad-data.yaml-line-up")
    hints: tuple[Phrase, ...] = (line_up, quote)
    if "tab" in problem or source.text[mark.index : mark.index + 1] == "\t":
        title, hints = say("bad-data.yaml-tab"), ()
    elif "end of stream" in problem or "expected ',' or" in problem:
        title, hints, mark = say("bad-data.yaml-unclosed"), (quote,), error.context_mark or mark
    elif "mapping values" in problem:
        title, hints = say("bad-data.yaml-colon"), (quote, line_up)
    elif "expected" in problem or "not allowed" in problem or "any token" in problem:
        title = say("bad-data.yaml-out-of-place")
        mark = error.context_mark if "expected ':'" in problem else mark
    else:
        title, hints = say("bad-data.yaml", problem=problem), ()
    start = min(mark.index, len(source.text))
    place = Place(source, start, min(start + 1, len(source.text)))
    if re.match(r"[\s-]*\w+：", source.line(place.line)):
        hints = (say("bad-data.yaml-wide-colon"),)
    nearby = source.text[source.offset(max(place.line - 1, 1)) : start] + source.line(place.line)
    if space := re.search(r"(?m)(?:^[ -]*|:)([\xa0\u2002-\u200a\u202f\u3000])", nearby):
        hints = (say("bad-data.yaml-odd-space", code=f"U+{ord(space[1]):04X}"),)
    return fault(title, place, *hints)
