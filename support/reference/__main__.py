import sys
from pathlib import Path

from support.reference.commands import command_entries
from support.reference.names import name_entries
from support.reference.pages import FOLDER, write_pages
from support.reference.search import add_to_search

match sys.argv[1:]:
    case ["pages", notebooks]:
        write_pages(Path(notebooks, FOLDER), name_entries(), command_entries())
    case ["search", site]:
        add_to_search(Path(site), [*name_entries(), *command_entries()])
    case _:
        sys.exit("Usage: python -m support.reference pages NOTEBOOKS | search SITE")
