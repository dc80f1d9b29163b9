"""Records for the site's search, so that a name or an argument leads to its entry first.

Quarto indexes each section as one text, and ranks a word in a long text low. An argument would
then come after every tutorial that uses it. A word in a record's title ranks high.
"""

import html
import json
from pathlib import Path
from typing import Any

from support.reference.entries import Entry, Row
from support.reference.pages import FOLDER, anchor, page_name, page_title


def _record(entry: Entry, row: Row | None, title: str, section: str, text: str) -> dict[str, Any]:
    href = f"{FOLDER}/{page_name(entry)}.html#{anchor(entry, row)}"
    crumbs = ["Look up a name or flag", page_title(entry)]
    record = {"title": title, "section": section, "text": html.escape(text), "crumbs": crumbs}
    return {"objectID": href, "href": href} | record


def records(entries: list[Entry]) -> list[dict[str, Any]]:
    "One for each entry, and one for each argument. Those that several entries share come once."
    found = []
    shared: dict[tuple[str, str], list[tuple[Entry, Row]]] = {}
    for entry in entries:
        text = f"{entry.name}: {entry.description}"
        found.append(_record(entry, None, entry.name, entry.name, text))
        for row in [*entry.rows, *entry.attributes]:
            shared.setdefault((row.name, row.meaning), []).append((entry, row))
    for (name, meaning), places in shared.items():
        owners = ", ".join(entry.name for entry, _ in places)
        entry, row = places[0]
        found.append(
            _record(entry, row, name, f"{name} of {entry.name}", f"{name}: {meaning} In {owners}.")
        )
    return found


def add_to_search(site: Path, entries: list[Entry]) -> None:
    "Put these records in place of those that Quarto made of the generated pages."
    path = site / "search.json"
    indexed = json.loads(path.read_text("utf-8"))
    others = [record for record in indexed if not record["href"].startswith(f"{FOLDER}/")]
    path.write_text(json.dumps([*records(entries), *others], ensure_ascii=False), "utf-8")
