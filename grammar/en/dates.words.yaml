# Single time words and finished pieces, where no longer rule takes them.
format: 1
rules:
  - name: year
    match: ((the (full | calendar)? | calendar) (year | years) | calendar)? YEAR
    makes: DATE
    means: YEAR
    examples:
      - It was <the year 1861 = 1861>.

  - name: month-after-a-cue
    left: PREPOSITION | EARLY_OR_LATE "-"? | every | each | ANY_MONTH ("," | AND | TO | "/")
    match: (the month of)? what=(DOUBTFUL_MONTH | SHORT_MONTH:capital)
    not_left: to !WORD:capital
    makes: NAMED_DATE
    means: what
    examples:
      - The work will end in <May = 2019-05>.

  - name: capitalized-month
    match: what=(DOUBTFUL_MONTH:title | (!(jan | mar | jun) SHORT_MONTH))
    not_left: BREAK | "|" | !("," | "(" | "-") PUNCTUATION | !FUNCTION_WORD WORD:title
    not_right: on WORD:title | to WORD:title
    makes: NAMED_DATE
    means: what
    examples:
      - It beat the <May> forecast.
      - May I come in?

  - name: month-of-a-thing
    match: DOUBTFUL_MONTH:title
    right: (!FUNCTION_WORD WORD:lower)? (futures | delivery | contract | EARNINGS)
    not_left: '!FUNCTION_WORD WORD:title'
    makes: NAMED_DATE
    means: DOUBTFUL_MONTH
    examples:
      - <May = 2019-05> corn futures eased.

  - name: fall-as-a-season
    left: (!to PREPOSITION the? | SEASON AND) | EARLY_OR_LATE "-"? | every | each
    match: DOUBTFUL_SEASON
    not_right: of !(WHICH | WHICH_THEN) | of ANY !year | in | from
    makes: NAMED_DATE
    means: DOUBTFUL_SEASON
    examples:
      - Classes will resume in <the fall = 2019-FA>.
      - It led to the fall of Rome.

  - name: short-weekday
    left: on | until | till | by | every | from | (ANY_WEEKDAY DAY_PART?) ("," | AND | TO | "/")
    match: SHORT_WEEKDAY
    makes: NAMED_DATE
    means: SHORT_WEEKDAY
    examples:
      - See you on <Sat = 2019-03-16>.
      - They sat in the sun.

  - name: short-weekday-with-a-time
    match: SHORT_WEEKDAY
    right: ("," | at)? CLOCK | DAY_PART | (TO | "/") ANY_WEEKDAY
    not_left: the | he | she | they | we | i
    makes: NAMED_DATE
    means: SHORT_WEEKDAY
    examples:
      - Party <Sat night = 2019-03-16TNI>!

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
    match: >-
      CLOCK (hrs | hours | ~ h)?
      (ZONE_AND_SHIFT | "(" (ZONE_AND_SHIFT | LOCAL_TIME) ")" | LOCAL_TIME)?
    makes: TIME
    means: of(CLOCK, zone(ZONE + (shift and (plus and shift or 0 - shift) or 0)))
    examples:
      - The launch was <yesterday> at <2:05 p.m. EST = 2019-03-13T14:05-05>.

  - name: compound-length
    match: a=LENGTH ("," b=LENGTH)? (","? and | comma=",")? c=LENGTH
    when: absent(comma) or unit_of(c) < hour
    makes: LENGTH
    means: plus(a, b, c)
    examples:
      - He got <three years and two months = P3Y2M>.
      - The match took <2 hours, 5 minutes = PT2H5M>.

  - name: frequency
    match: FREQUENCY
    makes: SET
    means: FREQUENCY
    examples:
      - Rent is paid <monthly = XXXX-XX SET>.
