# Quarters, halves, fiscal years and other numbered or ranked periods.
format: 2
formulas:
  divides_the_year(what): what > month and what < year
  division: nth(rank, UNIT or half and half_year or quarter)

rules:
  - name: so-many-in-a-row
    match: ORDINAL UNIT (consecutivo | consecutiva | di fila | di seguito)
    when: UNIT >= day
    makes: DATE
    means: step(0, UNIT, topic)
    examples:
      - Vince per <il terzo anno consecutivo = 2019>.
      - Piove per la terza ora consecutiva.

  - name: the-same-period
    match:
      - (stesso | medesimo | analogo | corrispondente | pari) periodo YEAR?
      - periodo corrispondente
    right: (nel stated=YEAR)?
    makes: DATE
    means: of(period(month), YEAR or stated)
    examples:
      - <Nel primo trimestre 2018> più che <nello stesso periodo del 2017 = 2017-Q1>.
      - <Nel primo trimestre 2018> più che <nel pari periodo 2017 = 2017-Q1>.

  - name: division-of-the-year
    match: >-
      rank=(ORDINAL | ROMAN:capital ORDINAL_MARK?) (UNIT | (trim | half=sem) (~ ".")?)
      (named=fiscale OF_YEAR? | OF FISCAL_YEAR OF_YEAR)?
    not_left: INDEFINITE &(ORDINAL UNIT di)
    when: absent(UNIT) or divides_the_year(UNIT)
    makes: DATE
    means: (named or OF_YEAR) and fiscal(of(division, OF_YEAR)) or division
    examples:
      - I conti <del terzo trimestre 2018 = 2018-Q3>.
      - Saldo <del IV trim. 2018 = 2018-Q4>.
      - Serve un secondo semestre di studi.
      - Lo ammise al terzo mese.
      - Saldo <del 2° sem. 2018 = 2018-H2>.
      - Bene <il primo trimestre fiscale 2018 = FY2018-Q1>.
      - Male <il secondo semestre dell'esercizio 2017 = FY2017-H2>.

  - name: ranked-in-a-period
    match: rank=(ORDINAL | LAST) what=(UNIT | WEEKDAY)
    right: OF_WHICH (ANY_MONTH | YEAR | UNIT | RANKED_UNIT) | YEAR
    makes: DATE
    means: nth(rank, what)
    examples:
      - La fiera si terrà <la seconda domenica di maggio = 2019-05-12>.
      - Utili in calo <nell'ultimo trimestre del 2018 = 2018-Q4>.
      - Scade <l'ultimo giorno di febbraio 2020 = 2020-02-29>.

  - name: ranked-working-day
    match: (ORDINAL | LAST) giorno (WORKING | utile)
    right: OF (WHICH | WHICH_THEN)? (MONTH | UNIT)
    makes: DATE
    means: some(day)
    examples:
      - Si paga <l'ultimo giorno lavorativo di maggio = 2019-05-XX>.

  - name: numbered-week
    match: settimana (n. | numero)? SMALL_DIGITS (OF_YEAR | &NO_NOUN) | ORDINAL settimana OF_YEAR
    not_left: a | alla &(settimana DIGITS) | WHICH | INDEFINITE
    makes: DATE
    means: of(week(SMALL_DIGITS or ORDINAL), OF_YEAR)
    examples:
      - Consegna <nella settimana 15 = 2019-W15>.
      - Picco <nella settimana 4 del 2018 = 2018-W04> e <nella 9ª settimana 2017 = 2017-W09>.
      - Visite <alla settimana = P1W> 12, in media.

  - name: fiscal-year
    match: FISCAL_YEAR[except esercizio] OF? YEAR | WHICH FISCAL_YEAR | FISCAL_YEAR WHICH_AFTER
    makes: DATE
    means: fiscal(YEAR or step(WHICH or WHICH_AFTER or 0, year))
    examples:
      - Utile record <nell'anno fiscale 2017 = FY2017>.
      - Meglio <dello scorso esercizio = FY2018>.
      - Le stime per <il FY20 = FY2020>.

  # It-TimeML tags the year alone.
  - name: accounts-of-a-year
    match: esercizio OF? YEAR
    scheme: timex2
    makes: DATE
    means: fiscal(YEAR)
    examples:
      - Utile record <nell'intero esercizio 2017 = FY2017>.

  - name: fiscal-year-before-or-after
    match: FISCAL_YEAR WHICH_THEN | WHICH_THEN FISCAL_YEAR
    not_right: commerciale
    makes: DATE
    means: fiscal(step(WHICH_THEN, year, then))
    examples:
      - <Nel 2016> perse più che <nell'esercizio precedente = FY2015>.
      - Rubò nello stesso esercizio commerciale.

  - name: tax-year
    match: TAX_YEAR YEAR | TAX_YEAR (WHICH_AFTER | WHICH_THEN)
    makes: DATE
    means: YEAR or step(WHICH_AFTER, year) or step(WHICH_THEN, year, then)
    examples:
      - Un avviso per <l'anno d'imposta 2011 = 2011> e per <il periodo d'imposta successivo = 2012>.

  - name: business-abbreviation
    match: BUSINESS_TIME
    makes: DATE
    means: BUSINESS_TIME
    examples:
      - Mandalo entro <EOD = 2019-03-14 END>.

  - name: period-to-date
    match: PERIOD_TO_DATE
    makes: DURATION
    means: anchored(several(day), ending)
    examples:
      - Il fondo rende il 4% <YTD = PXD ENDING 2019-03-14>.

  - name: social-year
    match: >-
      WHICH SOCIAL_YEAR | SOCIAL_YEAR WHICH_AFTER | UNDATED_TIME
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
