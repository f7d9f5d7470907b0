# Years, decades and centuries.
format: 1
rules:
  - name: year-with-era
    match: DIGITS !(ad:lower | ce:lower) ERA | (ad:upper | a.d.) DIGITS
    makes: YEAR
    means: era(ERA or 1, year(DIGITS))
    examples:
      - He was killed in <44 BC = BC0044>.
      - The city fell in <AD 410 = 0410>.

  - name: year-before-one-with-an-era
    match: DIGITS
    right: (AND | TO) last=DIGITS ERA
    not_left: ANY_MONTH
    when: (last - DIGITS) * ERA > 0
    makes: YEAR
    means: era(ERA, year(DIGITS))
    examples:
      - They fought from <149 = BC0149> to <146 BC = BC0146>.

  - name: winter-across-two-years
    match: the? winter of? YEAR ~ ("-" | "/") ~ DIGITS
    makes: DATE
    means: of(season(winter), year(number_of(YEAR) + 1))
    examples:
      - The lake froze in <the winter of 1962-63 = 1963-WI>.

  - name: decade
    match: the? (DECADE | (hundreds=TEENS_OR_TENS "-"?)? NAMED_DECADE) ERA?
    not_left: >-
      POSSESSIVE (EARLY_OR_LATE "-"?)? | the (low | high | upper | lower) "-"?
      | (highs | lows | temperatures) in the (EARLY_OR_LATE "-"?)?
    makes: DATE
    means: era(ERA, DECADE) or DECADE or decade((hundreds or 0) * 100 + NAMED_DECADE)
    examples:
      - Music of <the sixties = 196>.
      - The stock is in the low 40s.
      - Jazz boomed in <the '20s = 192>.
      - Growth will slow in <the '20s = 202>.
      - A boom in <the eighteen nineties = 189>.
      - Athens in <the 450s BC = BC045>.
      - Highs in the mid 30s.

  - name: century-by-its-rank
    match: (the !(ORDINAL "-" century))? ORDINAL "-"? (century | centuries | big=millennium) ERA?
    makes: DATE
    means: era(ERA or 1, nth(ORDINAL, big and millennium or century))
    examples:
      - A church of <the 12th century = 11>.

  - name: century-without-its-unit
    match: the? ORDINAL
    right: (AND | TO | "/") the? (EARLY_OR_LATE "-"?)? ORDINAL "-"? (century | centuries) ERA?
    makes: DATE
    means: era(ERA or 1, nth(ORDINAL, century))
    examples:
      - It grew in <the 14th = 13> and <15th centuries = 14>.

  - name: year-with-apostrophe
    match: '"''" ~ TWO_DIGITS'
    not_left: DIGITS ~
    not_right: ~ "'"
    makes: YEAR
    means: short_year(TWO_DIGITS)
    examples:
      - They married in <'76 = 1976>.

  - name: year-in-words
    left: PREPOSITION | year | ANY_MONTH (ORDINAL ("-"? ORDINAL)?)? ","?
    match: hundreds=TEENS_OR_TENS "-"? NUMBER | two thousand (and? NUMBER)?
    not_right: PLURAL_NOUN
    when: absent(hundreds) or hundreds > 14 and hundreds < 21 and NUMBER > 9
    makes: YEAR
    means: year((hundreds or 20) * 100 + (NUMBER or 0))
    examples:
      - It began in <nineteen eighty-four = 1984>.
      - It flew on <May ninth, nineteen sixty-one = 1961-05-09>.

  - name: short-year-in-words
    left: in | since
    match: '!(DIGITS | TENS) NUMBER'
    right: PUNCTUATION | BREAK | and | when | PAST_VERB | he | she | they | we | i
    not_left: NUMBER in
    not_right: '"-" | and NUMBER'
    when: NUMBER > 50
    makes: YEAR
    means: short_year(NUMBER)
    examples:
      - We bought it back in <eighty-two = 1982>, he said.
      - Only one in sixty, he said.

  - name: year-after-a-cue
    left: >-
      in | since | until | till | during | circa | c. | ca. | ANY_MONTH (DAY_DIGITS | ORDINAL)? ","?
      | SEASON of? | DOUBTFUL_SEASON of? | year | HOLIDAY | FISCAL | (EARLY_OR_LATE | end) "-"?
      | EDGE of | (since | until) at least
    match: YEAR_DIGITS
    not_right: UNITS
    makes: YEAR
    means: year(YEAR_DIGITS)
    examples:
      - The tower fell in <1348 = 1348>.

  - name: old-year
    left: PREPOSITION | "(" | YEAR "-" | YEAR_DIGITS (TO | AND)
    match: YEAR_DIGITS
    right: NO_NOUN | PAST_VERB
    not_right: of
    makes: YEAR
    means: year(YEAR_DIGITS)
    examples:
      - He reigned from <1413 = 1413> to <1422 = 1422>.

  - name: year-after-about
    left: >-
      (born | died | founded | built | written | made | begun | from | until | in) (about | around)
    match: YEAR_DIGITS
    right: '!of NO_NOUN'
    makes: YEAR
    means: year(YEAR_DIGITS)
    examples:
      - It was founded <about 1835 = 1835 APPROX>.

  - name: early-year
    left: in | until | since | year | EARLY_OR_LATE | SEASON of? | ANY_MONTH | EDGE of
    match: EARLY_YEAR
    right: NO_NOUN | PAST_VERB
    not_right: of | ~ ("," | ".") ~ DIGITS
    makes: YEAR
    means: year(EARLY_YEAR)
    examples:
      - The empire ended in <476 = 0476>.

  - name: bare-year
    match: RECENT_YEAR
    not_left: BOUND | DIGITS "-"
    not_right: (other | more | additional | extra) WORD? PLURAL
    makes: YEAR
    means: year(RECENT_YEAR)
    examples:
      - It approved the <2018 = 2018> budget.
      - The hall holds about 2000.
