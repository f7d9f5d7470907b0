# Times that recur.
format: 1
rules:
  - name: every
    match: >-
      (every | each_one=each) (single | (first | third | fourth | last) !UNIT)?
      what=(UNIT | !second SHORT_UNIT:lower | LENGTH | NAMED_DATE | PART) (or so)?
    makes: SET
    means: every(what, each_one and each or every)
    examples:
      - The market is held <every Tuesday = XXXX-WXX-2 SET>.
      - A check <every six months = P6M SET>.
      - They get two H.K. shares for each H.K. bond.

  - name: every-other
    match: every (other | second) (UNIT | NAMED_DATE)
    makes: SET
    means: every(duration(2, UNIT or recurs_in(NAMED_DATE)), every)
    examples:
      - Bins go out <every other week = P2W SET>.

  - name: times-per-unit
    match: >-
      (one_time=once | twice | NUMBER times) "-"?
      (LENGTH | (per | every | each | a "-") (UNIT | LENGTH) | SET)
    makes: SET
    means: times(NUMBER or one_time and 1 or 2, SET or every(LENGTH or duration(1, UNIT)))
    examples:
      - She trains <three times a week = P1W SET>.

  - name: rate
    match: per "-"? UNIT
    makes: SET
    means: every(duration(1, UNIT))
    examples:
      - It costs $600 <per month = P1M SET>.

  - name: rate-with-an-article
    left: >-
      MEASURE | LENGTH | NUMBER PLURAL? | times | (dozens | hundreds | thousands | millions) of WORD
      | (MEASURE | NUMBER PLURAL) of (!FUNCTION_WORD WORD){1,2}
    match: LENGTH
    when: number_of(LENGTH) == 1
    makes: SET
    means: every(LENGTH)
    examples:
      - They pump 900 barrels <a day = P1D SET>.
      - The mine yields 90,000 ounces of gold <a year = P1Y SET>.

  - name: habitual-day
    match: WEEKDAYS | NAMED_DATE NAMED_TIMES | weekends
    not_left: NUMBER
    makes: SET
    means: every(WEEKDAYS or NAMED_DATE and of(NAMED_TIMES, NAMED_DATE) or some(weekend))
    examples:
      - Closed on <Mondays = XXXX-WXX-1 SET>.
