"""Test results as JUnit XML."""

from collections.abc import Mapping, Sequence
from xml.etree import ElementTree as xml

from rulewright.messages import Diagnostic
from rulewright.messages.terminal import harmless, render
from rulewright.play.testing.runner import Verdict


def as_junit(
    verdicts: Mapping[str, Sequence[Verdict]],
    broken: Mapping[str, Sequence[Diagnostic]],
    language: str,
) -> bytes:
    """A suite for each book. One that does not compile has a single case, in error."""
    root = xml.Element("testsuites")
    for book, results in verdicts.items():
        failures = sum(1 for verdict in results if verdict.failure)
        suite = _add(root, "testsuite", name=book, tests=len(results), failures=failures, errors=0)
        for verdict in results:
            place, seconds = verdict.test.place, f"{verdict.seconds:.3f}"
            facts = {"file": place.source.name, "line": place.line, "time": seconds}
            case = _add(suite, "testcase", classname=book, name=verdict.test.title, **facts)
            if verdict.failure:
                _problem(case, "failure", [verdict.failure], language)
    for book, diagnostics in broken.items():
        suite = _add(root, "testsuite", name=book, tests=1, failures=0, errors=1)
        case = _add(suite, "testcase", classname=book, name="check")
        _problem(case, "error", diagnostics, language)
    for total in ("tests", "failures", "errors"):
        root.set(total, str(sum(int(suite.attrib[total]) for suite in root)))
    xml.indent(root)
    document: bytes = xml.tostring(root, encoding="utf-8", xml_declaration=True)
    return document + b"\n"


def _add(parent: xml.Element, tag: str, **attributes: object) -> xml.Element:
    return xml.SubElement(parent, tag, {key: _legal(str(attributes[key])) for key in attributes})


def _problem(case: xml.Element, tag: str, found: Sequence[Diagnostic], language: str) -> None:
    element = _add(case, tag, message=found[0].message(language), type=found[0].code)
    lines = "\n\n".join(render(problem, language) for problem in found).split("\n")
    element.text = "\n".join(map(_legal, lines))


def _legal(text: str) -> str:
    """XML 1.0 has no way to write most control characters, nor these two."""
    return harmless(text).replace("\ufffe", "\ufffd").replace("\uffff", "\ufffd")
