# Numbers with their units: lengths of time.
format: 2
define:
  COUNTED: ANY_UNIT | NAMED_TIMES | SHORT_UNIT[except s:capital] !(~ ("." | "/") ~ WORD)
  # "giorni naturali e consecutivi", "giorni lavorativi bancari"
  QUALITIES: (WORKING | QUALITY) (e? (QUALITY | bancari))?
  ANY_ADJECTIVE: QUALITY | PLURAL_ADJECTIVE
  ACCOUNTING: finanziari | sociali | consecutivi
  RANKED_FROM: WHICH_THEN | BEFORE_OR_AFTER | FROM

formulas:
  so_many(number, unit): WORKING and working(duration(number, unit)) or duration(number, unit)

rules:
  - name: set-of-a-match
    left: NUMERAL | ORDINAL | MATCH_SETS
    match: set:lower
    not_right: '"."? YEAR_DIGITS'
    veto: true
    examples:
      - Ha vinto il primo set, poi 3 set a 1.
      - Spedito <il 3 set 2018 = 2018-09-03>.

  - name: age-in-apposition
    left:
      - WORD:title[except FUNCTION_WORD] ("," | "(")
      - GIVEN_NAME GIVEN_NAME | WORD GIVEN_NAME &(NUMBER anni ",")
    match: NUMBER anni
    not_right: AGO | BEFORE_OR_AFTER
    scheme: timex3
    veto: true
    examples:
      - Lo dice Anna Bassi, 52 anni, maestra.
      - Lasciò Torino, <due anni fa = P2Y>< = 2017>.
      - Servono <due anni = P2Y> di lavori.

  - name: unit-before-its-number
    left: a | ad | di | e | "," | entro | per | dopo | in | oltre | UNITS NUMBER
    match: (UNITS[except ore] | SHORT_UNIT[except h | s] "."?) NUMBER QUALITIES?
    right: NO_NOUN_OR_A_VERB | UNITS NUMBER
    when: NUMBER < 1000
    makes: LENGTH
    means: so_many(NUMBER, UNITS or SHORT_UNIT)
    examples:
      - Lo condanna a <mesi sei = P6M> di reclusione.
      - Lo condanna ad <anni due mesi sei e giorni dieci = P2Y6M10D>.
      - Si paga entro <gg. 30 = P30D> dalla notifica.
      - Un uomo di <anni 54 = P54Y>.
      - Imposte dovute per anni <2015 = 2015> e <2016 = 2016>.

  - name: amount
    match: NUMBER[except YEAR_DIGITS UNIT] (~ "-" ~ | QUALITY)? COUNTED (e HALF)? QUALITIES?
    not_left:
      - (il | dal | nel | ore | SHORT_WEEKDAY) &DIGITS
      - WEEKDAY &(DIGITS UNIT)
      - (alle | dalle | le) &(NUMBER ora)
    not_right: locale | italiana | locali | italiane | di (pranzo | cena)
    makes: LENGTH
    means: so_many(NUMBER + (HALF or 0), COUNTED)
    examples:
      - Il viaggio dura <tre giorni = P3D>.
      - Un'attesa di <due ore e mezza = PT2H30M>.
      - Un pacchetto di <cinque notti = P5NI>.
      - Parte <la tre giorni = P3D> del gusto.
      - Ha <quarant'anni = P40Y>.
      - Parlerà <oggi> <alle 8 ora di Tokyo = 2019-03-14T08:00>.
      - Passarono <tre terribili mesi = P3M> in mare.
      - Il bonifico richiede <due giorni lavorativi bancari = P2D>.
      - Centrifugare per <45 s = PT45S>.
      - Chiuso il 26 giorno di festa e <sabato 23> giornata di lutto.
      - Decollo <23:10 = T23:10>, atterraggio 6 ora locale.
      - Parlerà <oggi> <alle 8 = 2019-03-14T08:00> ora di bordo.

  - name: amount-with-adjectives
    match: NUMBER ANY_ADJECTIVE ((e | "," | ma)? ANY_ADJECTIVE)? COUNTED
    not_right: AGO | BEFORE_OR_AFTER | DIGITS
    makes: LENGTH
    means: duration(NUMBER, COUNTED)
    examples:
      - Restò chiuso per <cinque lunghi e tormentosi anni = P5Y>.
      - Fermò due sospettosi <giorni fa>.

  - name: ranked-unit
    match: rank=ORDINAL ("(" ORDINAL ")")? UNIT[except giornata] (WORKING | solare)?
    right: RANKED_FROM
    when: UNIT == day or UNIT >= week and absent(FROM)
    makes: RANKED_UNIT
    means: so_many(rank, UNIT)
    examples:
      - Scade <il decimo (10°) giorno dopo il <25 marzo 2019> = 2019-04-04>.
      - Comprò <nel 2015> e vendette <il terzo anno successivo = 2018>.
      - È il secondo anno da sindaco.

  - name: weeks-or-days-in-short
    left: per | di | da | dopo | in | ogni | entro | BETWEEN | &(NUMBER ANY AGO)
    match: NUMBER (sett (~ "." &WORD:lower)? | days=g &AGO)
    makes: LENGTH
    means: duration(NUMBER, days and day or week)
    examples:
      - Riposo per <3 sett = P3W>.
      - Pubblicato <5 g fa = 2019-03-09>.

  - name: weeks-and-days-of-a-pregnancy
    match: weeks=TWO_DIGITS ~ "+" ~ ONE_DIGIT settimane
    makes: LENGTH
    means: plus(duration(weeks, week), duration(ONE_DIGIT, day))
    examples:
      - Nata a <36+4 settimane = P256D>.

  - name: week-of-a-pregnancy
    match: ORDINAL settimana
    right: di (gestazione | gravidanza | amenorrea | età gestazionale) | gestazionale
    makes: DURATION
    means: duration(ORDINAL, week)
    examples:
      - Partorì <alla 35ª settimana = P35W> di gestazione.

  - name: hours-and-bare-minutes
    match: NUMBER (ora | ore | h) e (MINUTE_NUMBER &NO_NOUN | PART_OF_AN_HOUR)
    when: absent(MINUTE_NUMBER) or MINUTE_NUMBER > 4
    makes: LENGTH
    means: plus(duration(NUMBER, hour), duration(MINUTE_NUMBER or PART_OF_AN_HOUR, minute))
    examples:
      - Ha parlato per <un'ora e venti = PT1H20M>.
      - Un volo di <un'ora e un quarto = PT1H15M>.
      - Ne basta uno di <due ore = PT2H> e due di riserva.

  - name: lustres
    match: NUMBER lustri
    makes: LENGTH
    means: duration(NUMBER * 5, year)
    examples:
      - Manca da <tre lustri = P15Y>.

  # "Esercizi" are also shops and sums.
  - name: so-many-fiscal-years
    left:
      - in carica per? | STRETCH | durata di | entro
      - '&(NUMBER esercizi (ACCOUNTING | STRETCH_THEN))'
    match: NUMBER (esercizi ACCOUNTING? | annualità)
    makes: LENGTH
    means: duration(NUMBER, year)
    examples:
      - Il collegio resta in carica <tre esercizi = P3Y>.
      - Chiusi tre esercizi in centro.

  - name: one-second
    match: (un | "1") secondo (e HALF)?
    right: PUNCTUATION | BREAK | dopo | prima | di | e | AGO
    makes: LENGTH
    means: duration(1 + (HALF or 0), second)
    examples:
      - Ha esitato <un secondo = PT1S>.
      - Serve un secondo parere.

  - name: parts-of-a-second
    match:
      - NUMBER (centesimi | tenths=decimi | small=millesimi) di secondo
      - NUMBER small=(millisecondi | ms)
    makes: LENGTH
    means: duration(NUMBER / (tenths and 10 or small and 1000 or 100), second)
    examples:
      - Battuto per <tre decimi di secondo = PT.3S>.
      - Risponde in <250 ms = PT.25S>.

  - name: one-part-of-the-day
    left: in | per | dopo
    match: (una | un | un') QUALITY? DAY_PART
    right: NO_NOUN | QUALITY
    not_right: OF (MONTH | SEASON | EDGE)
    makes: LENGTH
    means: duration(1, DAY_PART)
    examples:
      - Ha finito in <un pomeriggio = P1AF>.
      - Partì in una sera di <maggio = 2018-05>.

  - name: half-a-unit
    match: INDEFINITE? HALF (UNIT | secondo)
    makes: LENGTH
    means: duration(HALF, UNIT or second)
    examples:
      - Basta <mezz'ora = PT30M>.

  - name: quarters-of-a-unit
    match: NUMBER? (quarto | quarti) (d' | di) UNIT
    makes: LENGTH
    means: duration((NUMBER or 1) / 4, UNIT)
    examples:
      - Un ritardo di <tre quarti d'ora = PT45M>.

  - name: rough-amount
    match: (INDEFINITE | qualche) (ROUGH_NUMBER | paio) (di | d') UNITS QUALITIES?
    makes: LENGTH
    means: mod(approx, so_many(ROUGH_NUMBER or 2, UNITS))
    examples:
      - Servono <una ventina di giorni = P20D APPROX>.

  - name: vague-amount
    match: FEW QUALITY? (ANY_UNIT | NAMED_TIMES | secondo | SHORT_UNIT[except s | aa])
    makes: LENGTH
    means: several(ANY_UNIT or NAMED_TIMES or SHORT_UNIT or second)
    examples:
      - Bastano <pochi minuti = PTXM>.

  - name: named-length
    match: INDEFINITE? SPAN
    makes: LENGTH
    means: SPAN
    examples:
      - L'incarico dura <un triennio = P3Y>.

  - name: adjective-of-so-many-years
    match: DIGITS "-"? (ennale | ennali)
    makes: LENGTH
    means: duration(DIGITS, year)
    examples:
      - Un mutuo <25ennale = P25Y>.
