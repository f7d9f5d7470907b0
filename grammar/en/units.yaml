# Numbers with their units: lengths of time.
format: 2
define:
  COUNTED:
    - ANY_UNIT | SHORT_UNIT[except h:capital]
    - NAMED_TIMES | DAY_PART[except morning | evening | afternoon]
  AND_A_HALF: '"-"? and "-"? a? "-"? half'
  AND_A_FRACTION: '"-"? and "-"? FRACTION !(of | the)'
  QUALITIES: (QUALITY "-"?){0,2} (WORKING "-"?)?
  AMOUNT_IN_DIGITS: NUMBER[except NUMERAL | YEAR_DIGITS]
  ADJECTIVE: >-
    ADJECTIVE_IN_S
    | WORD[except FUNCTION_WORD | PLURAL | MEASURE | ADVERB | NUMERAL | FEW | ANY_UNIT | ANY_MONTH
    | SHORT_UNIT | MERIDIEM | STRETCH | STRETCH_THEN | ORDINAL_MARK | per | few | only]

formulas:
  of_working_days(length): WORKING and working(length) or length

rules:
  - name: modal-may
    match: may:lower | march:lower | mar:lower
    not_left:
      - PREPOSITION DAY_OF_MONTH? | last | next | EARLY_OR_LATE "-"?
      - DAY_OF_MONTH &(ANY !(CONTENT_WORD | be | have | not))
    not_right: DAY_OF_MONTH | YEAR_DIGITS
    veto: true
    examples:
      - They may march again.
      - see you in <may = 2019-05>, or maybe <march 20 = 2019-03-20>
      - Chapter 6 may shed some light, but it is due <6 may = 2019-05-06>.

  - name: spring-as-a-verb
    left: to | WILL | MODAL | may
    match: spring:lower
    not_left: SEASON to
    not_right: of? YEAR_DIGITS
    veto: true
    examples:
      - They hope to spring a surprise.
      - It flowers from <winter> to <spring>.
      - It was put off to <spring 2020 = 2020-SP>.

  - name: age-in-years
    match: NUMBER "-"? (year | years | yr | yrs | month | months) "-"? (old | olds)
    scheme: timex3
    veto: true
    examples:
      - They found a 9-year-old boy.

  - name: fraction-in-quarters
    match: (NUMBER[except YEAR_DIGITS] | INDEFINITE) "-"? (quarter | quarters)
    not_left: for | STRETCH | STRETCH_THEN | first | after | over the | every
    not_right: in a row | ago | earlier | later
    when: (NUMBER or 1) < 4
    veto: true
    examples:
      - About three quarters of them stayed.
      - It was the first loss in <ten quarters = P10QX>.
      - Sales have fallen for <three quarters = P3QX>.
      - Sales fell <two quarters = P2QX> in a row.

  - name: kind-of-unit-that-recurs
    left: each | every | per
    match: (DEFINED_PERIOD | full){1,2} UNIT
    makes: UNIT
    means: UNIT
    examples:
      - A report is due <each fiscal year = XXXX SET>.

  - name: rank-from-the-end
    match: ORDINAL "-"? ((to | from) "-"?)? last
    right: (UNIT | WEEKDAY) (of | in) (ANY_MONTH | YEAR_DIGITS | the | WHICH)
    makes: LAST
    means: 0 - ORDINAL
    examples:
      - It falls on <the third last day of May 2020 = 2020-05-29>.
      - She came third <last week> in Oslo.

  - name: amount
    match: >-
      !(YEAR_DIGITS (QUALITY | WORKING | "-"){0,2} (UNIT | SHORT_UNIT | DAY_PART))
      NUMBER (~ "+")? before=AND_A_FRACTION? "-"? QUALITIES COUNTED after=AND_A_FRACTION?
    not_left:
      - (ANY_MONTH | LABELLING) &DIGITS
      - YEAR ~ ("/" | "-") ~
    not_right:
      - '"-" olds'
      - ~ "." ~ CONTENT_WORD ~ "." # initials
    makes: LENGTH
    means: of_working_days(duration(NUMBER + (before or after or 0), COUNTED))
    examples:
      - The trip takes <three days = P3D>.
      - It was a <two-hour = PT2H> wait.
      - They served <four and a half years = P4.5Y>.
      - The walk takes <one and a quarter hours = PT1H15M>.
      - Pay within <ten banking days = P10D>.
      - On <May 5> <hours> were cut.
      - Taxes rose in the <2017 = 2017>/<18 = 2018> year.
      - It is a class for 9 year-olds.
      - It has a 40 h.p. engine.

  # Any adjective will do, unless the unit can begin an offset: "lost 3 straight days before".
  - name: amount-with-an-adjective
    match: >-
      NUMBER[except YEAR_DIGITS] (ADJECTIVE ","?)? ADJECTIVE (UNITS | NAMED_TIMES)
    not_left: ANY_MONTH | LABELLING
    not_right: ago | EARLIER_OR_LATER | old | apart | into
    when: NUMBER > 1
    makes: LENGTH
    means: duration(NUMBER, UNITS or NAMED_TIMES)
    examples:
      - They spent <two cold, anxious nights = P2NI> on the ledge.
      - They spent <three dreary weeks = P3W> at sea.
      - The <May 5> vote <hours = PTXH> were short.
      - It cost the 12 crew <days after the storm>.
      - He sold one car <days = PXD> from the end.

  - name: amount-of-working-days
    match: NUMBER QUALITY? WORKING_DAYS
    makes: LENGTH
    means: working(duration(NUMBER, day))
    examples:
      - It takes <five workdays = P5D>.

  - name: amount-with-a-letter
    match: AMOUNT_IN_DIGITS ("-" | !(~ ANY)) UNIT_LETTER:lower
    not_right: ~ ("." | "/") ~ WORD | "." DIGITS
    makes: LENGTH
    means: duration(NUMBER, UNIT_LETTER)
    examples:
      - The cells were spun for <45 s = PT45S> and grown for <3 d = P3D>.
      - See page 12 d for the text.
      - The error bars are 2 s.d. wide.

  # Alone, "3d" and "40s" are other things.
  - name: amount-glued-to-a-letter
    left:
      - for | after | within | every | lasted | past | last | next
      - (WILL be WORD | CELL_START) in
    match: AMOUNT_IN_DIGITS ~ UNIT_LETTER
    right: NO_NOUN
    makes: LENGTH
    means: duration(NUMBER, UNIT_LETTER)
    examples:
      - The plants were kept dry for <10d = P10D>.
      - It is made for 3D printing.

  - name: age-of-a-post
    match: AMOUNT_IN_DIGITS ~ (UNIT_LETTER | m)
    right: ago
    makes: LENGTH
    means: duration(NUMBER, UNIT_LETTER or minute)
    examples:
      - Posted <3d ago = 2019-03-11>

  - name: hours-and-minutes-in-short
    match:
      - hours=SMALL_DIGITS (h | hr | hrs) minutes=SMALL_DIGITS m (seconds=NUMBER s)?
      - hours=SMALL_DIGITS (hr | hrs) ~ "." minutes=SMALL_DIGITS (min | mins | minutes)
      - hours=SMALL_DIGITS ~ h ~ minutes=MINUTE_DIGITS (~ min)?
      - minutes=SMALL_DIGITS (m | min) seconds=NUMBER s
    makes: LENGTH
    means: plus(so_many(hours, hour), duration(minutes, minute), so_many(seconds, second))
    examples:
      - The build ran for <1h 12m = PT1H12M>.
      - She swam it in <2 m 5.25 s = PT2M5.25S>, after <1 hr. 10 min = PT1H10M>.

  - name: milliseconds
    match: AMOUNT_IN_DIGITS "-"? MILLISECONDS:lower
    makes: LENGTH
    means: duration(NUMBER / 1000, second)
    examples:
      - Each tone lasted <500 ms = PT.5S>.

  - name: one-unit
    match: (INDEFINITE | another) QUALITIES (UNIT[except weekend] | night) after=AND_A_FRACTION?
    not_left: (with | only) &(a minute CONTENT_WORD[except EARLIER_OR_LATER | ago | left]) # tiny
    not_right: '"-" !(long | old)'
    makes: LENGTH
    means: of_working_days(duration(1 + (after or 0), UNIT or part(night)))
    examples:
      - We waited <an hour and a half = PT1H30M>.
      - They bought a day-pass.
      - He came with a minute scar.

  - name: one-second
    match: a split? (second | sec)
    right: PUNCTUATION | BREAK | later | ago | or | to | from now
    not_right: '"-"'
    makes: LENGTH
    means: duration(1, second)
    examples:
      - Wait <a second = PT1S>.
      - They need a second opinion, and a second-hand car.

  - name: fortnight
    match: INDEFINITE? fortnight | NUMBER (fortnight | fortnights)
    makes: LENGTH
    means: duration(2 * (NUMBER or 1), week)
    examples:
      - It rained for <a fortnight = P2W>.

  - name: both-units
    match: both UNITS
    makes: LENGTH
    means: duration(2, UNITS)
    examples:
      - It rained on <both days = P2D>.

  - name: part-of-a-unit
    match:
      - (a | one "-"?)? half "-"? (of? INDEFINITE)? UNIT
      - >-
        count=NUMBER? a? "-"? fourth=(quarter | quarters)
        (of INDEFINITE | "-" | &century | &hour) UNIT
    not_left: ORDINAL | the &(half "-"? year)
    makes: LENGTH
    means: duration(fourth and (count or 1) / 4 or 0.5, UNIT)
    examples:
      - Give it <half an hour = PT30M>.
      - It stood for <a quarter of a century = P.25CE>.
      - It grew in <the half-year = 2018-H2> ended <Dec. 31>.

  - name: vague-amount
    match: FEW MULTIPLIER? QUALITIES (UNITS | NAMED_TIMES)
    makes: LENGTH
    means: of_working_days(several(UNITS or NAMED_TIMES))
    examples:
      - It only takes <a few minutes = PTXM>.
      - It took <several thousand years = PXY>.

  - name: long-as-a-unit
    match: ANY_UNIT "-" (long | old) | single "-"? UNIT | LONG_AS_A_UNIT
    makes: LENGTH
    means: several(UNITS) or duration(1, UNIT or LONG_AS_A_UNIT)
    examples:
      - It ended a <week-long = P1W> strike.
