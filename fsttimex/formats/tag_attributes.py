"""An expression's attributes under the names that the two standards give them."""

from __future__ import annotations

from fsttimex.results.timex import Timex


def timex2_attributes(timex: Timex) -> dict[str, str]:
    attributes = {
        "VAL": timex.value,
        "MOD": timex.mod,
        "SET": "YES" if timex.set else None,
        "ANCHOR_VAL": timex.anchor_val,
        "ANCHOR_DIR": timex.anchor_dir,
    }
    return {name: value for name, value in attributes.items() if value}


def timex3_attributes(timex: Timex) -> dict[str, str]:
    attributes = {
        "tid": timex.id,
        "type": timex.type,
        "value": timex.value,
        "mod": timex.mod,
        "quant": timex.quant,
        "freq": timex.freq,
        "anchorTimeID": timex.anchor_time_id,
        "beginPoint": timex.begin_point,
        "endPoint": timex.end_point,
    }
    return {name: value for name, value in attributes.items() if value}
