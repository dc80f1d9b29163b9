"""Fail if a page of the built site links to a file or an anchor that the site lacks."""

import sys
from pathlib import Path
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup

site = Path(sys.argv[1]).resolve()
pages = {path: BeautifulSoup(path.read_bytes(), "html.parser") for path in site.rglob("*.html")}
anchors = {path: {tag["id"] for tag in page.select("[id]")} for path, page in pages.items()}
broken = set()
for path, page in pages.items():
    for tag in page.select("[href], [src]"):
        link = urlsplit(str(tag.get("href") or tag.get("src") or ""))
        if link.scheme == "data" or link.hostname:
            continue
        target = (path.parent / unquote(link.path)).resolve() if link.path else path
        lost = link.fragment and unquote(link.fragment) not in anchors.get(target, ())
        if lost or not (target.exists() and target.is_relative_to(site)):
            broken.add(f"{path.relative_to(site)}: {link.geturl()}")
print(*sorted(broken), f"{len(pages)} pages, {len(broken)} broken links", sep="\n")
sys.exit(bool(broken) or not pages)
