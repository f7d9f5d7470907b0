# Days, months and weeks that are written in digits.
format: 2
define:
  SLASHED_DAY: a=DAY_DIGITS ~ "/" ~ b=DAY_DIGITS
  LONG_OR_SHORT_YEAR: YEAR_DIGITS | TWO_DIGITS
  # Words that are seldom followed by a number, unless it is a date.
  DATING_WORD: on | dated | due | since | effective | as of | date ":" | ANY_WEEKDAY ("," | "(")?
  # Words that are followed by dates, and by fractions, scores and counts too.
  TIME_PREPOSITION: by | from | until | till | through | thru | before | after | between | for
  EARLIER_DAYS: (DAY_DIGITS ~ "/" ~ DAY_DIGITS (","? AND | "," | TO)){1,4}
  DAY_IN_DIGITS: DAY_DIGITS ~ ORDINAL_MARK
  # The ordinal before it numbers no thing.
  AFTER_A_DAY:
    - ("." | "!" | "?" | ";" | ":" | ")" | BREAK | at | "@" | if | so | but | because | as | when)
    - ("," | AND | TO) !(the? (DIGITS | ORDINAL))
    - WHICH month | PRONOUN | is | was | SUITING | (in the)? DAY_PART

formulas:
  long_or_short_year: year(YEAR_DIGITS) or short_year(TWO_DIGITS)

