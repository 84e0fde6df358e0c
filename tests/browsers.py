"""Real Chromium for tests. Outside CI, they are skipped where it is not installed."""

import os
import shutil
from contextlib import contextmanager

import pytest


@contextmanager
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None and not os.environ.get("CI"):
        pytest.skip("Chromium is not installed")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)
