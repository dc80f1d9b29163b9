"""Fail if the built site has a broken link, needs the network, or shows an equation as TeX."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup

site = Path(sys.argv[1]).resolve()
pages = {path: BeautifulSoup(path.read_bytes(), "html.parser") for path in site.rglob("*.html")}
anchors = {path: {tag["id"] for tag in page.select("[id]")} for path, page in pages.items()}


def page_faults(path: Path) -> Iterator[str]:
    for tag in pages[path].select("[href], [src]"):
        link = urlsplit(str(tag.get("href") or tag.get("src") or ""))
        if link.hostname and (tag.has_attr("src") or "stylesheet" in tag.get("rel", [])):
            yield f"fetches {link.geturl()}"
        if link.scheme == "data" or link.hostname:
            continue
        target = (path.parent / unquote(link.path)).resolve() if link.path else path
        lost = link.fragment and unquote(link.fragment) not in anchors.get(target, ())
        if lost or not (target.exists() and target.is_relative_to(site)):
            yield f"links to {link.geturl()}"
    for equation in pages[path].select("span.math"):  # Pandoc keeps what it cannot make MathML of
        yield f"cannot draw {equation.get_text()}"


def style_faults(path: Path) -> Iterator[str]:
    remote = r"""(?:@import|url\()\s*["']?((?:https?:)?//[^"')]+)"""
    for url in re.findall(remote, path.read_text("utf-8")):
        yield f"fetches {url}"


found = {path: page_faults(path) for path in pages}
found |= {path: style_faults(path) for path in site.rglob("*.css")}
faults = {f"{path.relative_to(site)} {fault}" for path in found for fault in found[path]}
print(*sorted(faults), f"{len(pages)} pages, {len(faults)} faults", sep="\n")
sys.exit(bool(faults) or not pages)
