# Lengths become durations, offsets and sets; members of lists take what they leave out.
format: 1
define:
  DAY_LIKE: DATE | NAMED_DATE
  MEASURED: BOUND? STRESS? LENGTH (or (so | more | less) !than)?
  MORE_MEMBERS: (("," | AND | "-") NUMBER){0,9}

rules:
  - name: a-year-before-the-period
    match: LENGTH (earlier | before !WORD | previously)
    when: unit_of(LENGTH) == year and number_of(LENGTH) == 1
    makes: DATE
    means: year_on_year(-1)
    examples:
      - Sales rose in <the third quarter> from <a year earlier = 2017-Q3>.
      - She won in <1980>, as she had <a year earlier = 1979>.

  - name: a-year-ago-in-a-comparison
    left: from | with | than | MEASURE ","? | share ","?
    match: LENGTH ago
    when: unit_of(LENGTH) == year and number_of(LENGTH) == 1
    makes: DATE
    means: year_on_year(-1)
    examples:
      - <Third-quarter> profit rose from $2 million <a year ago = 2017-Q3>.

  - name: ago
    match: (MEASURED | UNITS) (ago | back !(PREPOSITION | at | home | ~ "-"))
    makes: DATE
    means: offset(-1, mod(BOUND, LENGTH or several(UNITS)))
    examples:
      - She moved <two years ago = 2017>.
      - It happened <more than three months ago = 2018-12 BEFORE>.
      - We spoke <a few weeks ago = PAST_REF BEFORE 2019-W11>.

  - name: offset-from-a-date
    match: MEASURED (BEFORE_OR_AFTER | back=ago) anchor=DAY_LIKE
    not_right: TO
    when: absent(back) or unit_of(anchor) == day
    scheme: timex2
    makes: DATE
    means: offset(BEFORE_OR_AFTER or -1, mod(BOUND, LENGTH), anchor)
    nested: [anchor]
    examples:
      - It is due <two weeks from <next Tuesday = 2019-03-19> = 2019-04-02>.

  - name: duration-from-a-date
    match: MEASURED
    right: BEFORE_OR_AFTER anchor=DAY_LIKE
    scheme: timex3
    makes: DURATION
    means: measured(offset(BEFORE_OR_AFTER, mod(BOUND, LENGTH), anchor))
    examples:
      - It is due <two weeks = P2W>< = 2019-04-02> from <next Tuesday = 2019-03-19>.

  - name: offset-in-apposition
    left: DAY_LIKE ("," | "(")
    match: MEASURED !from BEFORE_OR_AFTER
    right: WORD
    when: unit_of(LENGTH) >= unit_of(DAY_LIKE)
    scheme: timex2
    makes: EVENT_OFFSET
    means: step(0, unit_of(LENGTH), then)
    examples:
      - He died on <May 4, 1990>, <three days after the crash = 1990-05-04>.
  - name: offset-from-an-event
    match: (MEASURED | UNITS) !from BEFORE_OR_AFTER
    right: WORD
    not_left: for | take | took
    not_right: and | in | on | at | but
    scheme: timex2
    makes: EVENT_OFFSET
    means: offset(BEFORE_OR_AFTER, mod(BOUND, LENGTH or several(UNITS)), event)
    examples:
      - He died <three days after the crash = XXXX-XX-XX>.

  - name: earlier-or-later
    match: (MEASURED | UNITS) (!(before | after | prior | previous | following) EARLIER_OR_LATER | EARLIER_OR_LATER !WORD)
    not_right: than
    makes: DATE
    means: offset(EARLIER_OR_LATER, mod(BOUND, LENGTH or several(UNITS)), then)
    examples:
      - She began in <1971>. <Six years later = 1977> she retired.

  - name: in-so-long
    left: in
    match: MEASURED (~ "'"? time)?
    not_right: of | "-" | (AND | TO) NUMBER
    scheme: timex2
    makes: DURATION
    means: if_future(offset(1, mod(BOUND, LENGTH)), anchored(mod(BOUND, LENGTH), starting, story))
    examples:
      - We will know in <two weeks = 2019-W13>.
      - She wrote it in <two weeks = P2W>.

  - name: the-past-or-coming-length
    match: >-
      (the | these)? (most? STRETCH (LENGTH | FEW? UNITS) | NUMBER STRETCH UNITS) (or (so | two))?
      | (the? (LENGTH | UNITS) | the UNIT) (ahead !of | to come)
    not_right: of (DAY_LIKE | the UNIT)
    makes: DURATION
    means: anchored(LENGTH or duration(1, UNIT) or duration(NUMBER, UNITS), STRETCH or starting)
    examples:
      - It will invest over <the next three years = P3Y STARTING 2019>.
      - Prices were flat in <recent months = PXM ENDING 2019-03>.

  - name: stretch-before-or-after
    match: (the NUMBER? | !following) STRETCH_THEN (LENGTH | UNITS)
    not_left: PAST_VERB !the
    makes: DURATION
    means: anchored(LENGTH or duration(NUMBER, UNITS), STRETCH_THEN, then)
    examples:
      - He left in <1920> and prospered in <the following years = PXY STARTING 1920>.

  - name: the-first-or-last-length-of
    match: the? (opening=first | last | final) LENGTH of (DAY_LIKE | the UNIT)
    makes: DURATION
    means: anchored(LENGTH, opening and starting or ending, DAY_LIKE or step(0, UNIT))
    examples:
      - Exports grew in <the first nine months of 2018 = P9M STARTING 2018-01>.

  - name: the-first-length
    match: the? (first | final | remaining | initial | same) LENGTH period?
    makes: DURATION
    means: anchored(LENGTH, starting, story)
    examples:
      - It is free for <the first three months = P3M>.

  - name: every
    match: (every | each_one=each) single? what=(UNIT | !second SHORT_UNIT | LENGTH | NAMED_DATE | PART)
    makes: SET
    means: every(what, each_one and each or every)
    examples:
      - The market is held <every Tuesday = XXXX-WXX-2 SET>.
      - A check <every six months = P6M SET>.

  - name: every-other
    match: every (other | second) (UNIT | NAMED_DATE)
    makes: SET
    means: every(duration(2, UNIT or recurs_in(NAMED_DATE)), every)
    examples:
      - Bins go out <every other week = P2W SET>.

  - name: times-per-unit
    match: (one_time=once | twice | NUMBER times) "-"? (LENGTH | (per | every | each) (UNIT | LENGTH) | SET)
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
    left: MEASURE | LENGTH | NUMBER PLURAL? | times
    match: LENGTH
    when: number_of(LENGTH) == 1
    makes: SET
    means: every(LENGTH)
    examples:
      - They pump 900 barrels <a day = P1D SET>.

  - name: habitual-day
    match: WEEKDAYS | NAMED_DATE NAMED_TIMES | weekends
    not_left: NUMBER
    makes: SET
    means: every(WEEKDAYS or NAMED_DATE and of(NAMED_TIMES, NAMED_DATE) or some(weekend))
    examples:
      - Closed on <Mondays = XXXX-WXX-1 SET>.

  - name: age
    match: MEASURED ("-"? old | of age)
    scheme: timex2
    makes: DURATION
    means: mod(BOUND, LENGTH)
    examples:
      - She is <nineteen years old = P19Y>.

  - name: length-up-to-an-event
    left: after | following
    match: MEASURED
    makes: DURATION
    means: anchored(mod(BOUND, LENGTH), ending, story)
    examples:
      - text: The town fell in <May 1453> after <two months = P2M ENDING 1453-05>.
        domain: narrative

  - name: length
    match: MEASURED ("-" long)? | (a | the) (period of MEASURED | LENGTH period)
    makes: DURATION
    means: anchored(mod(BOUND, LENGTH), starting, story)
    examples:
      - It needs <at least two hours = PT2H EQUAL_OR_MORE>.

  - name: bare-plural
    match: (those | these | long)? UNITS
    not_left: (number | lots | lot | couple) of | WORD:capital !UNITS:lower | working | opening | office
    not_right: of (DAY_LIKE | the (UNIT | PART))
    when: UNITS != quarter
    makes: DURATION
    means: anchored(several(UNITS), starting, story)
    examples:
      - He kept quiet for <years = PXY>.

  - name: all-of-a-unit
    match: (all | the (whole | entire)) (UNIT | PART) long?
    not_right: of | ~ s
    not_left: of | for
    makes: DURATION
    means: anchored(duration(1, UNIT or PART), starting, story)
    examples:
      - It rained <all night long = P1NI>.
  - name: a-day-of-some-kind
    match: (INDEFINITE | the | another)? (very | really | such a)? MOOD{1,2} UNIT
    not_right: PLURAL | ~ s
    when: UNIT >= day and UNIT != weekend and UNIT != quarter
    scheme: timex3
    makes: DURATION
    means: duration(1, UNIT)
    examples:
      - It was <a very long day = P1D>.

  - name: length-without-its-unit
    match: NUMBER
    right: '"-"? (AND | TO) LENGTH'
    not_left: ANY_MONTH | LABEL
    when: NUMBER < number_of(LENGTH)
    makes: DURATION
    means: duration(NUMBER, unit_of(LENGTH))
    examples:
      - Delivery takes <three = P3D> to <five days = P5D>.

  - name: day-before-its-month
    match: the? DAY_OF_MONTH
    right: MORE_MEMBERS (AND | TO | "/") DATE
    not_left: ANY_MONTH | LABEL | DIGITS ~ ("." | "," | ":" | "/")
    when: unit_of(DATE) == day
    makes: DATE
    means: day(DAY_OF_MONTH)
    examples:
      - It runs from <5 = 2019-04-05> to <7 April = 2019-04-07>.

  - name: day-after-its-month
    left: start=DATE MORE_MEMBERS (AND | TO | "/" | "," !(DIGITS !("-" | "," | AND)))
    match: DAY_OF_MONTH ("," whole=DATE)?
    not_right: PLURAL_NOUN | ~ ":"
    when: unit_of(start) == day and recurs_in(start) > month and (absent(whole) or unit_of(whole) == year)
    makes: DATE
    means: of(day(DAY_OF_MONTH), whole)
    examples:
      - The show runs <Nov. 5 = 2016-11-05>-<7, 2016 = 2016-11-07>.

  - name: year-without-its-century
    left: DATE ~ ("-" | "/") ~
    match: TWO_DIGITS
    when: unit_of(DATE) == year
    makes: DATE
    means: short_year(TWO_DIGITS)
    examples:
      - The war of <1914 = 1914>-<18 = 1918>.

  - name: named-date
    match: NAMED_DATE
    makes: DATE
    means: NAMED_DATE
    examples:
      - It rained on <Tuesday = 2019-03-12>.
