# A finer time and the coarser one that holds it are one expression.
format: 2
define:
  FINER: TIME | PART | DATE

formulas:
  holds(whole, part): >-
    unit_of(part) < unit_of(whole) and (unit_of(part) >= day or unit_of(whole) <= day)
  is_weekday(what): recurs_in(what) == week
  weekday_in_a_week: unit_of(whole) == week and unit_of(part) == day and is_weekday(part)

rules:
  - name: week-of-a-day
    match: UNIT (del | dell') DATE
    when: is_week_or_weekend(UNIT) and unit_of(DATE) == day
    makes: DATE
    means: step(0, UNIT, DATE)
    examples:
      - Si riprende <nella settimana dell'8 aprile = 2019-W15>.
      - Cambiano minuto e secolo <del 25 aprile 2018>.

  - name: further-day-of-a-set
    left: SET (("," | AND) DATE){0,5} ("," | AND)
    match: habitual=DATE PART?
    when: is_weekday(habitual)
    makes: SET
    means: every(of(PART, habitual))
    examples:
      - Lezioni <ogni martedì = XXXX-WXX-2 SET> e <giovedì = XXXX-WXX-4 SET>.
      - Apre <ogni martedì> e <aprile = 2019-04> è pieno.

  - name: hour-in-a-part-of-a-day
    match: TIME (OF? (PART (OF? DATE)? | DATE PART) | (la | al | nel | nella | in) PART)
    makes: TIME
    means: of(TIME, PART, DATE)
    examples:
      - È accaduto <alle 9 di ieri sera = 2019-03-13T21:00>.
      - Si sveglia <alle quattro del mattino = T04:00>.
      - Partì <alle 9 di sera del 5 marzo 2018 = 2018-03-05T21:00>.

  - name: countdown
    match: (DATE early=PART? (a | ad))? COUNTDOWN (OF late=PART)?
    makes: TIME
    means: of(COUNTDOWN, early or late, DATE)
    examples:
      - Esco <domani sera a un quarto alle nove = 2019-03-15T20:45>.

  - name: day-and-its-part
    match: DATE di? PART
    when: unit_of(DATE) == day
    makes: DATE
    means: of(PART, DATE)
    examples:
      - Ci vediamo <domani pomeriggio = 2019-03-15TAF>.
      - Passo <il 20 marzo di mattina = 2019-03-20TMO>.
      - Ad <agosto> di <sera> si esce.

  - name: day-and-hour
    match: DATE ("," | "-")? TIME
    when: unit_of(DATE) <= day
    makes: TIME
    means: of(TIME, DATE)
    examples:
      - Aggiornato <il 2.3.2019, ore 18:20 = 2019-03-02T18:20>.
      - Orario di <agosto>, <ore 9>.

  - name: day-in-apposition
    match: a=DATE ("," b=DATE | b=DATE:lower | "(" b=DATE ")") PART?
    when: unit_of(a) == day and (recurs_in(a) or year) != week and is_weekday(b)
    makes: DATE
    means: of(PART, a)
    examples:
      - Chiuso <domani, venerdì = 2019-03-15>.
      - Bruciò <il 14 maggio 2016, sabato notte = 2016-05-14TNI>.
      - Chiuso <lunedì>, <martedì> e <mercoledì>.

  - name: week-and-its-weekday
    match: whole=DATE (","? di | ",")? part=DATE
    when: weekday_in_a_week
    makes: DATE
    means: of(part, whole)
    examples:
      - Passo <la settimana prossima, di venerdì = 2019-03-22>.
      - Passo <la settimana prossima = 2019-W12>, <domani = 2019-03-15> no.

  - name: weekday-and-its-week
    match: part=DATE (la | nella | BETWEEN)? whole=DATE
    when: weekday_in_a_week
    makes: DATE
    means: of(part, whole)
    examples:
      - Passo <venerdì prossima settimana = 2019-03-22>.
      - Chiude <domani = 2019-03-15> <la prossima settimana = 2019-W12> di gare.

  - name: day-of-a-named-month
    match: part=DATE (il | nel)? whole=DATE
    when: unit_of(whole) == month and recurs_in(part) == month
    makes: DATE
    means: of(part, whole)
    examples:
      - Rientro <il 22 questo mese = 2019-03-22>.
      - Chiude <lunedì> <questo mese>.

  - name: part-of-a-whole
    match: part=FINER OF whole=DATE
    not_right: OF DATE
    when: holds(whole, part)
    makes: DATE
    means: of(part, whole)
    examples:
      - Partì <la mattina del 3 agosto 1990 = 1990-08-03TMO>.
      - Aprirà a <maggio dell'anno prossimo = 2020-05>.
      - Apre <alle 9 del 2 maggio dell'anno prossimo = 2020-05-02T09:00>.

  - name: part-of-the-current-unit
    match: part=DATE (del | dell' | della) UNIT
    makes: DATE
    means: of(part, step(0, UNIT))
    examples:
      - Crescerà <nel secondo semestre dell'anno = 2019-H2>.

  - name: part-of-a-stated-year
    match: part=DATE whole=DATE
    when: unit_of(part) >= month and unit_of(part) < year and unit_of(whole) == year
    makes: DATE
    means: of(part, whole)
    examples:
      - Bene <il primo semestre 2016 = 2016-H1>.
      - Apre <domani> <il 2020> del circolo.

  - name: part-of-every
    match: part=FINER OF SET | SET part=PART
    makes: SET
    means: at(part, SET)
    examples:
      - Ingresso libero <la prima domenica di ogni mese = XXXX-WXX-7 SET>.
      - Prove <ogni giovedì sera = XXXX-WXX-4TEV SET>.
      - Suona <la sera del sabato = XXXX-WXX-6TEV SET>.
