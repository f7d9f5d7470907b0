# Numbers with their units: lengths of time.
format: 1
define:
  COUNTED: >-
    ANY_UNIT | NAMED_TIMES | SHORT_UNIT !(~ "." ~ WORD) | !(morning | evening | afternoon) DAY_PART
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
    when: (NUMBER or 1) < 4
    veto: true
    examples:
      - About three quarters of them stayed.
      - It was the first loss in <ten quarters = P10QX>.

  - name: amount
    match: >-
      !(YEAR_DIGITS QUALITY? (UNIT | SHORT_UNIT | DAY_PART))
      NUMBER (~ "+")? before=AND_A_HALF? "-"? QUALITY{0,2} COUNTED after=AND_A_HALF?
    not_left: (ANY_MONTH | LABEL) !NUMERAL | YEAR ~ ("/" | "-") ~
    not_right: '"-" olds'
    makes: LENGTH
    means: duration(NUMBER + ((before or after) and 0.5 or 0), COUNTED)
    examples:
      - The trip takes <three days = P3D>.
      - It was a <two-hour = PT2H> wait.
      - They served <four and a half years = P4.5Y>.
      - They spent <three dreary weeks = P3W> at sea.
      - Taxes rose in the <2017 = 2017>/<18 = 2018> year.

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

  - name: both-units
    match: both UNITS
    makes: LENGTH
    means: duration(2, UNITS)
    examples:
      - It rained on <both days = P2D>.

  - name: part-of-a-unit
    match: >-
      (a? half "-"? INDEFINITE? | count=NUMBER? a? "-"? fourth=(quarter | quarters)
      (of INDEFINITE | "-" | !(!century ANY))) UNIT
    not_left: ORDINAL | the !(!(half "-"? year) ANY)
    makes: LENGTH
    means: duration(fourth and (count or 1) / 4 or 0.5, UNIT)
    examples:
      - Give it <half an hour = PT30M>.
      - It stood for <a quarter of a century = P.25CE>.
      - It grew in <the half-year = 2018-H2> ended <Dec. 31>.

  - name: vague-amount
    match: FEW MULTIPLIER? QUALITY{0,2} (UNITS | NAMED_TIMES)
    makes: LENGTH
    means: several(UNITS or NAMED_TIMES)
    examples:
      - It only takes <a few minutes = PTXM>.
      - It took <several thousand years = PXY>.

  - name: long-as-a-unit
    match: (UNIT | UNITS) "-" (long | old) | single "-" UNIT | LONG_AS_A_UNIT
    makes: LENGTH
    means: several(UNITS) or duration(1, UNIT or LONG_AS_A_UNIT)
    examples:
      - It ended a <week-long = P1W> strike.
