# Single time words and finished pieces, where no longer rule takes them.
format: 2
rules:
  - name: year
    match: >-
      (the? (full | calendar | tax | taxable) (year | years) | the (year | years) | calendar | cy)?
      YEAR | cy ~ TWO_DIGITS
    makes: DATE
    means: YEAR or short_year(TWO_DIGITS)
    examples:
      - It was <the year 1861 = 1861>.
      - Sales rose in <CY17 = 2017>.

  - name: month-after-a-cue
    left:
      - PREPOSITION | EARLY_OR_LATE "-"? | every | each | ANY_MONTH ("," | AND | TO | "/")
      - CELL_START &(ANY CELL_END)
    match: (the month of)? what=(DOUBTFUL_MONTH | SHORT_MONTH:capital)
    not_left:
      - to &WORD:lower
      - WORD[except ANY_MONTH | SCHEDULING | up] to &jan # a name
    makes: NAMED_DATE
    means: what
    examples:
      - The work will end in <May = 2019-05>.
      - They vowed to march.
      - Give my thanks to Jan.

  - name: capitalized-month
    match: what=(DOUBTFUL_MONTH:title | (!(jan | mar | jun) SHORT_MONTH))
    not_left:
      - BREAK | PUNCTUATION[except "," | "(" | "-"]
      - NAME
    makes: NAMED_DATE
    means: what
    examples:
      - It beat the <May> forecast.
      - May I come in?
      - They met Theresa May there.

  - name: month-of-a-thing
    match: DOUBTFUL_MONTH:title
    right: (!FUNCTION_WORD WORD:lower)? (futures | delivery | contract | EARNINGS)
    not_left: NAME
    makes: NAMED_DATE
    means: DOUBTFUL_MONTH
    examples:
      - <May = 2019-05> corn futures eased.
      - Brian May sales fell.

  - name: fall-as-a-season
    left:
      - PREPOSITION[except to] the? | SEASON AND | EARLY_OR_LATE "-"? | every | each
      - CELL_START &(ANY CELL_END)
    match: DOUBTFUL_SEASON
    not_right:
      - of !((WHICH | WHICH_THEN) year)
      - in !NAME | from
    makes: NAMED_DATE
    means: DOUBTFUL_SEASON
    examples:
      - Classes will resume in <the fall = 2019-FA>.
      - It led to the fall of Rome.
      - It came after the fall of Rome.
      - They fretted over the fall in prices.
      - It is mild in <fall> in Kyoto.

  - name: short-weekday
    left:
      - on | until | till | by | every | from | (ANY_WEEKDAY DAY_PART?) ("," | AND | TO | "/")
      - WHICH week | CELL_START &(ANY CELL_END)
    match: SHORT_WEEKDAY
    makes: NAMED_DATE
    means: SHORT_WEEKDAY
    examples:
      - See you on <Sat = 2019-03-16>.
      - They sat in the sun.

  - name: short-weekday-with-a-time
    match: SHORT_WEEKDAY
    right: ("," | at | "@")? CLOCK | DAY_PART | (TO | "/" | "," | AND) ANY_WEEKDAY | WHICH week
    not_left: the | PRONOUN
    makes: NAMED_DATE
    means: SHORT_WEEKDAY
    examples:
      - Party <Sat night = 2019-03-16TNI>!
      - We sat at <noon>.

  - name: named-time
    match: (the month of)? what=(MONTH | WEEKDAY | HOLIDAY | NAMED_DAY | SEASON | EDGE_OF_A_UNIT)
    makes: NAMED_DATE
    means: what
    examples:
      - The work will end in <June = 2019-06>.
      - She announced it <yesterday = 2019-03-13>.
      - c u <tmrw = 2019-03-15>

  - name: part-of-the-day
    match: (EARLY_OR_LATE "-"?)? DAY_PART
    makes: PART
    means: mod(EARLY_OR_LATE, DAY_PART)
    examples:
      - The talks ended in <the late evening = 2019-03-14TEV END>.

  - name: clock-time
    match: CLOCK (hrs | hours | ~ h)? (ANY_ZONE | "(" ANY_ZONE ")")?
    makes: TIME
    means: of(CLOCK, zone(ZONE), NAMED_ZONE)
    examples:
      - The launch was <yesterday> at <2:05 p.m. EST = 2019-03-13T14:05-05>.

  - name: hour-that-ends-a-range
    left: CLOCK TO | (between | at) CLOCK and
    match: (SPOKEN_CLOCK | DIAL_HOUR) (ZONE:upper | LOCAL_TIME:upper | NAMED_ZONE)?
    right: AFTER_AN_HOUR
    not_right: of
    makes: TIME
    means: of(spoken_clock, zone(ZONE), NAMED_ZONE)
    examples:
      - The stall is open <9am = 2019-03-14T09:00> to <4 = 2019-03-14T16:00>.
      - It was shown at <9am> to 4 of us.

  - name: compound-length
    match: a=LENGTH (","? b=LENGTH)? (","? and | comma=",")? c=LENGTH
    when: absent(comma) or b or unit_of(c) < hour
    makes: LENGTH
    means: plus(a, b, c)
    examples:
      - He got <three years and two months = P3Y2M>.
      - The match took <2 hours, 5 minutes = PT2H5M>.
      - After <two years = P2Y>, <three days = P3D> seemed nothing.

  - name: frequency
    match: FREQUENCY
    makes: SET
    means: FREQUENCY
    examples:
      - Rent is paid <monthly = XXXX-XX SET>.
