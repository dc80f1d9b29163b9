"""An entry for each command, from the same parser that `--help` prints."""

from inspect import Parameter
from typing import get_args

from cyclopts import App, Argument

from gauc.cli.main import make_app
from support.reference.entries import Entry, Row, description, parsed

_TYPES = {int: "whole number", float: "number"}
_HEADINGS = {"Arguments": "Argument", "Parameters": "Flag"}


def _type(argument: Argument) -> str:
    if argument.is_flag():
        return "switch"
    if choices := argument.get_choices():
        return " | ".join(choices)
    kinds = get_args(argument.hint) or [argument.hint]
    return _TYPES.get(kinds[0], "text")


def _default(argument: Argument) -> str | None:
    if argument.required:
        return None
    value = argument.field_info.default
    if argument.is_flag():
        return "on" if value else "off"
    return "" if value in (None, Parameter.empty, ()) else str(value)


def _usage(argument: Argument) -> str:
    "How the usage line shows an argument. It leaves out the flags that are optional."
    name = argument.name
    if name.startswith("-"):
        return f"{name} {name.lstrip('-').upper()}" if argument.required else ""
    if argument.field_info.kind is Parameter.VAR_POSITIONAL:
        name += " ..."
    return name if argument.required else f"[{name}]"


def command_entry(name: str, command: App) -> Entry:
    collection = command.assemble_argument_collection(parse_docstring=True)
    arguments = [argument for argument in collection if argument.show]
    tables: dict[str, list[Row]] = {}
    for argument in arguments:
        group = argument.parameter.group[0].name
        meaning = " ".join((argument.parameter.help or "").split())
        row = Row(argument.name, _type(argument), _default(argument), meaning)
        tables.setdefault(_HEADINGS.get(group, group), []).append(row)
    usage = " ".join(["gauc", name, *filter(None, map(_usage, arguments)), "[FLAGS]"])
    return Entry(f"gauc {name}", "cli", usage, description(parsed(command.help)), tables)


def command_entries() -> list[Entry]:
    app = make_app()
    return [command_entry(name, app[name]) for name in app if not name.startswith("-")]
