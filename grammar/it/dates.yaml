# Single dates, times and references, without their articles.
format: 1
define:
  DAY_OF_MONTH: DAY_NUMBER | ORDINAL
  ANY_WEEKDAY: WEEKDAY | SHORT_WEEKDAY (~ ".")?
  NAMED: WEEKDAY | MONTH | SEASON | DAY_PART | HOLIDAY
  ZONE_AND_SHIFT: ZONE ((plus="+" | ~ "-") shift=SMALL_DIGITS)? | LOCAL_TIME
  OF_YEAR: (OF | "," | "-" | "/")? YEAR
  DAY_AND_MONTH: (ANY_WEEKDAY ","? | giorno)? !prima DAY_OF_MONTH (di | "-" | "/" | ~ "." !ANY_MONTH:capital)? ANY_MONTH

rules:
  - name: day-and-month
    match: DAY_AND_MONTH OF_YEAR?
    makes: DATE
    means: of(ANY_WEEKDAY, day(DAY_OF_MONTH), ANY_MONTH, OF_YEAR)
    examples:
      - Il consiglio si è riunito <martedì 5 febbraio = 2019-02-05>.
      - Aprirà <il primo giugno = 2019-06-01>.
      - Ricevuta di <ven 4 set 2015 = 2015-09-04>.
      - La data <del 31 aprile = none> non esiste.

  - name: last-or-next-day-and-month
    match: WEEKDAY? WHICH DAY_AND_MONTH | DAY_AND_MONTH !(questo | questa | quest') WHICH
    makes: DATE
    means: step(WHICH, of(day(DAY_OF_MONTH), ANY_MONTH))
    examples:
      - Fu eletta <il 20 marzo scorso = 2018-03-20>.

  - name: weekday-and-day
    match: (WEEKDAY DAY_NUMBER | !mar SHORT_WEEKDAY (~ ".")? DAY_DIGITS) WHICH?
    not_right: PLURAL_NOUN
    makes: DATE
    means: of(WEEKDAY or SHORT_WEEKDAY, day(DAY_NUMBER or DAY_DIGITS))
    examples:
      - Replica <sabato 23 = 2019-03-23>.

  - name: weekday-and-numeric-date
    match: ANY_WEEKDAY ","? DATE
    when: unit_of(DATE) == day
    makes: DATE
    means: DATE
    examples:
      - Spedito <lun 11/02/2019 = 2019-02-11>.

  - name: day-of-the-month
    left: il | l' | dal | dall'
    match: giorno? DAY_DIGITS
    right: >-
      "." !DIGITS | "," !DIGITS | BREAK | AT_HOUR | FUTURE_VERB | PAST_VERB | HAVE_OR_BE | si | ci
      | WHICH NO_NOUN
    makes: DATE
    means: day(DAY_DIGITS)
    examples:
      - Torneremo <il 28 = 2019-03-28>.

  - name: day-as-a-deadline
    left: (per | entro) (il | l') | fino (al | all')
    match: giorno? DAY_DIGITS
    right: '!(OF | TO | AND | per | "-" | "/" | "," ~ DIGITS | "." ~ DIGITS) NO_NOUN'
    makes: DATE
    means: day(DAY_DIGITS)
    examples:
      - È convocata per <il 28 = 2019-03-28> in municipio.
  - name: day-of-a-month
    left: MASCULINE
    match: giorno? !prima DAY_OF_MONTH
    right: OF (WHICH | WHICH_THEN | ogni)? mese
    makes: DATE
    means: day(DAY_OF_MONTH)
    examples:
      - Si paga <il primo del mese prossimo = 2019-04-01>.
  - name: day-of-the-current-month
    left: MASCULINE
    match: DAY_OF_MONTH (c.m. | corrente mese)
    makes: DATE
    means: of(day(DAY_OF_MONTH), step(0, month))
    examples:
      - Con nota <del 4 c.m. = 2019-03-04> si comunica.

  - name: short-weekday
    match: '!mar SHORT_WEEKDAY'
    right: DAY_PART
    makes: NAMED_DATE
    means: SHORT_WEEKDAY
    examples:
      - Usciamo <sab sera = 2019-03-16TEV>?
  - name: the-month-of
    left: il
    match: mese (di | d') MONTH
    makes: DATE
    means: MONTH
    examples:
      - Ha piovuto per <tutto il mese di febbraio = 2019-02>.

  - name: named-time-of-a-year
    match: (mese (di | d'))? what=(MONTH | SEASON | HOLIDAY | SHORT_MONTH (~ ".")?) OF_YEAR
    makes: DATE
    means: of(what, OF_YEAR)
    examples:
      - Lasciò il paese <nell'estate del 1962 = 1962-SU>.
      - I dati di <gennaio 2017 = 2017-01>.
      - Si conobbero a <Pasqua 2018 = 2018-04-01>.

  - name: last-or-next-named-time
    match: WHICH (mese (di | d'))? NAMED | (mese (di | d'))? NAMED !(questo | questa | quest') WHICH
    not_right: ANY_UNIT
    makes: DATE
    means: step(WHICH, NAMED)
    examples:
      - È partito <lunedì scorso = 2019-03-11>.
      - Riaprirà <il prossimo autunno = 2019-FA>.
      - Ha nevicato <la scorsa notte = 2019-03-13TNI>.
      - Si vota <questa domenica = 2019-03-17>.

  - name: last-or-next-unit
    match: WHICH UNIT | UNIT !(questo | questa | quest') WHICH
    not_right: ANY_UNIT
    when: UNIT >= day
    makes: DATE
    means: step(WHICH, UNIT)
    examples:
      - Lo ha detto <la settimana scorsa = 2019-W10>.
      - Gli ordini di <quest'anno = 2019>.

  - name: the-one-before-or-after
    match: >-
      WHICH_THEN (mese (di | d'))? what=(UNIT | NAMED)
      | what=(UNIT | NAMED) !(quel | quello | quella | quell' | tale) WHICH_THEN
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

  - name: the-one-after-next
    match: what=(UNIT | WEEKDAY) dopo (il | la) (prossimo | prossima)
    makes: DATE
    means: step(2, what)
    examples:
      - Apre <la settimana dopo la prossima = 2019-W13>.

  - name: at-the-time
    left: all' | dell'
    match: epoca
    not_right: OF | in cui | !(FUNCTION_WORD | PAST_VERB | HAD_OR_WAS | PARTICIPLE) WORD:lower
    makes: DATE
    means: period()
    examples:
      - Vinse <nel 1982>; <all'epoca = 1982> aveva un altro nome.

  - name: so-many-in-a-row
    match: ORDINAL UNIT (consecutivo | consecutiva | di fila | di seguito)
    when: UNIT >= day
    makes: DATE
    means: step(0, UNIT, topic)
    examples:
      - Vince per <il terzo anno consecutivo = 2019>.

  - name: lately
    left: negli | questi | degli
    match: ultimi tempi
    makes: DATE
    means: reference(-1)
    examples:
      - È cambiato <negli ultimi tempi = PAST_REF>.
  - name: the-eve
    left: alla | la | della | dalla
    match: vigilia
    makes: DATE
    means: step(-1, day, then)
    examples:
      - Si votò <il 4 marzo 2018>; <alla vigilia = 2018-03-03> nevicava.

  - name: the-same-period
    match: (stesso | medesimo | analogo | corrispondente | pari) periodo | periodo corrispondente
    makes: DATE
    means: period(month)
    examples:
      - <Nel primo trimestre 2018> più che <nello stesso periodo del 2017 = 2017-Q1>.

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
    left: da | di | ad | già | anche | solo | l' | dell' | all' | dall' | HAD_OR_WAS | PAST_VERB | che
    match: allora
    not_right: '"?" | PRESENT_VERB'
    makes: ADJECTIVE
    means: period()
    examples:
      - Partì <nel 1990> e da <allora = 1990> vive a Lione.
      - E allora, che si fa?

  - name: then-in-the-past
    match: allora
    right: non? (HAD_OR_WAS | !FUTURE_VERB PAST_VERB)
    not_left: e | ma
    makes: ADJECTIVE
    means: period()
    examples:
      - Tornò <nel 1975>. <Allora = 1975> mancava tutto.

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
    match: intero? FISCAL_YEAR YEAR | WHICH FISCAL_YEAR | FISCAL_YEAR (WHICH | WHICH_THEN) | WHICH_THEN FISCAL_YEAR
    scheme: timex2
    makes: DATE
    means: fiscal(YEAR or step(WHICH, year) or step(WHICH_THEN, year, then))
    examples:
      - Utile record <nell'esercizio 2017 = FY2017>.
      - Meglio <dello scorso esercizio = FY2018>.

  - name: social-year
    match: WHICH SOCIAL_YEAR | SOCIAL_YEAR WHICH | UNDATED_TIME
    scheme: timex2
    makes: DATE
    means: no_value()
    examples:
      - Ha segnato molto <nella scorsa stagione = none>.

  - name: year
    match: (anno | lontano)? YEAR
    makes: DATE
    means: YEAR
    examples:
      - Correva <l'anno 1861 = 1861>.

  - name: saints-day
    match: (giorno | festa | what=DAY_PART) di SAINTS_DAY
    makes: DATE
    means: of(what, SAINTS_DAY)
    examples:
      - Nevicò <il giorno di Santo Stefano = 2018-12-26>.

  - name: today-in-figures
    left: è | sono | conta | contano | vale
    match: oggi
    right: BOUND | NUMBER
    makes: DATE
    means: reference(0)
    examples:
      - I soci sono <oggi = PRESENT_REF> circa mille.
  - name: today-as-the-present
    left: ancora | ad | fino a | d'
    match: oggi
    makes: DATE
    means: reference(0)
    examples:
      - L'usanza vive ancora <oggi = PRESENT_REF>.

  - name: daytime-of-a-day
    match: giornata (di | d') what=(NAMED_DAY | WEEKDAY)
    scheme: timex3
    makes: DATE
    means: of(part(daytime), what)
    examples:
      - Ha piovuto nella <giornata di ieri = 2019-03-13TDT>.

  - name: named-time
    match: >-
      !PRESENT ((mese | mesi | giorno | giornata) (di | d'))? what=(MONTH | WEEKDAY | HOLIDAY | NAMED_DAY | SEASON)
    makes: NAMED_DATE
    means: what
    examples:
      - I lavori finiranno a <giugno = 2019-06>.
      - Lo ha annunciato <ieri = 2019-03-13>.
      - Si parte <domattina = 2019-03-15TMO>.
      - È successo <stanotte = 2019-03-13TNI>.

  - name: part-of-the-day
    match: EARLY_OR_LATE? DAY_PART LATE_AFTER?
    makes: PART
    means: mod(EARLY_OR_LATE or LATE_AFTER, DAY_PART)
    examples:
      - L'incontro è finito in <tarda serata = 2019-03-14TEV END>.

  - name: clock-time
    match: >-
      (ore | h:lower (~ ".")?)? CLOCK (in punto | precise | esatte | rough=circa)?
      (ZONE_AND_SHIFT | "(" ZONE_AND_SHIFT ")")?
    makes: TIME
    means: >-
      mod(rough and approx, of(CLOCK, zone(ZONE + (shift and (plus and shift or 0 - shift) or 0))))
    examples:
      - Il lancio è avvenuto <ieri> <alle 14:05 UTC = 2019-03-13T14:05Z>.
      - Ritrovo <ore 9 = T09:00>.

  - name: compound-length
    match: a=LENGTH ("," b=LENGTH)? e? c=LENGTH
    makes: LENGTH
    means: plus(a, b, c)
    examples:
      - Condannato a <tre anni e due mesi = P3Y2M>.

  - name: hours-and-a-quarter
    match: LENGTH e (un quarto | three=(tre quarti))
    when: unit_of(LENGTH) == hour
    makes: LENGTH
    means: plus(LENGTH, duration(three and 45 or 15, minute))
    examples:
      - Un volo di <un'ora e un quarto = PT1H15M>.

  - name: present
    match: PRESENT | questo (momento | istante) | questi tempi | tutt' oggi
    makes: DATE
    means: reference(0)
    examples:
      - La strada è <attualmente = PRESENT_REF AS_OF 2019-03-14> chiusa.

  - name: present-at-the-moment
    left: al | per il | allo
    match: momento | stato attuale
    not_right: OF | in cui | opportuno | giusto
    makes: DATE
    means: reference(0)
    examples:
      - <Al momento = PRESENT_REF> non ci sono feriti.
      - Era solo al momento dell'urto.

  - name: from-now-on
    left: d' | da
    match: (ora | adesso) in (poi | avanti)
    scheme: timex3
    makes: DATE
    means: reference(1)
    examples:
      - D'<ora in poi = FUTURE_REF> si paga.

  - name: now
    match: ora
    not_left: >-
      l' | all' | dell' | dall' | nell' | ogni | ultima | prima | mezza | a che | qualsiasi | quest' | tarda
      | prossima | stessa | un' | qualche
    not_right: locale | italiana | di (pranzo | cena) | esatta | tarda | è "?"
    makes: ADJECTIVE
    means: reference(0)
    examples:
      - <Ora = PRESENT_REF> tocca al sindaco.
      - Nessuno sa l'ora del decesso.

  - name: recently
    match: più? (recentemente | di recente) | ultimamente | (poco | qualche | molto | tanto)? tempo (fa | addietro) | poco fa
    makes: ADJECTIVE
    means: reference(-1)
    examples:
      - È stato restaurato <recentemente = PAST_REF BEFORE 2019-03-14>.

  - name: fixed-phrase-for-a-tense
    match: a questo punto
    scheme: timex3
    makes: ADJECTIVE
    means: reference(0)
    examples:
      - <A questo punto = PRESENT_REF> decide il giudice.

  - name: once
    match: un tempo
    right: (non | si | ci | c')? (HAD_OR_WAS | !FUTURE_VERB PAST_VERB | PARTICIPLE)
    not_left: in | per | con | di | da
    makes: ADJECTIVE
    means: reference(-1)
    examples:
      - Qui <un tempo = PAST_REF> c'era un mulino.

  - name: some-day
    left: BREAK | PUNCTUATION | SUBORDINATOR | e | forse | FUTURE_VERB
    match: LENGTH
    right: (non | si | ci)? (FUTURE_VERB | potrebbe | potrebbero)
    when: unit_of(LENGTH) == day and number_of(LENGTH) == 1
    makes: DATE
    means: reference(1)
    examples:
      - <Un giorno = FUTURE_REF> capirà.


  - name: the-one-under-discussion
    match: UNIT
    right: in esame | in questione | considerato | di riferimento
    makes: DATE
    means: step(0, UNIT, then)
    examples:
      - Bene <gennaio>; <nel mese = 2019-01> in esame le vendite sono salite.
  - name: the-other-day
    left: l'
    match: altro giorno | altra DAY_PART
    makes: DATE
    means: step(-2, DAY_PART) or reference(-1)
    examples:
      - L'ho visto <l'altro giorno = PAST_REF>.

  - name: past-or-future
    left: in | DET | INDEFINITE
    match: (prossimo | recente | immediato | lontano | POSSESSIVE)? (futuro | gone=passato) prossimo?
    right: NO_NOUN | HAVE_OR_BE | HAD_OR_WAS | FUTURE_VERB | PAST_VERB | PRESENT_VERB | PLANNED
    makes: DATE
    means: reference(gone and -1 or 1)
    examples:
      - Lo ha fatto in <passato = PAST_REF>.
      - Pensa <al futuro = FUTURE_REF AFTER 2019-03-14>.

  - name: tense-adjective
    match: più? TENSE_ADJECTIVE
    not_left: UNITS
    not_right: UNITS
    scheme: timex2
    makes: ADJECTIVE
    means: TENSE_ADJECTIVE
    examples:
      - L'<attuale = PRESENT_REF> direttore lascia.

  - name: of-today
    match: (odierno | odierna)
    makes: ADJECTIVE
    means: nowadays(step(0, day))
    examples:
      - La seduta <odierna = 2019-03-14> è tolta.

  - name: periodical
    left: (DET | INDEFINITE | POSSESSIVE | FEW | NUMBER) (nuovo | noto | popolare | maggiori | principali | ORDINAL)?
    match: >-
      quotidiano | quotidiani | settimanale | settimanali | mensile | trimestrale | semestrale
      | decennale | ventennale | trentennale | cinquantennale
    veto: true
    examples:
      - Lo rivela un quotidiano tedesco.

  - name: time-adjective
    match: what=(FREQUENCY | SPAN_ADJECTIVE | SEASON_ADJECTIVE)
    makes: ADJECTIVE
    means: what
    examples:
      - Un canone <mensile = XXXX-XX SET> e un contratto <triennale = P3Y>.
      - Scatterà l'orario <estivo = 2019-SU>.
