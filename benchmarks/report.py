"""Tables as Markdown, and their places in docs/benchmarks.md."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import TypeAlias

Table: TypeAlias = list[list[str]]
"""Rows of cells, the heading first."""

PAGE = Path(__file__).parents[1] / "docs" / "benchmarks.md"


def markdown(table: Table) -> str:
    heading, *rows = (f"| {' | '.join(row)} |" for row in table)
    return "\n".join([heading, "|---" * len(table[0]) + "|", *rows])


def with_tables(page: str, tables: Mapping[str, Table]) -> str:
    """The page with each table between its `<!-- table: KEY -->` and the next `<!-- end -->`."""
    for key, table in tables.items():
        place = re.search(rf"<!-- table: {re.escape(key)} -->(.*?)<!-- end -->", page, re.DOTALL)
        if place is None:
            raise LookupError(f"{PAGE.name} has no place for the table “{key}”")
        page = f"{page[: place.start(1)]}\n\n{markdown(table)}\n\n{page[place.end(1) :]}"
    return page
