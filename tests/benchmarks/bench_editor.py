"""From an edit to sin_and_favor to the editor's diagnostics, and to the preview's new page."""

import shutil
import subprocess
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from books import ROOT
from browsers import chromium
from editors import RULEWRIGHT, Editor, previewing
from harness import Result, duration

ROUNDS = 7
SHEET = "document.querySelector('iframe:not(.loading)')?.contentDocument.body.textContent"


def run():
    with TemporaryDirectory() as folder:
        book = Path(shutil.copytree(ROOT / "rulebooks/sin_and_favor", Path(folder, "book")))
        yield from _diagnostics(book, book / "11-sin-marks.rules")
        yield from _preview(book, book / "11-sin-marks.rules")


def _diagnostics(book, path):
    """One edit brings in a fault of each sort, and a cold check runs between edits."""
    text, cold, names, values = path.read_text(encoding="utf-8"), [], [], []
    with Editor() as editor:
        for at in range(ROUNDS):
            editor.type(path, text)
            editor.until(path)
            started = time.perf_counter()
            subprocess.run([*RULEWRIGHT, "check", book], check=True, capture_output=True)
            cold.append(time.perf_counter() - started)
            started = time.perf_counter()
            editor.type(path, f"{text}\nrule r{at} = nothing\ntable t{at} on d6:\n  1~5: 0\n")
            editor.until(path, "unknown-name")
            names.append(time.perf_counter() - started)
            editor.until(path, "unknown-name", "table-gap")
            values.append(time.perf_counter() - started)
    for sort, times in (("syntax, names and types", names), ("values and translations", values)):
        share = median(times) / median(cold)
        figures = f"{duration(median(times))}; cold check {duration(median(cold))}; {share:.2f}×"
        yield Result(f"language server: {sort}", figures, "≤ 0.2×", share <= 0.2)


def _preview(book, path):
    """Until Chromium shows the new words, or has the picture of the new card."""
    text = path.read_text(encoding="utf-8")

    def timed(added, shown):
        times = []
        for at in range(ROUNDS):
            time.sleep(0.5)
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
