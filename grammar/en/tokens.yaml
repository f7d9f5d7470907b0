# Dates, hours and numbers that are written in digits or as one word.
format: 1
define:
  ANY_UNIT: UNIT | UNITS
  FULL_MONTH: MONTH | DOUBTFUL_MONTH
  ANY_MONTH: FULL_MONTH | SHORT_MONTH (~ ".")?
  SLASH: ~ ("/" | "-" | ".") ~
  # Nothing that a number could be counting follows.
  NO_NOUN: PUNCTUATION | FUNCTION_WORD | BREAK
  PLURAL_NOUN: MEASURE | UNITS | PLURAL:lower
  GIVEN_NAME: april:title | may:title | june:title | august:title | jan:title | dawn:title

rules:
  - name: half-of-a-year
    left: ORDINAL "-"? | latter
    match: half
    right: >-
      of? (YEAR_DIGITS | FISCAL | (the | POSSESSIVE)? (WHICH | WHICH_THEN)? FISCAL? year) | ENDED
      | ("," (!"." ANY){0,4})? EARNINGS
    makes: HALF_YEAR
    examples:
      - <First-half = 2019-H1> profit will fall.

  - name: half-in-company-news
    left: EARNINGS (!"." ANY){1,14}
    match: half
    not_left: '!(ORDINAL | latter) ANY'
    not_right: of
    makes: HALF_YEAR
    examples:
      - Profit should recover in <the second half = 2019-H2>.

  - name: iso-date
    match: >-
      YEAR_DIGITS SLASH MONTH_DIGITS SLASH DAY_DIGITS
      (~ t ~ HOUR_DIGITS ~ ":" ~ m=MINUTE_DIGITS (~ ":" ~ s=MINUTE_DIGITS)? (~ ZONE)?)?
    makes: DATE
    means: >-
      of(clock(HOUR_DIGITS, m, s), zone(ZONE), day(DAY_DIGITS), month(MONTH_DIGITS),
      year(YEAR_DIGITS))
    examples:
      - It expires on <2021-06-30 = 2021-06-30>.
      - Logged at <2018-02-01T08:15:30Z = 2018-02-01T08:15:30Z>.

  - name: numeric-date
    match: >-
      !(DIGITS ("-" DIGITS ("." | "/") | "." DIGITS ("-" | "/") | "/" DIGITS ("-" | ".")))
      a=DAY_DIGITS SLASH b=DAY_DIGITS SLASH (YEAR_DIGITS | TWO_DIGITS)
    not_left: LABEL
    not_right: ~ ("." | ":" | "-" | "/") ~ TWO_DIGITS !(SLASH DIGITS)
    makes: DATE
    means: of(numeric_date(a, b), year(YEAR_DIGITS) or short_year(TWO_DIGITS))
    examples:
      - Signed on <3/5/2017 = 2017-03-05>.
      - Born <21.08.74 = 1974-08-21>.
      - Cut the board to 11-3/32 inches.

  - name: numeric-day-and-month
    left: >-
      on | by | from | until | till | due | since | starting | PRESENT_VERB | WEEKDAY ","?
      | SHORT_WEEKDAY
    match: a=DAY_DIGITS ~ "/" ~ b=DAY_DIGITS
    not_left: PAST_VERB by | (up | down | rose | fell) by
    not_right: MEASURE | ANY_UNIT | of | to DIGITS
    makes: DATE
    means: numeric_date(a, b)
    examples:
      - The essay is due <5/3 = 2019-05-03>.
      - The stock fell by 1/4.

  - name: fraction
    match: whole=SMALL_DIGITS? a=SMALL_DIGITS ~ "/" ~ b=SMALL_DIGITS
    right: '"-"? ANY_UNIT'
    when: a < b
    makes: NUMBER
    means: (whole or 0) + a / b
    examples:
      - It took <3 1/2 hours = PT3H30M>.

  - name: pair-of-years
    match: YEAR_DIGITS
    right: ~ ("/" | "-") ~ (later=YEAR_DIGITS | TWO_DIGITS) !(SLASH DIGITS)
    not_left: LABEL | DIGITS SLASH
    when: absent(later) or later > YEAR_DIGITS
    makes: YEAR
    means: year(YEAR_DIGITS)
    examples:
      - The <2020 = 2020>-<2024 = 2024> plan is ready.

  - name: hour-with-minutes
    match: >-
      (PADDED_HOUR | !PADDED_HOUR HOUR_DIGITS) ~ ":" ~ minutes=MINUTE_DIGITS
      (~ ":" ~ seconds=MINUTE_DIGITS)?
    not_left: DIGITS ~ ":" | LABEL
    makes: CLOCK
    means: clock(PADDED_HOUR, minutes, seconds) or either_half(clock(HOUR_DIGITS, minutes, seconds))
    examples:
      - Curtain at <19:15 = T19:15>.

  - name: dotted-hour
    match: HOUR_DIGITS ~ "." ~ minutes=MINUTE_DIGITS
    right: >-
      ((TO | AND) DIGITS (~ "." ~ DIGITS)?)? MERIDIEM | ZONE:upper | LOCAL_TIME:upper
      | (TO | AND) NAMED_HOUR | tomorrow | tonight
    not_left: LABEL
    makes: CLOCK
    means: either_half(clock(HOUR_DIGITS, minutes))
    examples:
      - Curtain at <7.30pm = T19:30>.
      - It is booked for <9.20 tomorrow = 2019-03-15T09:20>.

  - name: hour-in-four-digits
    match: FOUR_DIGITS | THREE_DIGITS
    right: ((TO | AND) FOUR_DIGITS)? (hours | hrs)? (ZONE:upper | gmt | local time) | MERIDIEM
    makes: CLOCK
    means: clock_in_digits(FOUR_DIGITS or THREE_DIGITS)
    examples:
      - The quake struck <yesterday> at <0715 GMT = 2019-03-13T07:15Z>.
      - Bids will close at <1645 hours GMT = 2019-03-14T16:45Z>.

  - name: military-hour
    left: at (about | abt | around)? | by | until | from
    match: FOUR_DIGITS (hours | hrs | h)
    makes: CLOCK
    means: clock_in_digits(FOUR_DIGITS)
    examples:
      - Briefing at <0600 hours = T06:00>.

  - name: hour-of-universal-time
    match: NUMBER hours
    right: ZONE
    makes: CLOCK
    means: clock(NUMBER)
    examples:
      - It is <eighteen hours GMT = 2019-03-14T18:00Z>.

  - name: number-in-words
    match: TENS "-"? ONES
    not_right: MULTIPLIER
    makes: NUMBER
    means: TENS + ONES
    examples:
      - It lasted <forty-two days = P42D>.

  - name: large-number
    match: >-
      (count=NUMBER | INDEFINITE)? MULTIPLIER (and? rest=NUMERAL ("-"? ONES)?)?
      | count=DIGITS ~ "," ~ THREE_DIGITS
    right: '"-"? QUALITY? ANY_UNIT'
    not_left: FEW !(NUMBER | INDEFINITE)
    when: absent(rest) or MULTIPLIER <= 1000
    makes: NUMBER
    means: (count or 1) * (MULTIPLIER or 1000) + (rest or THREE_DIGITS or 0) + (ONES or 0)
    examples:
      - They died out <66 million years ago = MA66>.
      - It takes <a hundred and twenty days = P120D>.
      - Debt was $402 million <three months earlier = 2018-12>.

  - name: decimal
    match: a=DIGITS ~ "." ~ (TWO_DIGITS | tenths=SMALL_DIGITS) MULTIPLIER?
    right: '"-"? (ANY_UNIT | SHORT_UNIT)'
    not_left: LABEL
    makes: NUMBER
    means: (a + (TWO_DIGITS / 100 or tenths / 10)) * (MULTIPLIER or 1)
    examples:
      - It formed <4.5 billion years ago = GA4.5>.
      - It lasts <2.5 days = P2.5D> on average.

  - name: ordinal
    match: SMALL_DIGITS ~ ORDINAL_MARK | TENS "-"? ORDINAL
    when: absent(ORDINAL) or ORDINAL < 10 and (ORDINAL != 2 or TENS == 20)
    makes: ORDINAL
    means: SMALL_DIGITS or TENS + ORDINAL
    examples:
      - Due on <April 23rd = 2019-04-23>.
      - A child of <the twenty-first century = 20>.

  - name: hundreds-as-a-century
    match: CENTURY_YEAR ~ "'"? ~ s
    makes: DECADE
    means: nth(CENTURY_YEAR / 100 + 1, century)
    examples:
      - A mill of <the 1700s = 17>.

  - name: decade-in-digits
    match: (YEAR_DIGITS | EARLY_YEAR | "'"? TWO_DIGITS) ~ "'"? ~ s
    not_left: POSSESSIVE (EARLY_OR_LATE "-"?)? | LABEL | !EARLY_OR_LATE WORD ~ "-"? ~
    makes: DECADE
    means: decade(YEAR_DIGITS or EARLY_YEAR or TWO_DIGITS)
    examples:
      - It peaked in <the mid-1980s = 198 MID>.
      - A film of <the 1970s = 197>.
      - She is in her 30s.
