# Days of the calendar, and months and seasons with their year.
format: 1
define:
  DAY_OF_MONTH: DAY_DIGITS | ORDINAL
  ANY_WEEKDAY: WEEKDAY | SHORT_WEEKDAY (~ ".")?
  NAMED: ANY_WEEKDAY | ANY_MONTH | SEASON | DOUBTFUL_SEASON | DAY_PART | HOLIDAY
  OF_YEAR: (of | "," | "-" | "/")? YEAR
  ZONE_AND_SHIFT: ZONE ((plus="+" | ~ "-") shift=SMALL_DIGITS)?
  DAY_AND_MONTH: >-
    (ANY_WEEKDAY ","?)?
    (ANY_MONTH (the | ~ "-" ~ !(DIGITS ANY_MONTH))? DAY_OF_MONTH
    !(MEASURE | UNITS | ~ ":" ~ DIGITS | MERIDIEM)
    | the? DAY_OF_MONTH (of | ~ "-" ~ !(ANY_MONTH DAY_DIGITS !(~ "-")))? ANY_MONTH)

rules:
  # A fixed name, like a holiday's, that carries its own year.
  - name: the-september-attacks
    match: (september | sept "."?) DAY_OF_MONTH
    right: (terror | terrorist)? (attacks | hijackers | hijackings | commission)
    when: DAY_OF_MONTH == 11
    makes: DATE
    means: of(day(11), month(9), year(2001))
    examples:
      - Travel slumped after the <Sept. 11 = 2001-09-11> attacks.

  - name: day-and-month
    match: '!(DIGITS may:lower (be | have | not)) DAY_AND_MONTH OF_YEAR?'
    makes: DATE
    means: of(ANY_WEEKDAY, day(DAY_OF_MONTH), ANY_MONTH, OF_YEAR)
    examples:
      - The board met on <Tuesday, February 5 = 2019-02-05>.
      - It will open on <the 1st of June = 2019-06-01>.
      - A letter dated <Sept. 4, 2015 = 2015-09-04>.
      - There is no <April 31 = none>.

  - name: month-and-day-in-words
    match: ANY_MONTH:capital DAY_WORD OF_YEAR?
    right: '!of NO_NOUN'
    makes: DATE
    means: of(day(DAY_WORD), ANY_MONTH, OF_YEAR)
    examples:
      - The offer expires <April three = 2019-04-03>, it said.

  - name: year-first
    match: YEAR ","? ANY_MONTH DAY_OF_MONTH
    not_left: in | by | of | since | until | ANY_MONTH DAY_OF_MONTH? ","?
    not_right: OF_YEAR
    makes: DATE
    means: of(day(DAY_OF_MONTH), ANY_MONTH, YEAR)
    examples:
      - The file is headed <2011, Nov 3 = 2011-11-03>.

  - name: last-or-next-day-and-month
    match: WHICH DAY_AND_MONTH
    not_right: OF_YEAR
    makes: DATE
    means: step(WHICH, of(day(DAY_OF_MONTH), ANY_MONTH))
    examples:
      - She was elected <last March 20 = 2018-03-20>.

  - name: weekday-and-day
    match: (last | next | this)? ANY_WEEKDAY ","? the? ORDINAL
    right: NO_NOUN
    makes: DATE
    means: of(ANY_WEEKDAY, day(ORDINAL))
    examples:
      - See you on <Saturday the 23rd = 2019-03-23>.

  - name: weekday-and-numeric-date
    match: ANY_WEEKDAY ","? head=DATE
    when: unit_of(head) == day
    examples:
      - Sent <Mon 2/11/2019 = 2019-02-11>.

  - name: day-of-the-month
    left: on | by | until | till | from | since | DAY_PART of
    match: the ORDINAL
    right: >-
      PUNCTUATION | BREAK | the | at | and | to | he | she | they | it
      | WORD:title PAST_VERB | of (the | WHICH | every | each) month
    not_right: ~ "-"
    when: ORDINAL > 3
    makes: DATE
    means: day(ORDINAL)
    examples:
      - We will be back on <the 28th = 2019-03-28>.

  - name: named-time-of-a-year
    match: >-
      (the month of | this | the !(ANY_MONTH | HOLIDAY | (SEASON | DOUBTFUL_SEASON) DIGITS))?
      what=(ANY_MONTH | SEASON | DOUBTFUL_SEASON | HOLIDAY) OF_YEAR
    makes: DATE
    means: of(what, OF_YEAR)
    examples:
      - He left in <the summer of 1962 = 1962-SU>.
      - Figures for <January 2017 = 2017-01>.
      - They met at <Easter 2018 = 2018-04-01>.