rules:
  - name: iso-date
    match: ISO_DAY
    not_left:
      - LABELLING
      - DIGITS ~ "/" ~ # the year of another date
      - CONTENT_WORD:lower[except PREPOSITION | PAST_VERB | due] &(DIGITS ".") # a version
    makes: DATE
    means: iso_day
    examples:
      - It expires on <2021-06-30 = 2021-06-30>.
      - Install version 2021.3.2 first.
      - We need certifi 2022.12.7.
      - Away <4/1/2019>-<4/9/2019>, see ticket 2019-04-02.

  - name: packed-date
    match: EIGHT_DIGITS
    not_left: LABELLING ":"?
    makes: DATE
    means: packed_day
    examples:
      - The backup of <20181105 = 2018-11-05> is whole.
      - Quote invoice 20181105.

  - name: spaced-date
    left: DATING_WORD | CELL_START
    match: YEAR_DIGITS &(TWO_DIGITS TWO_DIGITS) MONTH_DIGITS DAY_DIGITS
    not_right: DIGITS
    makes: DATE
    means: iso_day
    examples:
      - It is dated <2014 07 21 = 2014-07-21>.
      - <2014> 07 21 33 45

  # "2009-10" is two years, which an earlier month cannot be.
  - name: iso-month
    match: YEAR_DIGITS ~ ("-" | "/") ~ (&ONE_DIGIT short=MONTH_DIGITS | MONTH_DIGITS)
    not_left: ACT_AND_ITS_NUMBERS | WORD:capital ~ "-" ~
    when:
      - MONTH_DIGITS <= remainder(YEAR_DIGITS, short and 10 or 100)
      - YEAR_DIGITS >= 2000 or YEAR_DIGITS > 1900 and YEAR_DIGITS < 1997
    makes: DATE
    means: of(month(MONTH_DIGITS), year(YEAR_DIGITS))
    examples:
      - Send the <2017-09 = 2017-09> statement.
      - She played in <2009 = 2009>-<10 = 2010>.
      - She played in <1999 = 1999>-<01 = 2001>.
      - We adopted ASU 2014-09.
      - Send the <2017-4 = 2017-04> statement, not those of <2017 = 2017>-<8 = 2018>.
      - See the order in T-2010/09.

  - name: iso-week
    match: YEAR_DIGITS (~ "-")? ~ w ~ SMALL_DIGITS (~ "-" ~ ONE_DIGIT)?
    makes: DATE
    means: of(weekday(ONE_DIGIT), week(SMALL_DIGITS), year(YEAR_DIGITS))
    examples:
      - It shipped in <2017-W09 = 2017-W09>.
      - It shipped on <2017-W09-3 = 2017-03-01>.

  - name: numeric-date
    match:
      - SLASHED_DAY (~ "/" ~ LONG_OR_SHORT_YEAR | "," &RECENT_YEAR YEAR_DIGITS &NO_NOUN)
      - a=DAY_DIGITS ~ "-" ~ b=DAY_DIGITS ~ "-" ~ LONG_OR_SHORT_YEAR
      - a=DAY_DIGITS ~ "." ~ b=DAY_DIGITS ~ "." ~ YEAR_DIGITS
      - '&(TWO_DIGITS "." TWO_DIGITS) a=DAY_DIGITS ~ "." ~ b=DAY_DIGITS ~ "." ~ TWO_DIGITS'
    not_left: LABELLING | firmware | release | build
    makes: DATE
    means: of(numeric_date(a, b), long_or_short_year)
    examples:
      - Signed on <3/5/2017 = 2017-03-05>.
      - Born <21.08.74 = 1974-08-21>.
      - Away <4/1/2019 = 2019-04-01>-<4/9/2019 = 2019-04-09>.
      - Cut the board to 11-3/32 inches.
      - Update the driver to 3.2.14, or to release 12.10.11.

  # Without a word that dates it, this is the number of a version.
  - name: short-dotted-date
    left: DATING_WORD | born | until | CELL_START &(DIGITS "." DIGITS "." DIGITS CELL_END)
    match: a=DAY_DIGITS ~ "." ~ b=DAY_DIGITS ~ "." ~ TWO_DIGITS
    makes: DATE
    means: of(numeric_date(a, b), short_year(TWO_DIGITS))
    examples:
      - The letter is dated <17.6.98 = 1998-06-17>.

  - name: date-around-a-month
    match:
      - DAY_DIGITS (SLASH ANY_MONTH SLASH | ~ ANY_MONTH ~) LONG_OR_SHORT_YEAR
      - ANY_MONTH SLASH DAY_DIGITS SLASH LONG_OR_SHORT_YEAR
      - YEAR_DIGITS SLASH ANY_MONTH SLASH DAY_DIGITS
    makes: DATE
    means: of(day(DAY_DIGITS), ANY_MONTH, long_or_short_year)
    examples:
      - Dosed on <07-Nov-16 = 2016-11-07> and <21NOV2016 = 2016-11-21>.
      - Filed <Aug/19/2015 = 2015-08-19>, amended <2016-Jan-08 = 2016-01-08>.

  # A day would be written without its zero.
  - name: month-glued-to-its-year
    match: SHORT_MONTH ~ PADDED_HOUR
    not_right: '","? YEAR_DIGITS'
    makes: DATE
    means: of(SHORT_MONTH, short_year(PADDED_HOUR))
    examples:
      - We sold the <Oct03 = 2003-10> strip on <Oct03, 2001 = 2001-10-03>.

  - name: numeric-day-and-month
    left:
      - (DATING_WORD | by | from | until | till | starting | PRESENT_VERB) EARLIER_DAYS?
      - (NAMED_DAY | DAY_PART) ("," | "(") | (week | weekend) (of | ENDED)
      - CELL_START &(DIGITS "/" DIGITS (CELL_END | ":" | "-"))
    match: SLASHED_DAY
    not_left: (PAST_VERB | up | down) by
    not_right:
      - PLURAL_NOUN | UNIT | of
      - to DIGITS !(~ "/") | TO DIGITS "/" DIGITS MEASURE
    makes: DATE
    means: numeric_date(a, b)
    examples:
      - The essay is due <5/3 = 2019-05-03>.
      - We are open on <4/2 = 2019-04-02>, <4/5 = 2019-04-05> and <4/8 = 2019-04-08>.
      - <4/2 = 2019-04-02>
      - The stock fell by 1/4.
      - They agree on 2/3 of the plan.
      - It slipped from 1/2 to 3 in all.
      - Use nails from 1/2 to 3/4 inch.

  - name: numeric-day-unlike-a-fraction
    left:
      - (TIME_PREPOSITION | to | around | is | back | out) EARLIER_DAYS?
      - the | POSSESSIVE | WHICH
      - (ANY | BREAK) &(DIGITS "/" DIGITS TO DIGITS "/" DIGITS) | DAY_DIGITS "/" DAY_DIGITS TO
    match: '!IDIOM_IN_DIGITS SLASHED_DAY'
    not_left: (PAST_VERB | up | down) (by | to) | LABELLING
    not_right: PLURAL_NOUN | UNIT | of
    when: a >= b or b > 5 and b != 8 and b != 10 and b != 16
    makes: DATE
    means: numeric_date(a, b)
    examples:
      - The review is set for <4/18 = 2019-04-18>.
      - Thanks for your <3/12 = 2019-03-12> note.
      - Use the 3/8 bit, and call the 24/7 desk.
      - His sight improved to 6/12.
      - It held for 7/12 patients.
      - On leave <4/15 = 2019-04-15> - <4/19 = 2019-04-19>.

  - name: numeric-day-before-a-time
    match: '!IDIOM_IN_DIGITS SLASHED_DAY'
    right:
      - ("," | at | "@" | from | before | after)? HOUR_DIGITS (MERIDIEM | ~ ":" ~ MINUTE_DIGITS)
      - TO DAY_DIGITS ~ "/" ~ DAY_DIGITS ~ "/" ~ LONG_OR_SHORT_YEAR
    makes: DATE
    means: numeric_date(a, b)
    examples:
      - Next call <4/2 10am = 2019-04-02T10:00>.
      - It covers the period <1/4 = 2018-01-04>-<2/15/18 = 2018-02-15>.

  - name: dotted-day-and-month
    left: on | dated | due | ANY_WEEKDAY ","? | CELL_START &(DIGITS "." DIGITS "." CELL_END)
    match: a=DAY_DIGITS ~ "." ~ b=DAY_DIGITS
    right: NO_NOUN
    not_left: (PRICE_MOVE | finished) [0..2 tokens]
    not_right: of | TO DIGITS !(~ ".")
    makes: DATE
    means: numeric_date(a, b)
    examples:
      - The office will move on <23.04 = 2019-04-23>.
      - The index closed on 23.04.
      - They spent it on 2.5 of them.

  - name: month-and-year-in-digits
    match: MONTH_DIGITS ~ ("/" | "-") ~ &RECENT_YEAR YEAR_DIGITS
    not_left:
      - ACT_AND_ITS_NUMBERS
      - WORD:upper &(DIGITS "-") # the series of a document
      - ANY_MONTH # a day, and then its year
    not_right: PLURAL_NOUN
    when: YEAR_DIGITS > 1900
    makes: DATE
    means: of(month(MONTH_DIGITS), year(YEAR_DIGITS))
    examples:
      - She joined in <9/2014 = 2014-09>.
      - It is governed by Regulation 1/2003.
      - Stamped <May 6/2014 = 2014-05-06>.
      - It affects 1/2000 births.
      - The shutter was set at 1/1800.
      - See OGC 4-2002.

  - name: month-and-short-year-in-digits
    left:
      - no_day=in | of | to | the | POSSESSIVE | DATING_WORD | TIME_PREPOSITION
      - exp "."? | expires | expiry ":"?
    match: (&PADDED_HOUR padded=MONTH_DIGITS | MONTH_DIGITS) ~ "/" ~ TWO_DIGITS
    not_right: PLURAL_NOUN | of | "("
    when: padded or TWO_DIGITS > 64 or TWO_DIGITS < (no_day and 10 or 1)
    makes: DATE
    means: of(month(MONTH_DIGITS), short_year(TWO_DIGITS))
    examples:
      - The account was opened in <11/97 = 1997-11>.
      - The card expires in <04/22 = 2022-04>.
      - It was seen in 9/80 patients.
      - He had figures of 5/43.
      - Work began in <6/03 = 2003-06>.

  - name: day-in-digits
    left:
      - on | TIME_PREPOSITION | since | about | around | is | out | off | away | back | due
      - SCHEDULING [0..3 tokens] to | ORDINAL_MARK ("," | AND | TO) | CELL_START
    match: the DAY_IN_DIGITS
    right: (("," | AND | TO) the? DIGITS ~ ORDINAL_MARK){0,3} AFTER_A_DAY
    makes: DATE
    means: day(DAY_DIGITS)
    examples:
      - I am away <the 18th = 2019-03-18> through <the 21st = 2019-03-21>.
      - Rent is due on <the 1st>.
      - They live on the 3rd and 4th floors.
      - She is the 5th in line.

  - name: monday-to-friday-in-letters
    left: opening=(m:capital "-")?
    match: m:capital &("-" f:capital ","? HOUR_DIGITS) | friday=f:capital &(","? HOUR_DIGITS)
    not_left: RATIO (of | is | was)? (m "-")?
    when: absent(friday) or opening
    makes: WEEKDAY
    means: weekday(friday and 5 or 1)
    examples:
      - The desk is open <M>-<F 8>-<5>.
      - Press F 5 times.
      - The ratio was M-F 3 to 1.
