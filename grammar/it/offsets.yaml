# Offsets: a length counted from the present, from another time or from an event.
format: 2
define:
  DAY_LIKE: DATE | NAMED_DATE
  MORE_MEMBERS: (("," | AND | "-" | "/") DET? NUMBER){0,5}
  MEMBER_LINK: (AND | "-" | "/" | "," | (fino | sino)? TO) DET?
  FROM_NOW: BETWEEN | (da | di) (qui | oggi) (a | ad)
  LENGTH_IS_A_TERM: di | per | a &(LENGTH FROM)
  SIDE: BEFORE_OR_AFTER | WHICH_THEN[except DEMONSTRATIVE]
  QUALIFIED_LENGTH: BOUND? STRESS? LENGTH
  SO_LONG: BOUND[except fino]? STRESS? (LENGTH | UNITS)

formulas:
  bounded_length: mod(BOUND, LENGTH)
  so_long: mod(BOUND, LENGTH or several(UNITS))
  counts_from_a_date: BEFORE_OR_AFTER or unit_of(anchor) == day
  from_a_date: offset(BEFORE_OR_AFTER or 1, bounded_length, anchor)

rules:
  - name: ago
    match: SO_LONG circa? AGO
    scheme: timex2
    makes: DATE
    means: offset(-1, so_long)
    examples:
      - Si è trasferita <due anni fa = 2017>.
      - Accadde <più di tre mesi fa = 2018-12 BEFORE>.
      - Ne parlammo <qualche settimana fa = PAST_REF BEFORE 2019-W11>.

  - name: ago-as-a-duration
    match: SO_LONG (circa? AGO | BEFORE_OR_AFTER !(DET | di | che | DAY_LIKE))
    scheme: timex3
    makes: DURATION
    means: measured(offset(BEFORE_OR_AFTER or -1, so_long, BEFORE_OR_AFTER and then or now))
    examples:
      - Si è trasferita <due anni fa = P2Y>< = 2017>.

  - name: offset-from-a-date
    match: QUALIFIED_LENGTH (BEFORE_OR_AFTER (OF | ARTICLE)? | FROM) anchor=DAY_LIKE
    not_left: LENGTH_IS_A_TERM
    not_right: TO DAY_LIKE
    when: counts_from_a_date
    scheme: timex2
    makes: DATE
    means: from_a_date
    nested: [anchor]
    examples:
      - Arrivò <due giorni prima di <Natale = 2018-12-25> = 2018-12-23>.
      - Studia <due ore = PT2H> <dal martedì> <al sabato>.
      - Chiude per <due giorni = P2D> da <lunedì>.
      - Ha perso <due giorni = P2D> da <gennaio>.

  - name: duration-from-a-date
    match: QUALIFIED_LENGTH
    right: (BEFORE_OR_AFTER (OF | ARTICLE)? | FROM) anchor=DAY_LIKE !(TO DAY_LIKE)
    not_left: LENGTH_IS_A_TERM
    when: counts_from_a_date
    scheme: timex3
    makes: DURATION
    means: measured(from_a_date)
    examples:
      - Arrivò <due giorni = P2D>< = 2018-12-23> prima di <Natale 2018>.

  - name: the-eve-of-a-date
    match: vigilia OF anchor=DAY_LIKE
    when: unit_of(anchor) == day
    makes: DATE
    means: offset(-1, duration(1, day), anchor)
    nested: [anchor]
    examples:
      - Bruciò <la vigilia di <Ferragosto = 2018-08-15> = 2018-08-14>.
      - Alla vigilia <del 2000 = 2000> tutto taceva.

  - name: the-one-before-or-after-a-date
    left: DET
    match: (primo | prima)? what=(UNIT | NAMED_DATE | PART) SIDE (OF | TO | ARTICLE)? anchor=DAY_LIKE
    makes: DATE
    means: step(SIDE, what, anchor)
    nested: [anchor]
    examples:
      - Si vota <la domenica dopo <Pasqua 2019> = 2019-04-28>.

  - name: in-so-long
    left: FROM_NOW
    match: BOUND? LENGTH
    not_right: AND DET? (LENGTH | NUMBER)
    scheme: timex2
    makes: DATE
    means: offset(1, bounded_length)
    examples:
      - Si saprà fra <due settimane = 2019-W13>.
      - Dura tra <un mese = P1M> e <un anno = P1Y>.
      - Finirà da qui a <un mese = 2019-04>.

  - name: in-so-long-as-a-duration
    left: FROM_NOW
    match: BOUND? LENGTH
    not_right: AND DET? (LENGTH | NUMBER)
    scheme: timex3
    makes: DURATION
    means: measured(offset(1, bounded_length))
    examples:
      - Si saprà fra <due settimane = P2W>< = 2019-W13>.
      - Dura tra <un mese = P1M> e <un anno = P1Y>.

  - name: since-some-time
    left: da
    match: BOUND? (LENGTH | UNITS)
    when: UNITS or absent(number_of(LENGTH))
    scheme: timex2
    makes: DATE
    means: offset(-1, LENGTH or several(UNITS))
    examples:
      - Se ne discute da <mesi = PAST_REF BEFORE 2019-03>.
