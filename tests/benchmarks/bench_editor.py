"""From an edit to sin_and_favor to the editor's diagnostics, and to the preview's new page."""

import os
import shutil
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from books import ROOT
from browsers import chromium
from editors import Editor, previewing
from harness import Result, cold_cache, duration, process

ROUNDS = 5
SHEET = "document.querySelector('iframe:not(.loading)')?.contentDocument.body.textContent"


def run():
    with TemporaryDirectory() as folder, cold_cache():
        book = Path(shutil.copytree(ROOT / "rulebooks/sin_and_favor", Path(folder, "book")))
        yield from _diagnostics(book, book / "11-sin-marks.rules")
        yield from _preview(book, book / "11-sin-marks.rules")


def _diagnostics(book, path):
    """The server reports in three stages, and each is timed, in processor time.

    The last stage shows that it is over by missing the translation of an added note.
    """
    text, words = path.read_text(encoding="utf-8"), book / "translations/en.yaml"
    last = 'note extra: "新"', words, "missing-translation"
    edits = {  # what is replaced, by what, and what is added
        "syntax, names and types": ("", "", "rule extra = nothing", path, "unknown-name"),
        "values": ("", "", "table extra on d6:\n  1~5: 0", path, "table-gap"),
        "all stages, a rule outside the proofs": (
            "gains 1 corruption",
            "gains {} corruption",
            *last,
        ),
        "all stages, a rule in a proof": (
            "(me.corruption >=",
            "({0} - {0} + me.corruption >=",
            *last,
        ),
    }
    cold, times = [], {stage: [] for stage in edits}
    with Editor() as editor:
        for at in range(ROUNDS):
            with cold_cache():
                cold.append(process("-m", "rulewright", "check", book)[0])
            for stage, (old, new, added, where, code) in edits.items():
                assert old in text
                editor.type(path, text)
                editor.until(path)
                if words in editor.diagnostics:
                    editor.until(words)
                started = None
                while started != (started := _used_by(editor)):  # until the server is idle
                    time.sleep(1.5)
                editor.type(path, f"{text.replace(old, new.format(at + 2), 1)}\n{added}  # {at}\n")
                editor.until(where, code)
                times[stage].append(_used_by(editor) - started)
    for stage, each in times.items():
        share = median(each) / median(cold)
        figures = f"{duration(median(each))}; cold check {duration(median(cold))}; {share:.2f}×"
        yield Result(f"language server: {stage}", figures, "≤ 0.2×", share <= 0.2)


def _used_by(editor):
    """The server's processor seconds so far, from Linux's /proc."""
    status = Path(f"/proc/{editor.client._server.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(status[11]) + int(status[12])) / os.sysconf("SC_CLK_TCK")


def _preview(book, path):
    """Until Chromium shows the new words, or has the picture of the new card."""
    text = path.read_text(encoding="utf-8")

    def timed(added, shown):
        times = []
        for at in range(ROUNDS):
            time.sleep(2)  # an author looks at the page before saving again
            started = time.perf_counter()
            path.write_text(f'{text}\nnote extra "改动{at}号": "…"\n{added}', encoding="utf-8")
            page.wait_for_function(shown, arg=f"改动{at}号", polling=20)
            times.append(time.perf_counter() - started)
        return median(times)

    with chromium() as browser, previewing(book) as url:
        page = browser.new_page()
        page.goto(url)
        page.wait_for_selector("iframe:not(.loading)")
        sheet = timed("", f"words => {SHEET}?.includes(words)")
        page.click("nav a[href='#cards']")
        page.wait_for_selector("#cards img")
        picture = "words => document.querySelector(`img[alt='${words}']`)?.naturalWidth"
        cards = timed("cards extra_cards of extra\n", picture)
    yield Result("preview: the sheet, after a save", duration(sheet), "≤ 1 s", sheet <= 1)
    yield Result("preview: a changed card, after a save", duration(cards), "≤ 1 s", cards <= 1)
