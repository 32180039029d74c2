"""The released path of `compare.head_to_head`."""

from .compare.head_to_head import Table, exact_table

__all__ = ["Table", "exact_table"]
