"""The reference pages of the site, made from the code's signatures and docstrings.

`make docs` writes the pages before it builds the site, and adds them to the search afterwards.
"""
