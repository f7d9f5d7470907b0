# Quarters, halves, fiscal years and other numbered or ranked periods.
format: 1
rules:
  - name: so-many-in-a-row
    match: ORDINAL UNIT (consecutivo | consecutiva | di fila | di seguito)
    when: UNIT >= day
    makes: DATE
    means: step(0, UNIT, topic)
    examples:
      - Vince per <il terzo anno consecutivo = 2019>.

  - name: the-same-period
    match: (stesso | medesimo | analogo | corrispondente | pari) periodo | periodo corrispondente
    makes: DATE
    means: period(month)
    examples:
      - <Nel primo trimestre 2018> più che <nello stesso periodo del 2017 = 2017-Q1>.

  - name: division-of-the-year
    match: rank=(ORDINAL | ROMAN:capital) UNIT fiscale?
    not_left: INDEFINITE
    when: UNIT > month and UNIT < year
    makes: DATE
    means: nth(rank, UNIT)
    examples:
      - I conti <del terzo trimestre 2018 = 2018-Q3>.

  - name: ranked-in-a-period
    match: rank=(ORDINAL | LAST) what=(UNIT | WEEKDAY)
    right: OF (WHICH | ogni)? (MONTH | YEAR | UNIT) | YEAR
    makes: DATE
    means: nth(rank, what)
    examples:
      - La fiera si terrà <la seconda domenica di maggio = 2019-05-12>.
      - Utili in calo <nell'ultimo trimestre del 2018 = 2018-Q4>.

  - name: numbered-week
    match: settimana SMALL_DIGITS
    right: NO_NOUN
    makes: DATE
    means: week(SMALL_DIGITS)
    examples:
      - Consegna <nella settimana 15 = 2019-W15>.

  - name: fiscal-year
    match: >-
      intero? FISCAL_YEAR YEAR | WHICH FISCAL_YEAR | FISCAL_YEAR (WHICH | WHICH_THEN)
      | WHICH_THEN FISCAL_YEAR
    scheme: timex2
    makes: DATE
    means: fiscal(YEAR or step(WHICH, year) or step(WHICH_THEN, year, then))
    examples:
      - Utile record <nell'esercizio 2017 = FY2017>.
      - Meglio <dello scorso esercizio = FY2018>.

  - name: social-year
    match: >-
      WHICH SOCIAL_YEAR | SOCIAL_YEAR WHICH | UNDATED_TIME
      | (corrente | prossimo | scorso) SHORT_SOCIAL_YEAR
    scheme: timex2
    makes: DATE
    means: no_value()
    examples:
      - Ha segnato molto <nella scorsa stagione = none>.
      - Vale <nel corrente a.s. = none> soltanto.

  - name: the-one-under-discussion
    match: UNIT
    right: in esame | in questione | considerato | di riferimento
    makes: DATE
    means: step(0, UNIT, then)
    examples:
      - Bene <gennaio>; <nel mese = 2019-01> in esame le vendite sono salite.
