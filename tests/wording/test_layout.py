"""The quick reading of a translation file agrees with a YAML parser, or leaves the file to one."""

import random

from ruamel.yaml import YAML

from rulewright.wording.layout import OPENING, field_lines, quick_reading, spelled_key

PIECES = [
    "a",
    "门",
    " ",
    "      ",
    "\n",
    "\n\n",
    '"',
    "\\",
    "#",
    ": ",
    "{x}",
    "|-",
    "\t",
    "\x85",
    "'",
]


def test_what_is_written_reads_back_and_a_slip_is_never_misread():
    rng, quick = random.Random(1), 0
    for _ in range(400):
        keys = rng.sample(["a.label", "(book).text", "t.rows.6,6", "7", "a: b", "no"], 2)
        words = ["".join(rng.choices(PIECES, k=4)).strip() for _ in range(4)]
        rows = list(zip(keys, words[:2], words[2:], strict=True))
        text = OPENING.format(book="b") + "".join(
            f"  {spelled_key(key)}:\n{field_lines('source', old, '    ')}"
            + field_lines("text", new, "    ")
            for key, old, new in rows
        )
        assert parsed(text) == rows
        at = rng.randrange(text.index("texts:"), len(text))
        for typed in text, text[:at] + rng.choice(PIECES) + text[at + rng.randrange(2) :]:
            if found := quick_reading(typed):
                quick += 1
                assert [(k, a.strip(), b.strip()) for k, a, b, _ in found[1]] == parsed(typed)
    assert quick > 200


def parsed(text):
    entries = YAML(typ="base").load(text)["texts"]
    return [(key, each["source"].strip(), each["text"].strip()) for key, each in entries.items()]
