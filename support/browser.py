"""A real browser and a real JupyterLab, for the checks of gauc's pages."""

import os
import re
import secrets
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pytest
from playwright.sync_api import Page, sync_playwright

from gauc.files import scratch


def in_browser(visit: Callable[[Page], Any]) -> Any:
    "What `visit` makes of a new page in Chromium."
    if not (program := shutil.which("chromium") or shutil.which("google-chrome")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("There is no Chromium on the PATH.")

    def launch() -> Any:
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=program).new_context().new_page()
            page.set_default_timeout(120_000)  # the machine may be busy
            return visit(page)

    with ThreadPoolExecutor(1) as thread:  # Playwright needs one without Jupyter's event loop
        return thread.submit(launch).result()


@contextmanager
def jupyterlab(folder: Path) -> Iterator[Callable[[str], str]]:
    "A JupyterLab on the loopback address. Yields what turns a path in it into a URL to open."
    home, token = scratch(), secrets.token_hex()
    places = ["CONFIG_DIR", "DATA_DIR", "RUNTIME_DIR"]
    environment = os.environ | {f"JUPYTER_{place}": str(home) for place in places}
    command = [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root"]
    command += ["--ip=127.0.0.1", "--port=0", f"--ServerApp.root_dir={folder}"]
    command += [f"--IdentityProvider.token={token}", "--LabApp.extension_manager=readonly"]
    command += ["--LabApp.news_url=None"]  # with the next, so that it asks nothing of the network
    command += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    with (
        (home / "log").open("w") as log,
        subprocess.Popen(command, env=environment, stdout=log, stderr=log) as server,
    ):
        try:
            while not (
                found := re.search(r"http://127\.0\.0\.1:[1-9]\d*", Path(log.name).read_text())
            ):
                assert server.poll() is None, Path(log.name).read_text()
                time.sleep(0.2)
            address = found[0]
            yield lambda path: f"{address}/{path}?token={token}"
        finally:
            server.terminate()
