# Lengths that are counted from an event. The words behind them say which.
format: 2
define:
  EVENT_FOLLOWS: OF | che | aver | essere | article=(il | lo | la | l')
  # A sentence may open "Tre anni dopo la polizia…", with a subject and no event.
  OPENS_WITH_A_SUBJECT: (BREAK | ".") &(QUALIFIED_LENGTH BEFORE_OR_AFTER ARTICLE WORD[except EVENT])

rules:
  - name: time-limit
    left:
      - entro (e non oltre)? | non oltre
      - (nel | il | un | del) termine (perentorio | massimo)? di
    match: BOUND? LENGTH
    right: counted=((decorrenti | a decorrere | a partire)? FROM WORD | dopo | successivi)?
    makes: DURATION
    means: anchored(bounded_length, starting, counted and event or now)
    examples:
      - Bisogna rispondere entro <trenta giorni = P30D STARTING 2019-03-14>.
      - Al termine di <tre giorni = P3D> di lavori, tutti a casa.
      - >-
        L'atto fu notificato <il 4 marzo>.
        Si ricorre entro <60 giorni = P60D STARTING 2019-03-04> dalla notifica.

  - name: so-long-after-an-event
    left: a | dopo | trascorsi | decorsi
    match: QUALIFIED_LENGTH
    right: (di distanza)? FROM WORD
    makes: DURATION
    means: anchored(bounded_length, starting, event)
    examples:
      - Il sisma è <del 1997>. A <vent'anni = P20Y STARTING 1997> dal terremoto il paese è rinato.

  - name: offset-in-apposition
    left: DAY_LIKE ("," | "(")
    match: QUALIFIED_LENGTH BEFORE_OR_AFTER
    right: OF | ARTICLE
    scheme: timex2
    makes: DATE
    means: step(0, unit_of(LENGTH), then)
    examples:
      - Morì <il 4 maggio 1990>, <tre giorni dopo = 1990-05-04> lo schianto.
      - Morì <nel 1990>, <tre giorni dopo = 1990-XX-XX> lo schianto.

  - name: offset-from-an-event
    match: QUALIFIED_LENGTH BEFORE_OR_AFTER
    right: EVENT_FOLLOWS
    not_left:
      - OPENS_WITH_A_SUBJECT
      - per | entro | WAITING BOUND?
    when: absent(article) or BEFORE_OR_AFTER > 0
    scheme: timex2
    makes: DATE
    means: >-
      number_of(LENGTH) and offset(BEFORE_OR_AFTER, bounded_length, event)
      or some(unit_of(LENGTH))
    examples:
      - Morì <tre giorni dopo = XXXX-XX-XX> lo schianto.
      - <Due mesi prima = XXXX-XX> del voto si ritirò.
      - Fuggì <lunedì>. <Due giorni dopo = 2019-03-13> la polizia lo trovò.
      - >-
        La scossa è <del 2 maggio 2015>. Piovve <il 9 maggio>.
        <Tre giorni dopo = 2015-05-05> il sisma crollò il ponte.
      - Partì <lunedì>. Seppe che <tre giorni prima = 2019-03-08> la casa era bruciata.
      - Lessò il riso per <dieci minuti = PT10M> prima di scolarlo.

  - name: duration-from-an-event
    match: QUALIFIED_LENGTH
    right: BEFORE_OR_AFTER EVENT_FOLLOWS
    scheme: timex3
    makes: DURATION
    means: measured(offset(BEFORE_OR_AFTER, bounded_length, event))
    examples:
      - La scossa è del <2 maggio 2015>. Crollò <tre giorni = P3D>< = 2015-05-05> dopo il sisma.

  # After the rules above, which must win where an event follows.
  - name: earlier-or-later
    match: SO_LONG BEFORE_OR_AFTER
    not_left:
      - per | WAITING BOUND? &(BOUND? (LENGTH | UNITS) (dopo | prima (di | che)))
      - DET &UNITS
    scheme: timex2
    makes: DATE
    means: offset(BEFORE_OR_AFTER, so_long, then)
    examples:
      - Debuttò <nel 1971>. <Sei anni dopo = 1977> lasciò le scene.
      - Ha aspettato <due ore = PT2H> prima di chiamare.
      - Partì <lunedì>. Nei giorni dopo piovve.
