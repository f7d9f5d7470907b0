"""Tags a Spark DataFrame. Needs the `spark` extra."""

from __future__ import annotations

import datetime
from typing import TYPE_CHECKING

from pyspark.sql import functions, types

from fsttimex.tagger import Tagger

if TYPE_CHECKING:
    from pyspark.sql import DataFrame

__all__ = ["with_timexes"]

_TEXT_FIELDS = (
    *("text", "type", "value", "mod", "anchor_val", "anchor_dir", "quant", "freq", "id"),
    *("anchor_time_id", "begin_point", "end_point", "range_start", "range_end", "rule"),
    # As ISO text: a Spark timestamp would shift a local time by the cluster's zone.
    *("earliest", "latest", "rrule"),
)
_TIMEX = types.StructType(
    [
        types.StructField("start", types.IntegerType(), nullable=False),
        types.StructField("end", types.IntegerType(), nullable=False),
        types.StructField("set", types.BooleanType(), nullable=False),
        *(types.StructField(name, types.StringType()) for name in _TEXT_FIELDS),
    ]
)


def with_timexes(
    frame: DataFrame,
    tagger: Tagger | None = None,
    *,
    text: str = "text",
    date: str | None = "date",
    output: str = "timexes",
) -> DataFrame:
    """The frame with a column of expressions, which have the fields of JSON Lines.

    The tagger travels with its overlay, and each worker process loads its grammar once.
    A null text gives null. With `date=None` the documents are undated.
    """
    shipped = tagger or Tagger()

    def annotate(body: str | None, day: str | datetime.date | None) -> list[object] | None:
        return None if body is None else [t.to_dict() for t in shipped.annotate(body, day or None)]

    column = functions.udf(annotate, types.ArrayType(_TIMEX, containsNull=False), useArrow=False)
    dates = functions.lit(None) if date is None else frame[date]
    return frame.withColumn(output, column(frame[text], dates.cast("string")))
