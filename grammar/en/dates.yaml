# Days of the calendar, and months and seasons with their year.
format: 2
define:
  DAY_OF_MONTH: DAY_DIGITS | ORDINAL
  NAMED: ANY_WEEKDAY | ANY_MONTH | SEASON | DOUBTFUL_SEASON | DAY_PART | HOLIDAY
  OF_YEAR: (of | "," | "-" | "/")? YEAR
  MONTH_THEN_DAY: >-
    ANY_MONTH (the | ~ ("-" | "/") ~ !(DIGITS ANY_MONTH) | "," &(DIGITS "," YEAR))? DAY_OF_MONTH
    !(MEASURE | UNITS[except hours] | ~ ":" ~ DIGITS | MERIDIEM)
  DAY_THEN_MONTH: >-
    the? DAY_OF_MONTH (of | ~ ("-" | "/") ~ !(ANY_MONTH DAY_DIGITS))? ANY_MONTH
  DAY_AND_MONTH: (ANY_WEEKDAY ("," | ~ "-" ~)?)? (MONTH_THEN_DAY | DAY_THEN_MONTH)

rules:
  - name: day-and-month
    match: DAY_AND_MONTH OF_YEAR?
    not_left:
      - CURRENCY
      - SMALL_DIGITS &(DIGITS ANY_MONTH DAY_DIGITS) # the last column of a table
    makes: DATE
    means: of(ANY_WEEKDAY, day(DAY_OF_MONTH), ANY_MONTH, OF_YEAR)
    examples:
      - The board met on <Tuesday, February 5 = 2019-02-05>.
      - It will open on <the 1st of June = 2019-06-01>.
      - A letter dated <Sept. 4, 2015 = 2015-09-04>.
      - There is no <April 31 = none>.
      - Leeds 3 1 <April 6 = 2019-04-06> Hull
      - Tickets cost £12 <May 3 = 2019-05-03>.

  - name: month-and-day-in-words
    match:
      - ANY_MONTH:capital NUMBER[except DIGITS] (OF_YEAR | &NO_NOUN)
      - NUMBER[except DIGITS] ANY_MONTH OF_YEAR
    not_right: of
    makes: DATE
    means: of(day(NUMBER), ANY_MONTH, OF_YEAR)
    examples:
      - The offer expires <April three = 2019-04-03>, it said.
      - She was born on <June twenty two, 1970 = 1970-06-22>.
      - In <April> three of them left.

  - name: year-first
    match: YEAR ","? ANY_MONTH DAY_OF_MONTH
    not_left: in | by | of | since | until
    not_right: OF_YEAR
    makes: DATE
    means: of(day(DAY_OF_MONTH), ANY_MONTH, YEAR)
    examples:
      - The file is headed <2011, Nov 3 = 2011-11-03>.
      - In <2011>, <Nov 3> was a holiday.
      - It was signed <2009>, <Nov 3 '11 = 2011-11-03> and later.

  - name: year-and-month
    match: YEAR (~ ("-" | "/") ~)? !may ANY_MONTH
    right: NO_NOUN
    makes: DATE
    means: of(ANY_MONTH, YEAR)
    examples:
      - The folder is named <2016 October = 2016-10>.

  - name: last-or-next-day-and-month
    match: WHICH DAY_AND_MONTH OF_YEAR?
    makes: DATE
    means: >-
      OF_YEAR and of(day(DAY_OF_MONTH), ANY_MONTH, OF_YEAR)
      or step(WHICH, of(day(DAY_OF_MONTH), ANY_MONTH))
    examples:
      - She was elected <last March 20 = 2018-03-20>.
      - It expired <last March 20, 2015 = 2015-03-20>.

  - name: weekday-and-day
    match:
      - (last | next | this)? ANY_WEEKDAY ","? the? ORDINAL
      - (last | next | this)? !(sat:lower | sun:lower) ANY_WEEKDAY the? DAY_DIGITS
        !(TO DIGITS | of | AND | in)
    right: NO_NOUN | CLOCK | DAY_PART | SUITING | MODAL | PRESENT_VERB
    makes: DATE
    means: of(ANY_WEEKDAY, day(ORDINAL or DAY_DIGITS))
    examples:
      - See you on <Saturday the 23rd = 2019-03-23>.
      - The next one is <Wed 27 = 2019-03-27>.
      - Would <Friday the 22nd = 2019-03-22> suit you?
      - On <Monday> the third witness spoke.

  - name: weekday-and-numeric-date
    match:
      - ANY_WEEKDAY ","? head=DATE
      - ANY_WEEKDAY "(" head=DATE ")"
    when: unit_of(head) == day
    examples:
      - Sent <Mon 2/11/2019 = 2019-02-11>.
      - On <Monday>, <2018-W07> closed.

  - name: day-of-the-month
    left:
      - CELL_START sure=on &(the ORDINAL CELL_END) | sure=on &(the ORDINAL at CLOCK)
      - BOOKING [0..3 tokens] for
      - on | by | until | till | from | since | DAY_PART of | week of | CELL_START
    match: the ORDINAL
    right: PUNCTUATION | BREAK | the | at | and | to | PRONOUN | WORD:title PAST_VERB
    not_right: ~ "-" | (AND | TO | ",") the? ORDINAL CONTENT_WORD
    when: ORDINAL > 3 or sure
    makes: DATE
    means: day(ORDINAL)
    examples:
      - We will be back on <the twentieth = 2019-03-20>.
      - It is on the fifth-floor landing.
      - He won on the second.
      - on <the second>
      - Schedule it for <the twenty second = 2019-03-22>.

  - name: day-without-its-article
    left: on | by | until | till | CELL_START &(ORDINAL CELL_END)
    match: ORDINAL
    right: AFTER_A_DAY
    not_right: AND | "," NAME
    when: ORDINAL > 3
    makes: DATE
    means: day(ORDINAL)
    examples:
      - I will be back on <26th = 2019-03-26>.
      - The shop is on 14th and Vine.
      - There was a runner on 2nd.

  - name: day-without-its-mark
    left: on
    match: the DAY_DIGITS
    right: (at | from | between) (CLOCK | DIAL_HOUR (TO | and))
    makes: DATE
    means: day(DAY_DIGITS)
    examples:
      - We will meet on <the 19 = 2019-03-19> at <3pm>.
      - She got on the 19 at the bridge.

  - name: day-of-some-month
    match: the? ORDINAL day?
    right: ((TO | AND) the? ORDINAL)? of (the | WHICH | every | each | the WHICH_THEN | that) month
    makes: DATE
    means: day(ORDINAL)
    examples:
      - Rent goes up on <the first of next month = 2019-04-01>.
      - It is paid on <the tenth day of each month = XXXX-XX-10 SET>.
      - It is shut from <the 2nd = 2019-04-02> to <the 9th of next month>.

  - name: numbered-week
    match: (the? (calendar | iso)? week | cw:upper | wk) (no "."? | "#")? NUMBER
    right: (of | "," | "/")? YEAR | of WHICH year | "(" (EARLY_OR_LATE "-"?)? ANY_MONTH
    makes: DATE
    means: week(NUMBER)
    examples:
      - Cases peaked in <week 7 of 2018 = 2018-W07>.
      - The rash cleared by week 7.

  - name: calendar-week
    left:
      - CELL_START &(ANY DIGITS (CELL_END | CLOCK)) | ANY_WEEKDAY (of | ",")
      - in the &(ANY DIGITS NO_NOUN) | ANY &(calendar | iso | cw:upper)
    match: ((calendar | iso)? week | cw) NUMBER
    makes: DATE
    means: week(NUMBER)
    examples:
      - We will deliver in <calendar week 15 = 2019-W15>.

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
      - Sales peaked on <Black Friday 2013 = 2013-11-29>.
