"""Parquet in which damage does not pass for data."""

from pathlib import Path

import pandas as pd
import pyarrow as pa

DAMAGE = (OSError, ValueError, KeyError, TypeError, pa.ArrowException)
"""What reading a damaged file can raise."""


def write_parquet(table: pd.DataFrame, path: Path, index: bool | None = None) -> None:
    table.to_parquet(path, index=index, write_page_checksum=True)


def read_parquet(path: Path) -> pd.DataFrame:
    return pd.read_parquet(path, page_checksum_verification=True)
