# Times told from the present or from the time under discussion: last week, that day.
format: 2
formulas:
  which: WHICH or WHICH_AFTER or 0

rules:
  - name: season-just-over
    match: SEASON appena (trascorso | trascorsa | concluso | conclusa | passato | passata | finita)
    makes: DATE
    means: lean(-1, SEASON)
    examples:
      - Poca neve <nell'inverno appena trascorso = 2019-WI>.

  - name: last-or-next-named-time
    match:
      - "!NAMED_DAY WHICH (mese (di | d'))? (NAMED | SHORT_MONTH:title)"
      - (mese (di | d'))? NAMED WHICH_AFTER
    not_left: INDEFINITE
    not_right: ANY_UNIT
    makes: DATE
    means: step(which, NAMED or SHORT_MONTH)
    examples:
      - È partito <lunedì scorso = 2019-03-11>.
      - Riaprirà <il prossimo autunno = 2019-FA>.
      - Ha nevicato <la scorsa notte = 2019-03-13TNI>.
      - È crollato <alle 2 di questa notte = 2019-03-14T02:00>.
      - Si vota <questa domenica = 2019-03-17>.

  - name: last-or-next-part-of-a-weekday
    match: WEEKDAY DAY_PART WHICH_AFTER
    makes: DATE
    means: of(DAY_PART, step(WHICH_AFTER, WEEKDAY))
    examples:
      - È successo <sabato sera scorso = 2019-03-09TEV>.

  - name: last-or-next-of-a-list
    left: (WEEKDAY | MONTH) (AND | ",") DET?
    match: what=(WEEKDAY | MONTH) (ahead=(prossimi | prossime) | scorsi | scorse)
    makes: DATE
    means: step(ahead and 1 or -1, what)
    examples:
      - Risale a <sabato = 2019-03-09> e <domenica scorsi = 2019-03-10>.
      - Gare <lunedì = 2019-03-18> e <martedì prossimi = 2019-03-19>.

  - name: last-or-next-of-a-list-of-days
    left: DAY_DIGITS (AND | "," | "-" | TO) DET?
    match: WEEKDAY? DAY_DIGITS MONTH (ahead=prossimi | scorsi)
    makes: DATE
    means: step(ahead and 1 or -1, of(day(DAY_DIGITS), MONTH))
    examples:
      - Voto <il 9 = 2019-11-09> e <10 novembre prossimi = 2019-11-10>.

  - name: part-of-today
    match: (DAY_PART | giornata) (odierna | odierno)
    makes: DATE
    means: step(0, DAY_PART or day)
    examples:
      - Si vedranno <nella mattinata odierna = 2019-03-14TMO>.

  - name: the-new-one
    left: DET
    match: nuovo UNIT
    not_right: WORD[except FUNCTION_WORD | FINITE_VERB]
    when: UNIT == year
    makes: DATE
    means: step(0, year, of(day(1), month(1)))
    examples:
      - text: I lavori partiranno con <il nuovo anno = 2020>.
        date: 2019-12-02

  - name: week-of-a-holiday
    match: UNIT di HOLIDAY
    when: UNIT == week or UNIT == weekend
    makes: DATE
    means: step(0, UNIT, offset(-1, duration(1, day), HOLIDAY)) # a Monday's weekend lies before it
    examples:
      - Saremo via <nel weekend di Pasqua = 2019-W16-WE>.

  - name: last-or-next-unit
    match: WHICH UNIT | UNIT WHICH_AFTER
    not_right: ANY_UNIT
    when: UNIT >= day
    makes: DATE
    means: step(which, UNIT)
    examples:
      - Lo ha detto <la settimana scorsa = 2019-W10>.
      - Gli ordini di <quest'anno = 2019>.

  - name: the-one-before-or-after
    match:
      - WHICH_THEN (mese (di | d'))? what=(UNIT | NAMED)
      - what=(UNIT | NAMED) immediatamente? WHICH_THEN[except quel | quello | quella | quell' | tale]
    makes: DATE
    means: step(WHICH_THEN, what, then)
    examples:
      - Arrivò <nel 1950> e ripartì <l'anno successivo = 1951>.
      - Era <il 3 maggio 2001>; <quella sera = 2001-05-03TEV> pioveva.

  - name: the-day-after
    left: DET
    match: what=(UNIT | NAMED) BEFORE_OR_AFTER
    not_right: INDEFINITE | aver | essere | che
    makes: DATE
    means: step(BEFORE_OR_AFTER, what, then)
    examples:
      - Partì <il 9 giugno 2010> e tornò <il giorno dopo = 2010-06-10>.

  - name: the-next-working-day
    match: giorno WORKING (WHICH_THEN | BEFORE_OR_AFTER) | WHICH giorno WORKING
    makes: DATE
    means: >-
      offset(WHICH, working(duration(1, day)))
      or offset(WHICH_THEN or BEFORE_OR_AFTER, working(duration(1, day)), then)
    examples:
      - Ordinato <il 5 marzo>, partì <il giorno lavorativo successivo = 2019-03-06>.

  - name: the-one-after-next
    match: what=(UNIT | WEEKDAY) dopo (il | la) (prossimo | prossima)
    makes: DATE
    means: step(2, what)
    examples:
      - Apre <la settimana dopo la prossima = 2019-W13>.

  - name: at-the-time
    left: all' | dell'
    match: epoca
    not_right: OF | in cui | WORD:lower[except FUNCTION_WORD | PAST_VERB | HAD_OR_WAS | PARTICIPLE]
    makes: DATE
    means: period()
    examples:
      - Vinse <nel 1982>; <all'epoca = 1982> aveva un altro nome.

  - name: the-eve
    left: alla | la | della | dalla
    match: vigilia
    not_right: OF (HOLIDAY | DAY_DIGITS ANY_MONTH)
    makes: DATE
    means: step(-1, day, then)
    examples:
      - Si votò <il 4 marzo 2018>; <alla vigilia = 2018-03-03> nevicava.

  - name: that-time
    match: (quella | tale | stessa | questa) data | (quel | tale) (momento | tempo) | quell' epoca
    makes: DATE
    means: period()
    examples:
      - Scade <il 2 maggio 2020>; dopo <tale data = 2020-05-02> si paga.

  - name: that-period
    match: (quel | tale | questo) periodo | (quei | quegli | quelle) UNITS | quei tempi
    scheme: timex2
    makes: DATE
    means: no_value()
    examples:
      - Viveva a Roma in <quel periodo = none>.

  - name: then
    left: >-
      da | di | ad | già | anche | solo | l' | dell' | all' | dall' | HAD_OR_WAS | PAST_VERB | che
    match: allora
    not_right: '"?" | PRESENT_VERB'
    makes: ADJECTIVE
    means: period()
    examples:
      - Partì <nel 1990> e da <allora = 1990> vive a Lione.
      - E allora, che si fa?

  - name: then-in-the-past
    match: allora
    right: non? (si | ci | c')? (HAD_OR_WAS | PAST_VERB[except FUTURE_VERB]) | OFFICE
    not_left: e | ma
    makes: ADJECTIVE
    means: period()
    examples:
      - Tornò <nel 1975>. <Allora = 1975> mancava tutto.
      - Lo firmò <nel 1975> Neri, <allora = 1975> sindaco.
