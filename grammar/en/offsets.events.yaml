# Lengths that are counted from an event. The words behind them say which.
format: 2
formulas:
  from_the_event: offset(BEFORE_OR_AFTER, mod(BOUND, LENGTH or several(UNITS)), event)

rules:
  - name: time-limit
    left: within | (no | not) later than
    match: MEASURED
    right: (of | from | after | following) WORD
    makes: DURATION
    means: anchored(mod(BOUND, LENGTH), starting, event)
    examples:
      - >-
        Notice was served on <4 March>. They had to reply within
        <ten days = P10D STARTING 2019-03-04> from such notice.

  - name: offset-in-apposition
    left: DAY_LIKE ("," | "(")
    match: MEASURED BEFORE_OR_AFTER[except from]
    right: WORD
    scheme: timex2
    makes: EVENT_OFFSET
    means: step(0, unit_of(LENGTH), then)
    examples:
      - He died on <May 4, 1990>, <three days after the crash = 1990-05-04>.
      - He died in <1990>, <three days after the crash = XXXX-XX-XX>.

  - name: offset-from-an-event
    match: (MEASURED | UNITS) BEFORE_OR_AFTER[except from]
    right: WORD[except and | in | on | at | but]
    not_left: for | take | took | within
    scheme: timex2
    makes: EVENT_OFFSET
    means: from_the_event
    examples:
      - He died <three days after the crash = XXXX-XX-XX>.
      - >-
        She was admitted on <2 May 2015>. It rained on <9 May>.
        <Two days after admission = 2015-05-04> she woke.
      - Rest for <two hours = PT2H> after meals.

  - name: duration-from-an-event
    match: MEASURED
    right: BEFORE_OR_AFTER[except from] WORD[except and | in | on | at | but]
    scheme: timex3
    makes: DURATION
    means: measured(offset(BEFORE_OR_AFTER, mod(BOUND, LENGTH), event))
    examples:
      - The dam broke on <2 May 2015>. We left <two days = P2D>< = 2015-05-04> after it broke.

  - name: offset-from-a-named-event
    match:
      - MEASURED (later=post | pre) "-"? EVENT
      - MEASURED (later=postoperatively | later=postop | later=postpartum | preoperatively)
    makes: DATE
    means: offset(later and 1 or -1, mod(BOUND, LENGTH), EVENT or anchor("surgery"))
    scheme: timex2
    examples:
      - She was operated on <2 May 2015> and walked <three days post-op = 2015-05-05>.
