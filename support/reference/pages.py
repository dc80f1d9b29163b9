"""Entries as Quarto pages, with an anchor for each entry and each row."""

import re
import shutil
from pathlib import Path

from support.reference.entries import Entry, Row

FOLDER = "reference/names"  # below nbs/, and in the site
# The page of each package of gauc. Any other package gets a page of its own name.
_TITLES = {
    "classifier": "The classifier",
    "data": "Data",
    "labelling": "Labelling",
    "maps": "Maps and summaries",
    "metrics": "Measures",
    "report": "Plots and reports",
    "encoders": "Encoders",
    "select": "Selectors",
    "prompts": "VLMs and prompts",
    "vlm": "VLMs and prompts",
    "teaching": "VLMs and prompts",
    "study": "Studies",
}
_CODE = re.compile(r"(`[^`]+`)")


def page_title(entry: Entry) -> str:
    if entry.package == "cli" and entry.name.startswith("gauc "):
        return "Commands and flags"
    return _TITLES.get(entry.package, entry.package.capitalize())


def page_name(entry: Entry) -> str:
    return page_title(entry).lower().replace(" ", "-")


def anchor(entry: Entry, row: Row | None = None) -> str:
    name = entry.name.replace(" ", "-")
    return f"{name}-{row.name.strip('*-')}" if row else name


def prose(text: str) -> str:
    "A docstring as Markdown. Only backticks are markup in it, and a flag keeps both its hyphens."
    pieces = _CODE.split(text)
    for number in range(0, len(pieces), 2):
        escaped = re.sub(r"([\\*_\[\]<>|$@#~^])", r"\\\1", pieces[number])
        pieces[number] = re.sub(r"(?<![\w-])(--[a-z][a-z-]*)", r"`\1`", escaped)
    return "".join(pieces)


def _code(text: str) -> str:
    return f"`{text}`" if text else ""


def _type(text: str) -> str:
    "Each alternative apart, so that a long union can wrap."
    alternatives = re.split(r" \| (?![^\[]*\])", text)
    return " or ".join(map(_code, alternatives))


def _table(header: list[str], widths: list[int], lines: list[list[str]]) -> str:
    rows = [f"| {' | '.join(cells)} |" for cells in [header, ["---"] * len(header), *lines]]
    return "\n".join([*rows, "", f': {{tbl-colwidths="{widths}" .reference}}'])


def _row_name(entry: Entry, row: Row) -> str:
    return f"[`{row.name}`]{{#{anchor(entry, row)}}}"


def section(entry: Entry, links: dict[str, str]) -> str:
    blocks = [f"## `{entry.name}` {{#{anchor(entry)}}}"]
    if entry.signature:
        language = "sh" if entry.name.startswith("gauc ") else "python"
        blocks.append(f"```{language}\n{entry.signature}\n```")
    blocks.append(prose(entry.description))
    for heading, rows in entry.arguments.items():
        lines = []
        for row in rows:
            default = "required" if row.default is None else _code(row.default)
            lines.append([_row_name(entry, row), _type(row.type), default, prose(row.meaning)])
        if lines:
            blocks.append(_table([heading, "Type", "Default", "Meaning"], [19, 22, 15, 44], lines))
    lines = [
        [_row_name(entry, row), _type(row.type), prose(row.meaning)] for row in entry.attributes
    ]
    if lines:
        blocks.append(_table(["Attribute", "Type", "Meaning"], [22, 19, 59], lines))
    if entry.base:
        blocks.append(f"It is a kind of [`{entry.base}`]({links[entry.base]}).")
    return "\n\n".join(blocks)


def _index(pages: dict[str, list[Entry]], links: dict[str, str]) -> list[str]:
    blocks = []
    for title, entries in pages.items():
        lines = []
        for entry in entries:
            summary = " ".join(entry.description.split("\n\n")[0].split())
            lines.append([f"[`{entry.name}`]({links[entry.name]})", prose(summary)])
        blocks += [f"## {title}", _table(["Name", "What it does"], [28, 72], lines)]
    return blocks


def _write(path: Path, settings: str, blocks: list[str]) -> None:
    path.write_text("\n\n".join([f"---\n{settings}\n---", *blocks]) + "\n", "utf-8")


def write_pages(folder: Path, names: list[Entry], commands: list[Entry]) -> None:
    "Replace `folder` by an index, a page of commands, and a page for each part of the library."
    order = list(_TITLES)
    names = sorted(
        names, key=lambda e: order.index(e.package) if e.package in order else len(order)
    )
    pages: dict[str, list[Entry]] = {}
    links = {}
    for entry in [*commands, *names]:
        pages.setdefault(page_title(entry), []).append(entry)
        links[entry.name] = f"{page_name(entry)}.qmd#{anchor(entry)}"
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    _write(folder / "all.qmd", "title: All names\norder: 0\nsearch: false", _index(pages, links))
    for number, (title, entries) in enumerate(pages.items(), 1):
        settings = f"title: {title}\norder: {number}"
        _write(
            folder / f"{page_name(entries[0])}.qmd", settings, [section(e, links) for e in entries]
        )
