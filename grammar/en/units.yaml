# Numbers with their units: lengths of time, hours of the clock, years.
format: 1
define:
  COUNTED: ANY_UNIT | NAMED_TIMES | SHORT_UNIT | !(morning | evening | afternoon) DAY_PART
  AND_A_HALF: '"-"? and "-"? a? "-"? half'

rules:
  - name: modal-may
    match: may:lower | march:lower | mar:lower
    not_left: PREPOSITION | DAY_OF_MONTH of? | last | next | EARLY_OR_LATE "-"?
    not_right: DAY_OF_MONTH | YEAR_DIGITS
    veto: true
    examples:
      - They may march again.

  - name: spring-as-a-verb
    left: to | WILL | MODAL | may
    match: spring:lower
    not_left: SEASON to
    not_right: of? YEAR_DIGITS
    veto: true
    examples:
      - They hope to spring a surprise.
  - name: age-in-years
    match: NUMBER "-"? (year | years | yr | yrs | month | months) "-"? (old | olds)
    scheme: timex3
    veto: true
    examples:
      - They found a 9-year-old boy.

  - name: fraction-in-quarters
    match: (!YEAR_DIGITS NUMBER | INDEFINITE) "-"? (quarter | quarters)
    not_left: for | past | last | next | first | after | over the | every
    not_right: in a row | ago | earlier | later
    veto: true
    examples:
      - About three quarters of them stayed.

  - name: amount
    match: >-
      !(YEAR_DIGITS QUALITY? (UNIT | DAY_PART))
      NUMBER (~ "+")? before=AND_A_HALF? "-"? QUALITY{0,2} COUNTED after=AND_A_HALF?
    not_left: (ANY_MONTH | LABEL) !NUMERAL
    not_right: '"-" olds'
    makes: LENGTH
    means: duration(NUMBER + ((before or after) and 0.5 or 0), COUNTED)
    examples:
      - The trip takes <three days = P3D>.
      - It was a <two-hour = PT2H> wait.
      - They served <four and a half years = P4.5Y>.

  - name: one-unit
    match: (INDEFINITE | another) QUALITY{0,2} (!weekend UNIT | night) half=AND_A_HALF?
    not_left: half
    not_right: '"-" !(long | old)'
    makes: LENGTH
    means: duration(1 + (half and 0.5 or 0), UNIT or part(night))
    examples:
      - We waited <an hour and a half = PT1H30M>.

  - name: one-second
    match: a split? second
    right: PUNCTUATION | BREAK | later | ago | or | to
    not_right: '"-"'
    makes: LENGTH
    means: duration(1, second)
    examples:
      - Wait <a second = PT1S>.
      - They need a second opinion.

  - name: fortnight
    match: INDEFINITE? fortnight
    makes: LENGTH
    means: duration(2, week)
    examples:
      - It rained for <a fortnight = P2W>.

  - name: part-of-a-unit
    match: >-
      (a? half "-"? INDEFINITE? | count=NUMBER? a? "-"? fourth=(quarter | quarters) (of INDEFINITE | "-")) UNIT
    not_left: ORDINAL
    makes: LENGTH
    means: duration(fourth and (count or 1) / 4 or 0.5, UNIT)
    examples:
      - Give it <half an hour = PT30M>.
      - It stood for <a quarter of a century = P.25CE>.

  - name: vague-amount
    match: FEW QUALITY{0,2} (UNITS | NAMED_TIMES)
    makes: LENGTH
    means: several(UNITS or NAMED_TIMES)
    examples:
      - It only takes <a few minutes = PTXM>.

  - name: long-as-a-unit
    match: (UNIT | UNITS) "-" (long | old) | single "-" UNIT | LONG_AS_A_UNIT
    makes: LENGTH
    means: several(UNITS) or duration(1, UNIT or LONG_AS_A_UNIT)
    examples:
      - It ended a <week-long = P1W> strike.

  - name: hour-and-meridiem
    match: (DIAL_HOUR ("-"? minutes=TEENS_OR_TENS | ~ "+")? (o'clock)? | CLOCK) MERIDIEM
    makes: CLOCK
    means: meridiem(MERIDIEM, CLOCK or clock(DIAL_HOUR, minutes))
    examples:
      - Dinner is at <8pm = 2019-03-14T20:00>.

  - name: o-clock
    match: DIAL_HOUR (o'clock | oclock)
    makes: CLOCK
    means: either_half(clock(DIAL_HOUR), 7)
    examples:
      - Tea is at <four o'clock = 2019-03-14T16:00>.

  - name: minutes-past-or-to
    left: at | by | until | till | about | around | is | was | s
    match: >-
      (half | a? fourth=quarter | NUMBER counted=minutes?) (past | back=to)
      (DIAL_HOUR o'clock? | NAMED_HOUR)
    not_right: PLURAL_NOUN
    when: absent(back) or fourth or counted
    makes: CLOCK
    means: >-
      either_half(clock(DIAL_HOUR or number_of(NAMED_HOUR),
      (back and -1 or 1) * (NUMBER or fourth and 15 or 30)), 7)
    examples:
      - The bus leaves at <a quarter to nine = 2019-03-14T08:45>.

  - name: bare-hour
    left: at | (at (about | around))
    match: DIAL_HOUR
    right: in the DAY_PART | at night | NAMED_DAY | on WEEKDAY | WEEKDAY | this DAY_PART | sharp
    makes: CLOCK
    means: either_half(clock(DIAL_HOUR), 7)
    examples:
      - We leave at <six tomorrow = 2019-03-15T18:00>.

  - name: hour-and-minutes-in-words
    left: at (about | around)?
    match: '!DIGITS DIAL_HOUR "-"? (!DIGITS NUMBER | oh ONES)'
    right: NO_NOUN | NAMED_DAY | WEEKDAY | LOCAL_TIME | ZONE
    when: ONES or NUMBER > 9
    makes: CLOCK
    means: either_half(clock(DIAL_HOUR, NUMBER or ONES), 7)
    examples:
      - The call came at <nine forty-five = 2019-03-14T09:45>.

  - name: hour-as-four-digits
    left: at (about | abt | around)?
    match: '!RECENT_YEAR FOUR_DIGITS'
    right: '"," !DIGITS | "." !DIGITS | "!" | BREAK | NAMED_DAY | WEEKDAY | on WEEKDAY'
    not_left: (stood | closed | ended | opened | traded | finished | steady | higher | lower | DIGITS | MEASURE) at
    makes: CLOCK
    means: clock_in_digits(FOUR_DIGITS)
    examples:
      - We got home at <2310 = 2019-03-14T23:10>.
      - The index closed at 1412.
  - name: hour-of-a-day
    left: (NAMED_DAY | WEEKDAY | DAY_PART) ","? at
    match: DIAL_HOUR
    right: NO_NOUN
    not_right: of
    makes: CLOCK
    means: either_half(clock(DIAL_HOUR), 7)
    examples:
      - Call me <tonight> at <nine = 2019-03-14T21:00>.

  - name: hour-in-a-part-of-the-day
    match: DIAL_HOUR
    right: in the DAY_PART
    makes: CLOCK
    means: either_half(clock(DIAL_HOUR), 7)
    examples:
      - It was <three in the morning = 2019-03-14T03:00>.

  - name: hour-that-opens-a-range
    match: DIAL_HOUR
    right: (TO | AND) (DIAL_HOUR | CLOCK) MERIDIEM
    not_left: ANY_MONTH
    makes: CLOCK
    means: either_half(clock(DIAL_HOUR))
    examples:
      - Open from <2 = T14:00> to <5 pm = T17:00>.

  - name: named-hour
    match: (12 | twelve)? NAMED_HOUR
    makes: CLOCK
    means: NAMED_HOUR
    examples:
      - The offer ends <today> at <midnight = 2019-03-14T24:00>.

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
    not_left: POSSESSIVE (EARLY_OR_LATE "-"?)?
    makes: DATE
    means: era(ERA, DECADE) or DECADE or decade((hundreds or 0) * 100 + NAMED_DECADE)
    examples:
      - Music of <the sixties = 196>.
      - A boom in <the eighteen nineties = 189>.
      - Athens in <the 450s BC = BC045>.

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
    left: in | since | until | of | by | from | year
    match: hundreds=TEENS_OR_TENS "-"? NUMBER | two thousand (and? NUMBER)?
    not_right: PLURAL_NOUN
    when: absent(hundreds) or hundreds > 14 and hundreds < 21 and NUMBER > 9
    makes: YEAR
    means: year((hundreds or 20) * 100 + (NUMBER or 0))
    examples:
      - It began in <nineteen eighty-four = 1984>.

  - name: year-after-a-cue
    left: >-
      in | since | until | till | during | circa | c. | ca. | ANY_MONTH (DAY_DIGITS | ORDINAL)? ","?
      | SEASON of? | DOUBTFUL_SEASON of? | year | HOLIDAY | FISCAL | (EARLY_OR_LATE | end) "-"? | EDGE of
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
    left: (born | died | founded | built | written | made | begun | from | until | in) (about | around)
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
    makes: YEAR
    means: year(RECENT_YEAR)
    examples:
      - It approved the <2018 = 2018> budget.
      - The hall holds about 2000.
