"""An entry for each public name of `gauc`, each public method, and each class that they return."""

import inspect
import re
import sys
from functools import cached_property
from typing import Any

import gauc
from support.reference import docstrings
from support.reference.docstrings import lineage, meanings, own_docstring, plain_type
from support.reference.entries import Entry, Row, description, parsed

# Every member of a public class is public, unless its name starts with an underscore or it only
# carries out a method of a base. These classes also serve gauc's own modules, so they say which
# of their members are for users.
_PUBLIC_MEMBERS = {
    "Cases": "account assign classes fields groups labels names paths records sources training",
    "CoresetSelector": "choose select",
    "Embeddings": "add",
    "ImageEncoder": "",
    "Server": "generate model score",
    "Task": "answers built_in for_cases read write",
    "Term": "__call__",
    "TextEncoder": "",
    "VLM": "answer embed embed_text generate model score",
}
_INTERNAL = {"Classifier.fitted_", "Classifier.restored"}
_WIDTH = 88


def _is_property(member: Any) -> bool:
    return isinstance(member, property | cached_property)


def _members(kind: type) -> dict[str, Any]:
    "Its public methods and properties."
    if kind.__name__ in _PUBLIC_MEMBERS:
        names = _PUBLIC_MEMBERS[kind.__name__].split()
    else:
        # A long class is built up from private classes of its own module.
        private = [base for base in kind.__mro__[1:] if base.__name__[0] == "_"]
        steps = [kind, *(base for base in private if base.__module__ == kind.__module__)]
        inherited = {name for base in kind.__mro__ if base not in steps for name in vars(base)}
        own = [name for step in reversed(steps) for name in vars(step)]
        names = [name for name in own if name[0] != "_" and name not in inherited]
    members = {}
    for name in names:
        member = getattr(kind, name, None)
        is_ours = inspect.isroutine(member) and member.__module__ in _modules(kind)
        if (_is_property(member) or is_ours) and f"{kind.__name__}.{name}" not in _INTERNAL:
            members[name] = member
    return members


def _modules(kind: type) -> set[str]:
    return {part.__module__ for part in lineage(kind)}


def _package(thing: Any) -> str:
    return thing.__module__.removeprefix("gauc.").partition(".")[0]


def _call(name: str, thing: Any) -> str:
    "The signature, with defaults and without the arguments' types, which the table gives."
    signature = docstrings.signature(thing)
    parts = []
    is_keyword_only = False
    for parameter in signature.parameters.values():
        if parameter.kind is parameter.KEYWORD_ONLY and not is_keyword_only:
            parts.append("*")
        is_keyword_only = parameter.kind in (parameter.KEYWORD_ONLY, parameter.VAR_POSITIONAL)
        default = docstrings.default(parameter)
        parts.append(docstrings.spelling(parameter) + (f"={default}" if default else ""))
    returned = "" if inspect.isclass(thing) else plain_type(signature.return_annotation)
    ending = f") -> {returned}" if returned else ")"
    line = f"{name}({', '.join(parts)}{ending}"
    if len(line) <= _WIDTH:
        return line
    lines = [""]
    for part in parts:
        if len(lines[-1]) + len(part) > _WIDTH - 6:
            lines.append("")
        lines[-1] += f" {part},"
    return "\n   ".join([f"{name}(", *lines]) + f"\n{ending}"


def function_entry(name: str, function: Any, package: str = "") -> Entry:
    shown = name if "." in name else f"gauc.{name}"
    return Entry(
        name,
        package or _package(function),
        _call(shown, function),
        description(parsed(own_docstring(function))),
        {"Argument": docstrings.argument_rows(function)},
    )


def _attribute_rows(kind: type, names: list[str]) -> list[Row]:
    "Rows for these attributes, for those under `Attributes:`, and for the public properties."
    said = meanings(kind, "attribute")
    types = docstrings.field_types(kind)
    listed = [
        name.strip()
        for item in parsed(own_docstring(kind)).params
        if item.args[0] == "attribute"
        for name in item.arg_name.split(",")
    ]
    rows = {
        name: Row(name, types.get(name, ""), None, said.get(name, "")) for name in listed + names
    }
    for name, member in _members(kind).items():
        if _is_property(member):
            getter = member.fget if isinstance(member, property) else member.func
            returned = plain_type(docstrings.signature(getter).return_annotation)
            meaning = " ".join(own_docstring(getter).split()) or said.get(name, "")
            rows[name] = Row(name, returned, None, meaning)
    return [row for row in rows.values() if f"{kind.__name__}.{row.name}" not in _INTERNAL]


def _method_entries(kind: type) -> list[Entry]:
    return [
        function_entry(f"{kind.__name__}.{name}", member, _package(kind))
        for name, member in _members(kind).items()
        if not _is_property(member)
    ]


def class_entries(kind: type) -> list[Entry]:
    "A class that users make, and its methods."
    name = kind.__name__
    entry = function_entry(name, kind)
    entry.attributes = _attribute_rows(kind, docstrings.learned_names(kind))
    bases = [base.__name__ for base in lineage(kind)[1:] if base.__name__ in dir(gauc)]
    entry.base = bases[0] if bases else ""
    return [entry, *_method_entries(kind)]


def result_entries(kind: type) -> list[Entry]:
    "A class that users only receive. It shows the members that have a description."
    fields = [name for name in docstrings.field_types(kind) if name[0] != "_"]
    entry = Entry(kind.__name__, _package(kind), "", description(parsed(own_docstring(kind))))
    entry.attributes = [row for row in _attribute_rows(kind, fields) if row.meaning]
    return [entry, *(method for method in _method_entries(kind) if method.description)]


def _returned_classes(thing: Any) -> list[type]:
    "The classes of gauc, with no public name, that a function or a class's methods return."
    functions = _members(thing).values() if inspect.isclass(thing) else [thing]
    classes = []
    for function in filter(inspect.isroutine, functions):
        if _is_property(function):
            continue
        known = vars(sys.modules[function.__module__])
        for name in re.findall(r"\w+", str(docstrings.signature(function).return_annotation)):
            kind = known.get(name)
            if (
                inspect.isclass(kind)
                and kind.__module__.startswith("gauc.")
                and name not in dir(gauc)
            ):
                classes.append(kind)
    return classes


def _follow_references(entries: list[Entry]) -> None:
    "Give the text itself where an argument's description is: As in `fit`."
    by_name = {entry.name: entry for entry in entries}
    for entry in entries:
        owner = entry.name.partition(".")[0]
        for row in entry.rows:
            reference = re.fullmatch(r"As in `(?:gauc\.)?([\w.]+)`\.", row.meaning)
            if not reference:
                continue
            targets = [f"{owner}.{reference[1]}", reference[1], f"Classifier.{reference[1]}"]
            rows = [one for name in targets if name in by_name for one in by_name[name].rows]
            row.meaning = next((one.meaning for one in rows if one.name == row.name), row.meaning)


def name_entries() -> list[Entry]:
    entries = []
    results: dict[type, None] = {}
    for name in sorted(dir(gauc), key=str.lower):
        thing = getattr(gauc, name)
        entries += class_entries(thing) if inspect.isclass(thing) else [function_entry(name, thing)]
        results |= dict.fromkeys(_returned_classes(thing))
    for kind in results:
        entries += result_entries(kind)
    _follow_references(entries)
    return entries
