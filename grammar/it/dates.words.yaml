# Single time words and finished pieces, where no longer rule takes them.
format: 2
rules:
  - name: short-weekday
    match: head=SHORT_WEEKDAY (~ ".")?
    right:
      - DAY_PART | ":"? CLOCK | AT_HOUR
      - (LIST_SIGN | TO | o) SHORT_WEEKDAY
    makes: NAMED_DATE
    means: head
    examples:
      - Usciamo <sab sera = 2019-03-16TEV>?
      - Sarò via da <lun = 2019-03-18> a <mer = 2019-03-20>.

  - name: short-weekday-after-a-time
    left:
      - (SHORT_WEEKDAY (~ ".")? | WEEKDAY) (LIST_SIGN | TO | o)
      - (CLOCK MERIDIEM? | DAY_PART) di
    match: last=SHORT_WEEKDAY
    makes: NAMED_DATE
    means: last
    examples:
      - Sarò via <lun = 2019-03-18>-<ven = 2019-03-22>.
      - Passo <alle 17 di ven = 2019-03-15T17:00>.

  - name: short-name-alone
    left: BREAK
    match: what=(SHORT_WEEKDAY[except mar] | SHORT_MONTH[except set | ago | giu | mar | may])
    right: '"."? BREAK'
    makes: NAMED_DATE
    means: what
    examples:
      - <ven = 2019-03-15>

  - name: short-month-after-a-part-of-it
    left: EDGE di? | (settimana | WEEKDAY | giorno | mese) di
    match: SHORT_MONTH[except set | ago | mar | giu]
    right: '"."? NO_NOUN'
    makes: NAMED_DATE
    means: SHORT_MONTH
    examples:
      - Consegneremo a <fine ott = 2019-10 END>.

  - name: year
    match: (anno | lontano)? YEAR
    makes: DATE
    means: YEAR
    examples:
      - Correva <l'anno 1861 = 1861>.

  - name: saints-day
    match: (giorno | festa | DAY_PART) (di | dei | dell') SAINTS_DAY OF_YEAR?
    makes: DATE
    means: of(DAY_PART, SAINTS_DAY, OF_YEAR)
    examples:
      - Nevicò <il giorno di Santo Stefano = 2018-12-26>.

  - name: saint-as-a-day
    left:
      - CELEBRATION (di | dell' | per) &PUBLIC_SAINTS_DAY | (vigilia | ricorrenza | festività) di
      - (per | dopo | entro | prima OF | HOLIDAY ("," | AND | TO) | BREAK) l'? &PUBLIC_SAINTS_DAY
    match: SAINTS_DAY OF_YEAR?
    not_right: (di | d' | al | in | del) WORD:title | WORD:title
    makes: NAMED_DATE
    means: of(SAINTS_DAY, OF_YEAR)
    examples:
      - text: Il veglione di <San Silvestro = 2019-12-31> sarà in teatro.
        date: 2019-12-02
      - Parte il traghetto per Santo Stefano di Camastra.

  - name: daytime-of-a-day
    match: giornata (di | d') what=(NAMED_DAY | WEEKDAY)
    scheme: timex3
    makes: DATE
    means: of(part(daytime), what)
    examples:
      - Ha piovuto nella <giornata di ieri = 2019-03-13TDT>.

  - name: named-time
    match:
      - ((mese | mesi) (di | d'))? what=(MONTH | SEASON)
      - (DAY_OF)? what=(WEEKDAY | HOLIDAY | NAMED_DAY)
    makes: NAMED_DATE
    means: what
    examples:
      - I lavori finiranno a <giugno = 2019-06>.
      - Lo ha annunciato <ieri = 2019-03-13>.
      - Si parte <domattina = 2019-03-15TMO>.
      - È successo <stanotte = 2019-03-13TNI>.

  - name: mealtime
    left: NAMED_DAY | WEEKDAY DAY_DIGITS? | DAY_DIGITS ANY_MONTH
    match: MEALTIME | MERIDIEM &(PUNCTUATION | BREAK)
    makes: PART
    means: MEALTIME or part(MERIDIEM == 0 and morning or afternoon)
    examples:
      - Ci vediamo <domani a pranzo = 2019-03-15TMI>.
      - Passo <lunedì pm = 2019-03-18TAF>.
      - <Ieri = 2019-03-13> pm e avvocati hanno discusso.

  - name: part-of-the-day
    match: EARLY_OR_LATE? DAY_PART LATE_AFTER?
    makes: PART
    means: mod(EARLY_OR_LATE or LATE_AFTER, DAY_PART)
    examples:
      - L'incontro è finito in <tarda serata = 2019-03-14TEV END>.

  - name: compound-length
    match: a=LENGTH (","? b=LENGTH (","? c=LENGTH)?)? e? d=LENGTH
    makes: LENGTH
    means: plus(a, b, c, d)
    examples:
      - Condannato a <tre anni e due mesi = P3Y2M>.

  - name: hours-and-minutes-with-a-comma
    match: a=LENGTH "," b=LENGTH
    when: unit_of(a) <= hour
    makes: LENGTH
    means: plus(a, b)
    examples:
      - Il volo dura <9 ore, 20 minuti = PT9H20M>.
      - Compiuti <90 anni = P90Y>, <due giorni dopo> morì.

  - name: of-today
    match: odierno | odierna
    makes: ADJECTIVE
    means: nowadays(step(0, day))
    examples:
      - La seduta <odierna = 2019-03-14> è tolta.

  - name: periodical
    left: >-
      (DET | INDEFINITE | POSSESSIVE | FEW | NUMBER)
      (nuovo | grande | grandi | vari | noto | popolare | maggiori | principali | ORDINAL)?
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
