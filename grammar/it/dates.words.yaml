# Single time words and finished pieces, where no longer rule takes them.
format: 1
rules:
  - name: short-weekday
    match: '!mar SHORT_WEEKDAY'
    right: DAY_PART
    makes: NAMED_DATE
    means: SHORT_WEEKDAY
    examples:
      - Usciamo <sab sera = 2019-03-16TEV>?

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

  - name: daytime-of-a-day
    match: giornata (di | d') what=(NAMED_DAY | WEEKDAY)
    scheme: timex3
    makes: DATE
    means: of(part(daytime), what)
    examples:
      - Ha piovuto nella <giornata di ieri = 2019-03-13TDT>.

  - name: named-time
    match: >-
      !PRESENT ((mese | mesi | giorno | giornata) (di | d' | dell'))?
      what=(MONTH | WEEKDAY | HOLIDAY | NAMED_DAY | SEASON)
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

  - name: of-today
    match: (odierno | odierna)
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
