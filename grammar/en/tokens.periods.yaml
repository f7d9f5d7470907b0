# Years, their quarters and halves, and decades, in digits.
format: 2
define:
  YEAR_OF_A_PERIOD: (~ ("-" | "/" | "'"))? ~ LONG_OR_SHORT_YEAR
  WHOLE_YEAR: (the | POSSESSIVE)? (WHICH | WHICH_THEN)? FISCAL? year

rules:
  - name: pair-of-years
    match: first=YEAR_DIGITS
    right: ~ ("-" | "/") ~ (YEAR_DIGITS | TWO_DIGITS | ONE_DIGIT) !(SLASH DIGITS)
    makes: YEAR
    means: year(first)
    examples:
      - The <2020 = 2020>-<2024 = 2024> plan is ready.
      - Dial 555-1420-1680.

  - name: quarter-in-short
    match:
      - (q ~ rank=ONE_DIGIT | rank=ONE_DIGIT ~ q) YEAR_OF_A_PERIOD
      - YEAR_DIGITS (~ "-")? ~ q ~ rank=ONE_DIGIT
      - rank=ONE_DIGIT ~ q:capital !(~ DIGITS | ~ WORD[except fy])
    makes: DATE
    means: of(nth(rank, quarter), long_or_short_year)
    examples:
      - Margins rose from <4Q17 = 2017-Q4> to <Q2'18 = 2018-Q2>.
      - The series starts in <1995Q1 = 1995-Q1>.
      - We expect a better <2Q = 2019-Q2>.

  - name: half-in-short
    match:
      - (h:capital ~ rank=ONE_DIGIT | rank=ONE_DIGIT ~ h:capital) YEAR_OF_A_PERIOD
      - YEAR_DIGITS (~ "-")? ~ h ~ rank=ONE_DIGIT
      - rank=ONE_DIGIT ~ h:capital &(YEAR_DIGITS | FISCAL)
    makes: DATE
    means: of(nth(rank, half_year), long_or_short_year)
    examples:
      - Volumes were lower in <2H17 = 2017-H2> than in <2018-H1 = 2018-H1>.

  - name: year-to-date
    match:
      - UNIT_TO_DATE
      - ytd:upper
      - ytd &EARNINGS
    makes: NAMED_DATE
    means: so_far(UNIT_TO_DATE or year)
    examples:
      - Bookings are 12% higher <YTD = 2019>.
      - <Month-to-date = 2019-03> sales are flat.

  # In small letters and without a figure, it is short for "yesterday".
  - name: year-to-date-after-a-figure
    left: MEASURE | "$" DIGITS MORE_DIGITS? | EARNINGS
    match: ytd
    makes: NAMED_DATE
    means: so_far(year)
    examples:
      - The index is down 3% <ytd = 2019>.
      - Saw her <ytd = 2019-03-13>.

  - name: half-of-a-year
    left: ORDINAL "-"? | latter
    match: half
    right:
      - of? (YEAR_DIGITS | FISCAL | WHOLE_YEAR) | ENDED
      - ("," [0..4 tokens except "."])? EARNINGS
    makes: HALF_YEAR
    examples:
      - <First-half = 2019-H1> profit will fall.

  - name: half-in-company-news
    left: EARNINGS [0..13 tokens except "."] (ORDINAL | latter)
    match: half
    not_right: of
    makes: HALF_YEAR
    examples:
      - Profit should recover in <the second half = 2019-H2>.
      - Sales paid for the second half of the roof.

  - name: hundreds-as-a-century
    match: CENTURY_YEAR APOSTROPHE_S
    makes: DECADE
    means: nth(CENTURY_YEAR / 100 + 1, century)
    examples:
      - A mill of <the 1700s = 17>.

  - name: decade-in-digits
    match: (YEAR_DIGITS | EARLY_YEAR | "'"? TWO_DIGITS) APOSTROPHE_S
    not_left:
      - POSSESSIVE (EARLY_OR_LATE "-"?)? &TWO_DIGITS
      - LABELLING | WORD[except EARLY_OR_LATE] ~ "-"? ~
      - (for | after | every | within | DIGITS (m | min)) &(DIGITS s NO_NOUN) # seconds
    makes: DECADE
    means: decade(YEAR_DIGITS or EARLY_YEAR or TWO_DIGITS)
    examples:
      - It peaked in <the mid-1980s = 198 MID>.
      - She sold her <1970s = 197> records.
      - She is in her 30s.
      - They flew MiG-20s.
      - Stir for <30s = PT30S>.
