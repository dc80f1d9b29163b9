"""Chromium opens a report whose labels are markup, and shows them as text."""

import os
import shutil
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import pytest
from playwright.sync_api import Page, sync_playwright


def in_browser(visit: Callable[[Page], Any]) -> Any:
    "What `visit` makes of a new page in Chromium."
    if not (program := shutil.which("chromium") or shutil.which("google-chrome")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("There is no Chromium on the PATH.")

    def launch() -> Any:
        with sync_playwright() as playwright:
            return visit(playwright.chromium.launch(executable_path=program).new_page())

    with ThreadPoolExecutor(1) as thread:  # Playwright needs one without Jupyter's event loop
        return thread.submit(launch).result()
