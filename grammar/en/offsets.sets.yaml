# Times that recur.
format: 2
rules:
  - name: every
    match:
      - >-
        (every | each_one=each) single?
        what=(UNIT | !second SHORT_UNIT:lower | LENGTH | NAMED_DATE | PART) (or so)?
      - (every | each_one=each) (!second ORDINAL | LAST) ranked=NAMED_DATE
    makes: SET
    means: every(what or nth(ORDINAL or LAST, ranked), each_one and each or every)
    examples:
      - The market is held <every Tuesday = XXXX-WXX-2 SET>.
      - A check <every six months = P6M SET>.
      - They get two H.K. shares for each H.K. bond.

  - name: every-other
    match:
      - every (other | second | alternate) (UNIT | what=NAMED_DATE)
      - (alternate | alternating) (UNITS | what=WEEKDAYS)
    makes: SET
    means: >-
      at(what, every(duration(2, recurs_in(what)), every))
      or every(duration(2, UNIT or UNITS), every)
    examples:
      - Bins go out <every other week = P2W SET>.
      - Bins go out on <alternate Tuesdays = P2W SET>.

  - name: every-day-of-the-month
    match: (every | each) DATE of the month
    makes: SET
    means: at(DATE, every(month, every))
    examples:
      - We meet <every 15th of the month = XXXX-XX-15 SET>.

  - name: day-of-the-month-as-a-habit
    left: HABITUAL [0..4 tokens except PUNCTUATION]
    match: DATE of the month
    makes: SET
    means: at(DATE, every(month))
    examples:
      - Rent is due on <the 5th of the month = XXXX-XX-05 SET>.

  - name: every-working-day
    match: (every | each) (WORKING day | WORKING_DAYS)
    makes: SET
    means: on_working_days(every(day, every))
    examples:
      - Post comes <every weekday = XXXX-XX-XX SET>.

  - name: on-weekdays
    match: weekdays | weekday NAMED_TIMES
    makes: SET
    means: on_working_days(every(NAMED_TIMES or day))
    examples:
      - Post comes on <weekdays = XXXX-XX-XX SET>.

  - name: ranked-working-day-of-every
    match: the? (ORDINAL | LAST) (WORKING day | weekday) (of | in) (each | every | the) UNIT
    not_right: of | WHICH_THEN | after | before
    makes: SET
    means: on_working_days(at(nth(ORDINAL or LAST, day), every(UNIT, every)))
    examples:
      - We pay on <the last business day of each month = XXXX-XX-XX SET>.
      - We pay on the last business day of the month after <Easter>.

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
      - It gave 40 people <two weeks of rest = P2W>.

  - name: habitual-day
    match: WEEKDAYS | NAMED_DATE NAMED_TIMES | weekends
    not_left: NUMBER
    makes: SET
    means: every(WEEKDAYS or NAMED_DATE and of(NAMED_TIMES, NAMED_DATE) or some(weekend))
    examples:
      - Closed on <Mondays = XXXX-WXX-1 SET>.
      - He missed 3 Sundays.

  - name: habitual-part-of-the-day
    left: in the
    match: NAMED_TIMES
    not_right: of | WHICH_THEN | after | before
    makes: SET
    means: every(NAMED_TIMES)
    examples:
      - She is out in the <mornings = XXXX-XX-XXTMO SET>.
      - She was out in the mornings after that.
