"""YAML and JSON: types, places, and schemas."""

from pathlib import Path

import pytest

from rulewright.data.documents import document_of
from rulewright.data.yaml_nodes import parse_nodes
from rulewright.messages import Fault
from rulewright.syntax.sources import source_of


def read(text, schema=None, name="a.yaml"):
    return document_of(parse_nodes(source_of(Path(name), text)), schema)


@pytest.mark.parametrize("typed", ["no", "1-3", "007", "6,6", "2024-01-03", "1:30", "1.10", "true"])
def test_text_stays_as_typed(typed):
    assert read(f"- id: a\n  label: {typed}", "list-data").data == [{"id": "a", "label": typed}]


def test_without_a_schema_scalars_have_their_json_types():
    data = read("{1: 2, no: no, a: true, b: ~, c: 1.5, d: '3', e: 007, f: !!str 4}").data
    assert data == {
        "1": 2,
        "no": "no",
        "a": True,
        "b": None,
        "c": 1.5,
        "d": "3",
        "e": "007",
        "f": "4",
    }


def test_an_anchor_may_have_any_name():
    assert read("a: &i18n.名 x\nb: *i18n.名").data == {"a": "x", "b": "x"}


def test_aliases_and_merges():
    data = read("a: &a {x: 1, y: 2}\nb: {<<: *a, y: 3}\nc: *a").data
    assert (data["b"], data["c"]) == ({"x": 1, "y": 3}, {"x": 1, "y": 2})


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yaml", '😀: 中\n"k":\n  - 1\n  - "v"\n\n# end'),
        ("a.json", '{"😀":"中",\n\t"k": [1,\n\n"v"]}'),
    ],
)
def test_places(name, text):
    document = read(text, name=name)
    assert document.data == {"😀": "中", "k": [1, "v"]}
    assert (document.place("k", 1).text, document.place("k", 1).line) == ('"v"', 4)
    assert document.key_place("k").text == '"k"'
    assert document.place("k", 7, "x") == document.place("k")


def test_json_escapes():
    assert read(r'["\ud83d\ude00", "\ud83d", "a\/b", null]', name="a.json").data == [
        "😀",
        "\ufffd",
        "a/b",
        None,
    ]


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30))


@pytest.mark.parametrize(
    ("text", "schema", "where", "words"),
    [
        ("a: 1\nb: 2\na: 3", None, (3, 1), "`a` is given twice"),
        ("a: b: c", None, (1, 5), "put quotes round"),
        ("a: {cost} gold", None, (1, 11), "put quotes round"),
        ('a: "x\nb: 1', None, (1, 4), "never closed"),
        ("a:\n\tb: 1", None, (2, 1), "tabs"),
        ("a: 1\nb：2\nc: 3", None, (2, 1), "not `：`"),
        ("a: 中\x01", None, (1, 5), "U+0001"),
        ("a: &a [*a]", None, (1, 8), "refers to no"),
        ("a: 1\n---\nb: 2", None, (3, 1), "second document"),
        (BOMB, None, None, "aliases"),
        ("[" * 100_000, None, None, "40 levels"),
        ("- id: a\n  color: #8a1c2b", "list-data", (2, 10), "as a remark"),
        ("- id: a\n  label: Room #3", "list-data", (2, 15), "as a remark"),
        ("- id: a\n  label: {cost}", "list-data", (2, 10), "should be text"),
        ("- id: a\n- label: B", "list-data", (2, 3), "`id` is missing"),
        ("- roll: 1\n  txt: a", "table-data", (2, 3), "did you mean `text`?"),
        ("version: 2\nitems: []", "list-data", (1, 10), "later Rulewright"),
        ("", "list-data", (1, 1), "it is empty"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_yaml_mistake(text, schema, where, words):
    with pytest.raises(Fault) as raised:
        read(text, schema)
    (told,) = raised.value.diagnostics
    assert words in told.message()
    assert where in (None, (told.place.line, told.place.column))
    assert told.code == ("bad-data" if where else "too-large")


@pytest.mark.parametrize(
    ("text", "words"),
    [('{"a": 1\n"b": 2}', "2:1"), ('{"a": 1, "a": 2}', "twice"), ("[" * 100_000, "40 levels")],
    ids=["comma", "twice", "deep"],
)
def test_json_mistake(text, words):
    with pytest.raises(Fault, match=words):
        read(text, name="a.json")


@pytest.mark.parametrize(
    "text",
    [
        "a:\t&n.b x\nb: *n.b\nc: see &c. and *n.b",
        "a: &n.b\tx\t# note\nb:\t*n.b\nc: 'see &c. and *n.b'",
        "z: &n_b no\na: !!str &n.b x\nb: *n.b\t\nc: >-\n  see &c. and\n  *n.b",
    ],
)
def test_a_tab_beside_an_anchor_with_a_dot(text):
    data = read(text).data
    assert (data["a"], data["b"], data["c"]) == ("x", "x", "see &c. and *n.b")


def test_indenting_with_a_tab_is_still_named():
    with pytest.raises(Fault, match=r"3:1.*indented with tabs"):
        read("a: &n.b x\nb:\n\tc: 1")


@pytest.mark.parametrize(("space", "code"), [("\xa0", "00A0"), ("\u3000", "3000")])
def test_a_space_that_is_none_is_named(space, code):
    with pytest.raises(Fault, match=code):
        read(f"a:{space}1\nb: 2")
