# Single dates, times and references.
format: 1
define:
  DAY_OF_MONTH: DAY_DIGITS | ORDINAL
  ANY_WEEKDAY: WEEKDAY | SHORT_WEEKDAY (~ ".")?
  NAMED: ANY_WEEKDAY | ANY_MONTH | SEASON | DOUBTFUL_SEASON | DAY_PART | HOLIDAY
  OF_YEAR: (of | "," | "-" | "/")? YEAR
  ZONE_AND_SHIFT: ZONE ((plus="+" | ~ "-") shift=SMALL_DIGITS)?
  DAY_AND_MONTH: >-
    (ANY_WEEKDAY ","?)?
    (ANY_MONTH (the | ~ "-" ~ !(DIGITS ANY_MONTH))? DAY_OF_MONTH !(MEASURE | UNITS | ~ ":" ~ DIGITS | MERIDIEM)
    | the? DAY_OF_MONTH (of | ~ "-" ~ !(ANY_MONTH DAY_DIGITS !(~ "-")))? ANY_MONTH)

rules:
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
    match: ANY_WEEKDAY ","? the? ORDINAL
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
    right: PUNCTUATION | BREAK | the | at | and | to | he | she | they | it | of (the | WHICH | every | each) month
    not_right: ~ "-"
    when: ORDINAL > 3
    makes: DATE
    means: day(ORDINAL)
    examples:
      - We will be back on <the 28th = 2019-03-28>.

  - name: named-time-of-a-year
    match: (the month of | this | the !(ANY_MONTH | HOLIDAY | (SEASON | DOUBTFUL_SEASON) DIGITS))? what=(ANY_MONTH | SEASON | DOUBTFUL_SEASON | HOLIDAY) OF_YEAR
    makes: DATE
    means: of(what, OF_YEAR)
    examples:
      - He left in <the summer of 1962 = 1962-SU>.
      - Figures for <January 2017 = 2017-01>.
      - They met at <Easter 2018 = 2018-04-01>.

  - name: ranked-in-a-period
    match: the? rank=(ORDINAL | LAST) QUALITY? what=(!quarter UNIT | WEEKDAY)
    right: of the? (WHICH | every | each)? (ANY_MONTH | YEAR | month | year) | in ANY_MONTH
    makes: DATE
    means: nth(rank, what)
    examples:
      - The fair will be on <the second Sunday of May = 2019-05-12>.
  - name: the-last-unit
    left: over | for | in | during | within | through | throughout | of
    match: the (last | latest | ahead=(next | coming)) UNIT
    not_right: of | ~ "'"? ~ s
    not_left: period of
    when: UNIT != quarter and UNIT < century and (UNIT != day or absent(ahead))
    makes: DURATION
    means: anchored(duration(1, UNIT), ahead and starting or ending)
    examples:
      - Prices will rise over <the next year = P1Y STARTING 2019>.

  - name: the-past-unit
    match: the past UNIT
    makes: DURATION
    means: anchored(duration(1, UNIT), ending)
    examples:
      - Prices doubled over <the past year = P1Y ENDING 2019>.

  - name: the-next-one
    match: the next (business | trading | working)? what=(UNIT | NAMED)
    makes: DATE
    means: step(1, what, then)
    examples:
      - He fell ill on <May 4, 1990> and died <the next morning = 1990-05-05TMO>.

  - name: last-or-next-named-time
    match: WHICH (month of)? NAMED | !(DOUBTFUL_MONTH | DOUBTFUL_SEASON) NAMED (back=last | next) !(WORD | DIGITS)
    not_left: the !(current | coming | upcoming)
    makes: DATE
    means: step(WHICH or back and -1 or 1, NAMED)
    examples:
      - She left <last Monday = 2019-03-11>.
      - It reopens <next fall = 2019-FA>.
      - It snowed <last night = 2019-03-13TNI>.
      - We vote <this Sunday = 2019-03-17>.

  - name: last-or-next-unit
    match: (the !next)? WHICH (calendar | full)? UNIT
    not_left: POSSESSIVE !(current | next | coming)
    when: UNIT > day or UNIT == day and WHICH >= 0
    makes: DATE
    means: step(WHICH, UNIT, UNIT == day and then or now)
    examples:
      - She said so <last week = 2019-W10>.
      - <This year = 2019>'s orders are up, and will rise <next month = 2019-04> in the south.

  - name: the-one-before-or-after
    match: the? WHICH_THEN (business | trading | working)? what=(UNIT | !may NAMED)
    not_left: SAID !the
    not_right: DAY_OF_MONTH | YEAR
    makes: DATE
    means: step(WHICH_THEN, what, then)
    examples:
      - He came in <1950> and left <the following spring = 1951-SP>.
      - It was <May 3, 2001>, and <that evening = 2001-05-03TEV> it rained.

  - name: the-one-before-last
    match: the what=(UNIT | NAMED) (back=(before last) | after next)
    not_right: UNIT | NAMED
    makes: DATE
    means: step(back and -2 or 2, what)
    examples:
      - It opens <the week after next = 2019-W13>.
  - name: the-day-after
    match: the what=(UNIT | DAY_PART | WEEKDAY | SEASON) EARLIER_OR_LATER
    not_left: (EARLY_OR_LATE | earlier | later) in
    not_right: NAMED_DAY | WHICH? (ANY_WEEKDAY | ANY_MONTH | HOLIDAY)
    makes: DATE
    means: step(EARLIER_OR_LATER, what, then)
    examples:
      - She left on <June 9, 2010> and came back <the day after = 2010-06-10>.

  - name: the-period
    match: >-
      the (same | comparable | corresponding | like | latest | most recent) (period | fourth=quarter)
      | the current period
    makes: DATE
    means: period(fourth and quarter or month)
    examples:
      - Sales in <the first quarter of 2018> beat <the same period of 2017 = 2017-Q1>.

  - name: the-period-of-a-year
    match: >-
      (the (same | comparable | corresponding | like)? YEAR | WHICH year ~ "'"? ~ s (same | comparable)?)
      (period | fourth=quarter)
    makes: DATE
    means: of(period(fourth and quarter or month), YEAR or step(WHICH, year))
    examples:
      - <Third-quarter> sales were below those of <the 2017 period = 2017-Q3>.

  - name: quarter-by-its-months
    match: the (WHICH | WHICH_THEN)? (ANY_MONTH (TO | "/"))? closing=ANY_MONTH quarter
    makes: DATE
    means: step(0, quarter, closing)
    examples:
      - Output fell in <the October-December quarter = 2018-Q4>.

  - name: week-of-a-holiday
    match: HOLIDAY UNIT
    when: UNIT == week or UNIT == weekend
    makes: DATE
    means: step(0, UNIT, offset(-1, duration(1, day), HOLIDAY)) # a Monday's weekend lies before it
    examples:
      - We will be away on <Memorial Day weekend = 2019-W21-WE>.
  - name: the-new-year
    match: the new year
    not_right: ~ "'"? ~ s
    makes: DATE
    means: step(0, year, of(day(1), month(1)))
    examples:
      - text: Work will start in <the new year = 2020>.
        date: 2019-12-02

  - name: the-year-ago-period
    match: >-
      the? (same | comparable | like)? (year "-"? (ago | earlier) | (prior | previous) "-" year)
      (ORDINAL "-"? fourth=quarter | fourth=quarter | monthly=month | period)
      | (year "-" (ago | earlier) | prior "-" year) | year (ago | earlier) !FUNCTION_WORD
    not_left: INDEFINITE !(ANY "-") | NUMBER
    makes: DATE
    means: of(nth(ORDINAL, quarter), year_on_year(-1, fourth and quarter or month))
    examples:
      - Profit fell in <the fourth quarter> from <the year-ago quarter = 2017-Q4>.
      - <Third-quarter = 2018-Q3> sales beat the <year-earlier = 2017-Q3> level.

  - name: that-point-in-a-story
    left: at | by | from | until | since
    match: (this | that) point | this time | the time
    right: NO_NOUN | WORD:capital | PAST_VERB
    not_right: of | that | he | she | they | it | we | i | you | the | when
    scheme: timex2
    makes: DATE
    means: period()
    examples:
      - She took over in <1952>; at <the time = 1952>, few noticed.

  - name: that-period
    left: during | throughout | in | over | at | for | around | about
    match: (this | that) (period | era) | (this | that | the same | some | a (short | long)) time
    not_left: at !(the same)
    not_right: of | last | next
    scheme: timex2
    makes: DATE
    means: no_value()
    examples:
      - She wrote little during <this period = none>.

  - name: that-time
    match: (that | this | the same) exact=date | that time
    makes: DATE
    means: exact and step(0, day, then) or period()
    examples:
      - It expires on <May 2, 2020>; after <that date = 2020-05-02> a fee applies.

  - name: division-of-the-year
    match: >-
      (the !(FISCAL? ANY "-"))? FISCAL? (rank=(ORDINAL | LAST) "-"? FISCAL? quarter | q ~ rank=MONTH_DIGITS)
    not_right: '"-"? (final | finals) | of (the (game | match) | play)'
    makes: DATE
    means: nth(rank, quarter)
    examples:
      - Results for <the third quarter of 2018 = 2018-Q3>.

  - name: half-of-the-year
    match: (the !(ANY "-"))? FISCAL? (ORDINAL | latter) "-"? HALF_YEAR | h:capital ~ MONTH_DIGITS
    not_right: of the !(WHICH? FISCAL? year)
    makes: DATE
    means: nth(ORDINAL or MONTH_DIGITS or 2, half_year)
    examples:
      - It will ship in <the first half of 2020 = 2020-H1>.
      - In <the first half = 2019-H1>, sales will be flat.
      - They scored twice in the second half.


  - name: so-many-in-a-row
    match: (the | INDEFINITE | POSSESSIVE)? ORDINAL ((straight | consecutive | successive) UNIT | UNIT (in a row | running))
    not_right: '"-" (on | over)'
    when: UNIT >= day
    makes: DATE
    means: UNIT == quarter and period(quarter) or step(0, UNIT, topic)
    examples:
      - Prices fell on <Monday> for <a fifth straight day = 2019-03-11>.

  - name: ranked-unit
    match: (the | POSSESSIVE | a)? (ORDINAL | final | opening) QUALITY? UNIT | the last QUALITY? UNIT
    not_right: '"-" | anniversary'
    when: UNIT >= day and UNIT <= year and UNIT != quarter
    makes: DURATION
    means: duration(1, UNIT)
    examples:
      - The strike is in <its fifth day = P1D>.

  - name: numbered-day
    match: day NUMBER
    right: NO_NOUN
    not_left: INDEFINITE | the | per | WHICH | WHICH_THEN | every | each | NUMBER
    not_right: ~ ANY ~ DIGITS
    makes: DURATION
    means: duration(1, day)
    examples:
      - Rain stopped play on <day three = P1D>.
  - name: fiscal-year
    match: >-
      the? (FISCAL year? "'"? (YEAR | TWO_DIGITS !WORD) | YEAR FISCAL year
      | (WHICH | WHICH_THEN | latest | most recent)? FISCAL year)
    makes: DATE
    means: >-
      fiscal(YEAR or short_year(TWO_DIGITS) or step(WHICH_THEN, year, then)
      or step(WHICH or 0, year))
    examples:
      - A record in <fiscal 2017 = FY2017>.
      - Better than <last fiscal year = FY2018>.

  - name: social-year
    match: the? (WHICH | WHICH_THEN)? SOCIAL_YEAR
    scheme: timex2
    makes: DATE
    means: no_value()
    examples:
      - Fees rise <next school year = none>.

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

  - name: fall-as-a-season
    left: (!to PREPOSITION the? | SEASON AND) | EARLY_OR_LATE "-"? | every | each
    match: DOUBTFUL_SEASON
    not_right: of | in | from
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

  - name: today-as-the-present
    left: even | still | to
    match: today | this day
    not_left: to !(this day)
    makes: DATE
    means: reference(0, writing)
    examples:
      - The custom lives on even <today = PRESENT_REF>.

  - name: today-as-an-age
    match: today
    right: ~ "'"? ~ s WORD? OF_AN_AGE
    makes: DATE
    means: reference(0, writing)
    examples:
      - It is a fortune in <today = PRESENT_REF>'s money.

  - name: some-day
    match: someday | some day | LENGTH
    right: (he | she | it | they | we | you | i)? (WILL | MODAL | be | become)
    not_left: '!(BREAK | PUNCTUATION | WILL | MODAL | that | and | but | may) ANY'
    when: absent(LENGTH) or unit_of(LENGTH) == day and number_of(LENGTH) == 1
    makes: DATE
    means: reference(1)
    examples:
      - <One day = FUTURE_REF> they will return.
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
      CLOCK (hrs | hours | ~ h)? (ZONE_AND_SHIFT | "(" (ZONE_AND_SHIFT | LOCAL_TIME) ")" | LOCAL_TIME)?
    makes: TIME
    means: of(CLOCK, zone(ZONE + (shift and (plus and shift or 0 - shift) or 0)))
    examples:
      - The launch was <yesterday> at <2:05 p.m. EST = 2019-03-13T14:05-05>.

  - name: compound-length
    match: a=LENGTH ("," b=LENGTH)? (","? and)? c=LENGTH
    makes: LENGTH
    means: plus(a, b, c)
    examples:
      - He got <three years and two months = P3Y2M>.

  - name: present
    match: PRESENT
    makes: DATE
    means: PRESENT
    examples:
      - The road is <currently = PRESENT_REF AS_OF 2019-03-14> closed.

  - name: the-present
    left: at | for | until | to | in
    match: the moment | the? present (time | moment)?
    right: PUNCTUATION | BREAK | there | we | i | it | they | he | she | is | are | no
    makes: DATE
    means: reference(0)
    examples:
      - At <the moment = PRESENT_REF> there is no news.

  - name: this-time
    left: at
    match: this (time | point | moment) (in time)?
    not_right: of | last | next
    scheme: timex3
    makes: DATE
    means: reference(0)
    examples:
      - It has no comment at <this time = PRESENT_REF>.
  - name: until-now
    left: to
    match: date
    right: NO_NOUN | HAVE
    not_left: (up | "-") to
    not_right: a | an | the | him | her
    scheme: timex2
    makes: DATE
    means: reference(0, writing)
    examples:
      - No trace has been found to <date = PRESENT_REF>.

  - name: current
    match: current
    not_left: electric | electrical | ocean | strong | direct | alternating
    not_right: account | assets | liabilities | affairs | of | PUNCTUATION
    makes: BARE
    means: reference(0, writing)
    examples:
      - The <current = PRESENT_REF> director is leaving.

  - name: recently
    match: (more | most | very)? recently | lately
    not_left: as
    makes: DATE
    means: reference(-1)
    examples:
      - It was <recently = PAST_REF BEFORE 2019-03-14> restored.

  - name: past-adjective
    match: recent | former
    not_right: UNITS | NO_NOUN
    scheme: timex2
    makes: BARE
    means: reference(-1)
    examples:
      - A <former = PAST_REF> mayor spoke.

  - name: past-or-future
    match: the (near | recent | distant | foreseeable | immediate)? (future | gone=past)
    right: NO_NOUN | PAST_VERB | PRESENT_VERB | MODAL
    makes: DATE
    means: reference(gone and -1 or 1)
    examples:
      - She has done so in <the past = PAST_REF>.
      - Think of <the future = FUTURE_REF AFTER 2019-03-14>.

  - name: future-adjective
    match: future
    makes: BARE
    means: reference(1)
    examples:
      - It worries <future = FUTURE_REF> buyers.

  - name: frequency
    match: FREQUENCY
    makes: SET
    means: FREQUENCY
    examples:
      - Rent is paid <monthly = XXXX-XX SET>.
