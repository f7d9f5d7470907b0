# Beginnings, middles and ends, and the pieces that count only in some company.
format: 2
formulas:
  is_calendar_unit(what): what >= day and what <= year

rules:
  - name: half-of-a-year
    match: (rank=ORDINAL metà | rank=ORDINAL parte) OF (DATE | anno)
    when: absent(DATE) or unit_of(DATE) == year
    makes: DATE
    means: of(nth(rank, half_year), DATE or step(0, year))
    examples:
      - Uscirà <nella seconda metà del 2020 = 2020-H2>.

  - name: half-of-another-period
    match: (first=prima | seconda) metà OF (DATE | UNIT)
    makes: DATE
    means: mod(first and start or end, DATE or step(0, UNIT))
    examples:
      - Sorse <nella prima metà del Seicento = 16 START>.

  - name: edge-of-a-time
    match: EDGE (OF? what=PART | OF what=DATE | bare=DATE) | EARLY_OR_LATE what=DATE
    when: unit_of(bare) > day or unit_of(what) != day
    makes: DATE
    means: mod(EDGE or EARLY_OR_LATE, what or bare)
    examples:
      - Consegna a <metà aprile = 2019-04 MID>.
      - Chiuse <alla fine del 2015 = 2015 END>.
      - Sbarcarono <nelle prime ore di martedì = 2019-03-12TMO START>.

  - name: early-or-late-after-a-time
    match: DATE LATE_AFTER
    when: unit_of(DATE) == day_part or unit_of(DATE) > day and LATE_AFTER == end
    makes: DATE
    means: mod(LATE_AFTER, DATE)
    examples:
      - È uscito <stamattina presto = 2019-03-14TMO START>.
      - Torna <domani = 2019-03-15> tardi.

  - name: edge-of-the-current-unit
    match:
      - EDGE[except fine "-"? settimana] (del | dell' | della | d' | di)? UNIT
      - (opening=apertura | chiusura) (d' | di) UNIT
    when: UNIT >= day
    makes: DATE
    means: mod(EDGE or opening and start or end, step(0, UNIT))
    examples:
      - Si decide entro <fine mese = 2019-03 END>.
      - Suona all'inizio dell'ora.

  # With no article it is the week's last days, and no weekend.
  - name: end-of-the-week
    left: a | entro | per | verso | da
    match: fine settimana
    makes: DATE
    means: mod(end, step(0, week))
    examples:
      - Ti rispondo entro <fine settimana = 2019-W11 END>.

  - name: weekend-in-speech
    left: BREAK | il | sto | MASCULINE mio
    match: UNIT
    not_right: OF
    when: UNIT == weekend
    makes: DATE
    means: step(0, weekend)
    examples:
      - Che fai sto <weekend = 2019-W11-WE>?
      - Il weekend di gare è finito, il mio anno no.
      - Ho fatto il mio mese.

  - name: longer-chain
    match: part=FINER OF whole=DATE
    when: holds(whole, part)
    makes: DATE
    means: of(part, whole)
    examples:
      - Scade <alle 12 del 5 aprile di quest'anno = 2019-04-05T12:00>.

  - name: small-hours-of-a-day
    match: prime ore (di | del | dell') DATE
    makes: DATE
    means: mod(start, of(part(morning), DATE))
    examples:
      - È finita <nelle prime ore di lunedì = 2019-03-11TMO START>.
      - Nacque <nelle prime ore di marzo = 2019-03 START>.

  - name: rest-of
    match: (resto | corso) (del | dell' | della) UNIT | resto OF DATE
    when: DATE or UNIT >= day
    makes: DATE
    means: DATE or step(0, UNIT, UNIT == day and topic or now)
    examples:
      - Pioverà per <il resto della settimana = 2019-W11>.
      - Tacque per il resto dell'ora.

  - name: the-daytime
    left: la | nella | della | in
    match: giornata
    not_right: WORD:title | internazionale | mondiale | nazionale | di campionato
    scheme: timex3
    makes: DATE
    means: part(daytime)
    examples:
      - <Ieri> il listino ha chiuso <la giornata = 2019-03-13TDT> in rialzo.
      - Si celebra la giornata mondiale del suolo.

  - name: the-current-unit
    left: >-
      nel | nell' | nella | in | durante DET | per (il | l' | la) | entro DET | WHOLE DET | la
      | della | del | dell' | (chiudere | chiude | chiuso | chiuderà | aperto | iniziato) (il | l')
    match: (intero | intera)? UNIT
    not_right: OF | in cui | che | internazionale | mondiale | nazionale | WORD:title
    when: is_calendar_unit(UNIT)
    makes: DATE
    means: step(0, UNIT, topic)
    examples:
      - Il verdetto arriverà in <giornata = 2019-03-14>.
      - Tempo bello <nel fine settimana = 2019-W11-WE>.
      - Lo fece nella settimana che preferiva.

  - name: numbered-day-of-a-course
    left: MASCULINE
    match: ORDINAL giorno
    right: PUNCTUATION | di (terapia | trattamento | cura | malattia | vita | coltura | incubazione)
    makes: DATE
    means: some(day)
    examples:
      - La febbre cala <dal terzo giorno = XXXX-XX-XX>.

  - name: ranked-unit-with-a-complement
    left: DET
    match: ORDINAL UNIT[except giornata]
    right: OF
    when: is_calendar_unit(UNIT)
    scheme: timex2
    makes: DATE
    means: some(UNIT)
    examples:
      - Poca gente <nel primo giorno = XXXX-XX-XX> della fiera.
      - Segna al terzo minuto della ripresa.

  - name: unit-with-a-complement
    left: DET
    match: UNIT
    right: (del | dello | della | dell' | dei | degli | delle) | in cui
    when: is_calendar_unit(UNIT)
    scheme: timex2
    makes: DATE
    means: UNIT == day and step(0, day, topic) or some(UNIT)
    examples:
      - Morì <il 3 maggio 2001>, <nel giorno = 2001-05-03> del suo compleanno.

  - name: generic-part-of-the-day
    left:
      - di
      - PART e | &(PART e PART)
    match: PART | giorno
    not_left: (prima | fino) ANY
    makes: DATE
    means: generic(PART or part(daytime))
    examples:
      - Lavora di <notte = XXXX-XX-XXTNI>.
      - Medicare <mattina = XXXX-XX-XXTMO> e <sera = XXXX-XX-XXTEV>.
      - Arriva prima di sera.

  - name: the-part-of-the-day
    left: DET | in | a | verso | CELL_EDGE &(PART CELL_EDGE)
    match: (intero | intera)? PART
    makes: DATE
    means: PART
    examples:
      - <Ieri> ha lavorato e <nel pomeriggio = 2019-03-13TAF> è partito.
