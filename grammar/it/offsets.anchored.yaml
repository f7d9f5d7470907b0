# Durations that start or end at a known time.
format: 2
formulas:
  side_of_the_present: STRETCH == following and starting or ending

rules:
  - name: for-so-long-now
    left: da ormai? (NUMBER (o | ",")){0,2} | (è | sono) ADVERB? ELAPSED ADVERB?
    match: QUALIFIED_LENGTH circa?
    makes: DURATION
    means: anchored(bounded_length, ending)
    examples:
      - È chiuso da <oltre due anni = P2Y MORE_THAN ENDING 2019>.
      - Sono passati <sei mesi = P6M ENDING 2019-03>.

  - name: a-year-of-some-kind
    left: è | stato | stata | sarà | come
    match: LENGTH WORD:lower[except FUNCTION_WORD | AGO | PARTICIPLE]
    when: number_of(LENGTH) == 1 and unit_of(LENGTH) >= day
    scheme: timex2
    makes: DATE
    means: step(0, unit_of(LENGTH), topic)
    examples:
      - <Il 2017> è stato <un anno difficile = 2017>.
      - Il termine è <due anni = P2Y> netti.

  - name: further-length
    match: BOUND? (altri | altre | ulteriori) LENGTH
    makes: DURATION
    means: anchored(bounded_length, starting)
    examples:
      - Resterà per <altri sei mesi = P6M STARTING 2019-03>.

  - name: length-up-to-an-event
    left: dopo
    match: QUALIFIED_LENGTH
    right: di | d'
    makes: DURATION
    means: unit_of(LENGTH) >= month and anchored(bounded_length, ending, topic)
    examples:
      - Riapre dopo <due anni = P2Y ENDING 2019> di lavori.

  - name: last-period-of-accounts
    match: quest'? (ultimo | ultima) UNIT
    when: divides_the_year(UNIT)
    makes: DATE
    means: step(-1, UNIT)
    examples:
      - Utili in calo <nell'ultimo trimestre = 2018-Q4>.
      - Ha piovuto <nell'ultimo mese = P1M>.

  - name: the-coming-length
    match:
      - (prossimi | prossime | prossimo | prossima) (LENGTH | ora)
      - LENGTH (prossimi | prossime | a venire)
    makes: DURATION
    means: anchored(LENGTH or duration(1, hour), starting)
    examples:
      - Investirà <nei prossimi tre anni = P3Y STARTING 2019>.

  - name: the-past-length
    match:
      - (questi | queste)? (ultimi | ultime | scorsi | scorse | passati | ultimo) LENGTH
      - (questi | queste) LENGTH
      - LENGTH (scorsi | scorse | appena ELAPSED | (passati | passate) &(PUNCTUATION | BREAK))
      - quest'? (ultimo | ultima) UNIT
    not_left: (HAVE_OR_BE | HAD_OR_WAS) ADVERB? &ELAPSED
    makes: DURATION
    means: anchored(LENGTH or duration(1, UNIT), ending)
    examples:
      - Prezzi fermi <negli ultimi due mesi = P2M ENDING 2019-03>.
      - Furti in calo <nell'ultimo anno = P1Y ENDING 2019>.
      - Erano passati <tre anni = P3Y>.

  - name: second-coming-or-past-length
    left: STRETCH NUMBER (AND | "-" | "/" | ",")
    match: LENGTH
    makes: DURATION
    means: anchored(LENGTH, side_of_the_present)
    examples:
      - È peggiorato <negli ultimi tre = P3M>-<quattro mesi = P4M ENDING 2019-03>.

  - name: the-first-or-last-length-of
    match: (first=(primi | prime) | ultimi | ultime) LENGTH (OF (DAY_LIKE | UNIT) | DAY_LIKE)
    when: absent(DAY_LIKE) or unit_of(DAY_LIKE) > unit_of(LENGTH)
    makes: DURATION
    means: anchored(LENGTH, first and starting or ending, DAY_LIKE or step(0, UNIT))
    examples:
      - Export in crescita <nei primi nove mesi del 2018 = P9M STARTING 2018-01>.
      - <Negli ultimi due anni = P2Y> <domani> è sempre stato festa.

  - name: the-first-length
    match: (primi | prime | prima | primo | restanti | POSSESSIVE) LENGTH | (primi | prime) UNITS
    not_left: ANY[except DET] &POSSESSIVE
    not_right: OF? (DAY_LIKE | UNIT | PART)
    makes: DURATION
    means: LENGTH or several(UNITS)
    examples:
      - Gratis per <i primi tre mesi = P3M>.
      - Porta bene <i suoi ottant'anni = P80Y>.
      - Cenò da loro <tre sere = P3EV>.
      - Sbarcarono <nelle prime ore di martedì = 2019-03-12TMO START>.

  - name: these-days
    match: (questi | qst) giorni | queste ore
    makes: DATE
    means: reference(0)
    examples:
      - Se ne parla in <questi giorni = PRESENT_REF>.

  - name: vague-stretch
    match: (questi | queste)? STRETCH UNITS | UNITS STRETCH | (questi | queste) UNITS
    not_right: OF (DAY_LIKE | UNIT)
    makes: DURATION
    means: anchored(several(UNITS), STRETCH or ending)
    examples:
      - Lo ha detto <nei giorni scorsi = PXD BEFORE 2019-03-14>.
      - Deciderà <nelle prossime settimane = PXW AFTER 2019-W11>.
      - Piovve <negli ultimi giorni di gennaio = 2019-01 END>.

  - name: stretch-before-or-after
    match: (UNITS | LENGTH) immediatamente? STRETCH_THEN | STRETCH_THEN (UNITS | LENGTH)
    makes: DURATION
    means: anchored(LENGTH or several(UNITS), STRETCH_THEN, then)
    examples:
      - Emigrò <nel 1920> e <negli anni successivi = PXY AFTER 1920> fece fortuna.
