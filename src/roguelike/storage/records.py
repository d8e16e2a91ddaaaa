"""Rows as typed records. SQLite keeps any value in any column, so each is checked."""

from collections.abc import Mapping
from contextlib import suppress
from sqlite3 import Connection
from typing import Annotated, TypeVar

import msgspec

R = TypeVar("R")
Moment = Annotated[float, msgspec.Meta(ge=86_400, le=32e9)]
"""Seconds since 1970, within the range that every system can turn into a date."""


def records(
    kind: type[R], connection: Connection, query: str, values: Mapping[str, object]
) -> list[R]:
    """The rows of a query whose columns are named as the fields. A bad row hides no other."""
    cursor = connection.execute(query, values)
    columns = [column[0] for column in cursor.description]
    found = []
    for row in cursor:
        with suppress(msgspec.ValidationError):
            found.append(msgspec.convert(dict(zip(columns, row, strict=True)), kind, strict=False))
    return found
