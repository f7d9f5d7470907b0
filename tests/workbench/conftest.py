import pytest

# A language of its own loads much faster than a built-in one.
FILES = {
    "grammar/xx/manifest.yaml": """format: 2
stages: [units, dates]
tags: [DATE]
example_date: 2019-03-14
""",
    "lexicons/xx/words.yaml": """format: 2
classes:
  NUMBER: {digits: 1..999}
  # In the plural only.
  UNIT:
    trigger: true
    words: {days: day, weeks: week}
  WEEKDAY:
    trigger: true
    words: {monday: weekday(1), friday: weekday(5)}
""",
    "grammar/xx/units.yaml": """format: 2
define:
  TITLE: mr | dr
rules:
  - name: amount
    match: NUMBER UNIT
    makes: LENGTH
    means: duration(NUMBER, UNIT)
    examples:
      - Left <2 days ago = 2019-03-12>.
  - name: surname
    left: TITLE
    match: WEEKDAY
    veto: true
    examples:
      - Ask Mr Friday.
""",
    "grammar/xx/dates.yaml": """format: 2
rules:
  - name: ago
    match: LENGTH ago
    makes: DATE
    means: offset(-1, LENGTH)
    examples:
      - Left <3 days ago = 2019-03-11>.
  - name: weekday
    match: WEEKDAY
    not_left: black
    makes: DATE
    means: WEEKDAY
    examples:
      - On <Friday>.
      - On Black Friday.
""",
    "grammar/xx/cues.yaml": """format: 2
cues:
  - name: clause
    match: but
    signals: clause
    examples:
      - It was shut but <Friday = 2019-03-15> will do.
  - name: past
    match: was
    signals: past
    examples:
      - It was <Friday = 2019-03-08>.
  - name: future
    match: will
    signals: future
    examples:
      - <Monday = 2019-03-18> will do.
""",
}


@pytest.fixture
def small(tmp_path, write):
    for name, content in FILES.items():
        write(f"small/{name}", content)
    return tmp_path / "small"


@pytest.fixture
def edit(small):
    def replace(name, old, new):
        (path,) = small.glob(f"*/xx/{name}.yaml")
        text = path.read_text(encoding="utf-8")
        assert old in text
        path.write_text(text.replace(old, new), encoding="utf-8")

    return replace


@pytest.fixture
def run(command, small):
    return lambda *arguments: command(*arguments, "--grammar", small, "--lang", "xx")
