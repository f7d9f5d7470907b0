import shutil
import sys
from datetime import date
from pathlib import Path

import pytest

from fsttimex import Tagger

sql = pytest.importorskip("pyspark.sql")
pytestmark = pytest.mark.skipif(not shutil.which("java"), reason="java is not on the PATH")
OVERLAY = Path(__file__).parents[2] / "examples" / "spanish"
ROWS = [
    ("È partita ieri sera e tornerà dal 3 al 5 maggio.", date(2019, 3, 14)),
    ("🎉 They have met every Monday for the past two years.", date(2020, 2, 29)),
    ("Llegó hace tres días con la lluvia del norte.", date(2001, 1, 1)),
    ("It is due tomorrow.", None),
    ("Nothing here.", date(2019, 3, 14)),
]


@pytest.fixture(scope="module")
def spark():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYSPARK_PYTHON", sys.executable)
        patch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
        builder = sql.SparkSession.builder.master("local[2]").config("spark.ui.enabled", "false")
        with builder.config("spark.driver.host", "127.0.0.1").getOrCreate() as session:
            yield session


def test_workers_give_what_one_process_gives(spark, tmp_path):
    from fsttimex.spark import with_timexes

    overlay = shutil.copytree(OVERLAY, tmp_path / "mine")
    tagger = Tagger(grammar=overlay)
    shutil.rmtree(overlay)
    frame = spark.createDataFrame([*ROWS, (None, None)], "body string, day date")
    *rows, null = with_timexes(frame, tagger, text="body", date="day").collect()
    found = [
        [{k: v for k, v in timex.asDict().items() if v is not None} for timex in row.timexes]
        for row in rows
    ]
    assert found == [[timex.to_dict() for timex in tagger.annotate(*row)] for row in ROWS]
    assert (found[2][0]["value"], null.timexes) == ("2000-12-29", None)
