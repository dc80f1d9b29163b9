"""What the reference says of one name or command, whatever it was read from."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from docstring_parser import Docstring, DocstringStyle, parse


@dataclass
class Row:
    "An argument, a flag or an attribute."

    name: str
    type: str
    default: str | None  # None if it has none
    meaning: str


@dataclass
class Entry:
    name: str  # `load`, `Classifier.fit` or `gauc fit`
    package: str  # of gauc, which decides its page
    signature: str
    description: str
    arguments: dict[str, list[Row]] = field(default_factory=dict)  # under each table's heading
    attributes: list[Row] = field(default_factory=list)
    base: str = ""  # a public class whose methods it also has

    @property
    def rows(self) -> list[Row]:
        return [row for rows in self.arguments.values() for row in rows]


def parsed(docstring: str | None) -> Docstring:
    return parse(docstring or "", DocstringStyle.GOOGLE)


def description(docstring: Docstring) -> str:
    "All of a docstring but its arguments and attributes."
    paragraphs = [docstring.short_description, docstring.long_description]
    if docstring.returns:
        paragraphs.append(f"Returns: {docstring.returns.description}")
    return "\n\n".join(filter(None, paragraphs))


def undescribed(entries: Iterable[Entry]) -> list[str]:
    "Each name, argument and attribute whose docstring says nothing of it."
    missing = []
    for entry in entries:
        if not entry.description:
            missing.append(entry.name)
        for row in [*entry.rows, *entry.attributes]:
            if not row.meaning:
                missing.append(f"{entry.name}: {row.name}")
    return missing
