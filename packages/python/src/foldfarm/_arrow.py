"""Tables travel to Node as files, which are written through Arrow."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet

from ._cells import cell_of

_UNITS_A_SECOND = {"s": 1.0, "ms": 1e3, "us": 1e6, "ns": 1e9}


def spell(values: Iterable[Any]) -> pa.Array:
    """A column of values that have no Arrow type, or no one type."""
    cells = [cell_of(value) for value in values]
    if {type(cell) for cell in cells} <= {int, float, type(None)}:
        return pa.array(cells, pa.float64())
    return pa.array([None if cell is None else str(cell) for cell in cells], pa.large_string())


def _plain(column: pa.Array | pa.ChunkedArray) -> pa.Array | pa.ChunkedArray:
    kind = column.type
    if pa.types.is_dictionary(kind):
        return _plain(column.cast(kind.value_type))
    if pa.types.is_duration(kind):
        # A file holds a count of the column's own unit, and that may differ between training and later rows.
        return pc.divide(column.cast(pa.int64()).cast(pa.float64(), safe=False), _UNITS_A_SECOND[kind.unit])
    if pa.types.is_null(kind) or pa.types.is_float16(kind):
        return column.cast(pa.float64())
    if pa.types.is_nested(kind) or isinstance(kind, pa.BaseExtensionType):
        return spell(column.to_pylist())
    return column


def write_table(columns: Mapping[str, pa.Array | pa.ChunkedArray], stem: Path) -> Path:
    """Writes the columns to a file with this name and a suitable ending."""
    table = pa.table({name: _plain(column) for name, column in columns.items()})
    # Parquet's reader would rename one of two columns whose names differ only in case.
    if len({name.lower() for name in columns}) < len(columns):
        path = stem.with_name(f"{stem.name}.feather")
        with pa.ipc.new_file(str(path), table.schema) as writer:
            writer.write_table(table)
        return path
    path = stem.with_name(f"{stem.name}.parquet")
    # Trying a dictionary for numbers takes longer than writing them.
    repetitive = [field.name for field in table.schema if not pa.types.is_primitive(field.type)]
    pyarrow.parquet.write_table(table, path, use_dictionary=repetitive, write_statistics=False)
    return path
