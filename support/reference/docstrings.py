"""Rows for the arguments and attributes of a function or class."""

import ast
import dataclasses
import inspect
import re
import sys
import textwrap
from annotationlib import Format, get_annotations
from functools import cache
from typing import Any

from support.reference.entries import Row, parsed


def lineage(thing: Any) -> list[Any]:
    "A function; or a class, and then those of its bases that belong to the same library."
    if not inspect.isclass(thing):
        return [thing]
    library = thing.__module__.partition(".")[0]
    return [base for base in thing.__mro__ if base.__module__.partition(".")[0] == library]


@cache
def _source(thing: Any) -> str:
    return textwrap.dedent(inspect.getsource(thing))


def own_docstring(thing: Any) -> str:
    "As it is written. `__doc__` may be inherited, made up by `dataclass`, or extended for `help`."
    return ast.get_docstring(ast.parse(_source(thing)).body[0]) or ""


def meanings(thing: Any, section: str = "param") -> dict[str, str]:
    "What is said of each name: under `Args:` or `Attributes:`, or in a comment on its line."
    said: dict[str, str] = {}
    for part in reversed(lineage(thing)):
        indent = " {4}" if inspect.isclass(part) else " +"
        for name, comment in re.findall(rf"(?m)^{indent}(\w+): .*  # (?!type:)(.+)", _source(part)):
            said[name] = f"{comment[0].upper()}{comment[1:]}."
        for item in parsed(own_docstring(part)).params:
            if item.args[0] == section:
                for name in item.arg_name.split(","):
                    said[name.strip(" *")] = " ".join((item.description or "").split())
    return said


def plain_type(annotation: Any) -> str:
    "An annotation as a reader needs it: no quotes around a name, and choices without `Literal`."
    text = "" if annotation is inspect.Parameter.empty else str(annotation)
    if re.fullmatch(r"'[^']*'", text):
        text = text[1:-1]
    return re.sub(r"Literal\[([^]]*)\]", lambda choices: choices[1].replace(", ", " | "), text)


def signature(thing: Any) -> inspect.Signature:
    "With annotations as they were written, and without `self`."
    if inspect.isclass(thing) and not inspect.isfunction(thing.__init__):
        return inspect.Signature()
    found = inspect.signature(thing, annotation_format=Format.STRING)
    parameters = [one for one in found.parameters.values() if one.name not in ("self", "cls")]
    return found.replace(parameters=parameters)


def default(parameter: inspect.Parameter) -> str | None:
    if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
        return ""
    if parameter.default is parameter.empty:
        return None
    if dataclasses.is_dataclass(parameter.default):
        return f"{type(parameter.default).__name__}()"
    return repr(parameter.default).replace("<factory>", "...")


def spelling(parameter: inspect.Parameter) -> str:
    stars = {parameter.VAR_POSITIONAL: "*", parameter.VAR_KEYWORD: "**"}
    return stars.get(parameter.kind, "") + parameter.name


def _options_class(thing: Any, meaning: str) -> type | None:
    "The dataclass that the description of `**options` names in backticks, if it names one."
    known = vars(sys.modules[thing.__module__])
    for name in re.findall(r"`(\w+)`", meaning):
        if dataclasses.is_dataclass(known.get(name)):
            return known[name]
    return None


def argument_rows(thing: Any) -> list[Row]:
    "A row for each argument. Keywords that go to a dataclass get a row for each of its settings."
    said = meanings(thing)
    rows = []
    for name, parameter in signature(thing).parameters.items():
        meaning = said.get(name, "")
        options = _options_class(thing, meaning)
        if options and parameter.kind is parameter.VAR_KEYWORD:
            rows += argument_rows(options)
        else:
            kind = plain_type(parameter.annotation)
            rows.append(Row(spelling(parameter), kind, default(parameter), meaning))
    return rows


def field_types(kind: type) -> dict[str, str]:
    types = {}
    for part in reversed(lineage(kind)):
        types |= get_annotations(part, format=Format.STRING)
    return {name: plain_type(annotation) for name, annotation in types.items()}


def learned_names(kind: type) -> list[str]:
    "The attributes that a fit leaves. As in scikit-learn, their names end in an underscore."
    source = "".join(map(_source, lineage(kind)))
    return list(dict.fromkeys(re.findall(r"\bself\.([a-z]\w*_)\b(?!\()", source)))
