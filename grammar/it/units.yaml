# Numbers with their units: lengths of time.
format: 1
define:
  COUNTED: ANY_UNIT | NAMED_TIMES | SHORT_UNIT !(~ "." ~ WORD)

rules:
  - name: set-of-a-match
    left: NUMERAL | ORDINAL | MATCH_SETS
    match: set:lower
    not_right: '"."? YEAR_DIGITS'
    veto: true
    examples:
      - Ha vinto il primo set, poi 3 set a 1.

  - name: age-in-apposition
    left: WORD:title ("," | "(")?
    match: NUMBER anni
    not_left: FUNCTION_WORD
    not_right: AGO | BEFORE_OR_AFTER
    scheme: timex3
    veto: true
    examples:
      - Lo dice Anna Bassi, 52 anni, maestra.

  - name: amount
    match: >-
      !(YEAR_DIGITS UNIT) NUMBER (~ "-" ~ | QUALITY | "(" NUMERAL ")")? COUNTED (e HALF)? QUALITY?
    not_left: >-
      (il | dal | nel | ore | WEEKDAY !(NUMBER UNITS) | SHORT_WEEKDAY) !NUMERAL
      | (alle | dalle | le) !(NUMBER !ora)
    not_right: locale | italiana | locali | italiane | di (pranzo | cena)
    makes: LENGTH
    means: duration(NUMBER + (HALF and 0.5 or 0), COUNTED)
    examples:
      - Il viaggio dura <tre giorni = P3D>.
      - Un'attesa di <due ore e mezza = PT2H30M>.
      - Un pacchetto di <cinque notti = P5NI>.
      - Parte <la tre giorni = P3D> del gusto.
      - Ha <quarant'anni = P40Y>.
      - Parlerà <oggi> <alle 8 = 2019-03-14T08:00> ora di Tokyo.
      - Passarono <tre terribili mesi = P3M> in mare.

  - name: hours-and-bare-minutes
    match: NUMBER (ora | ore) e MINUTE_NUMBER
    right: NO_NOUN
    not_right: ~ ("." | "," | ":") ~ DIGITS
    when: MINUTE_NUMBER > 4
    makes: LENGTH
    means: plus(duration(NUMBER, hour), duration(MINUTE_NUMBER, minute))
    examples:
      - Ha parlato per <un'ora e venti = PT1H20M>.

  - name: lustres
    match: NUMBER lustri
    makes: LENGTH
    means: duration(NUMBER * 5, year)
    examples:
      - Manca da <tre lustri = P15Y>.

  - name: unit-before-its-number
    left: a | ad | di | e | "," | entro
    match: '!(ore | h) (UNITS | SHORT_UNIT "."?) NUMBER'
    right: FROM | di (reclusione | arresto | carcere) | (e | ",")? (mesi | giorni) NUMBER
    makes: TERM
    means: duration(NUMBER, UNITS or SHORT_UNIT)
    examples:
      - Lo condanna a <mesi sei = P6M> di reclusione.
      - Si paga entro <gg. 30 = P30D> dalla notifica.

  - name: one-second
    match: un secondo (e HALF)?
    right: PUNCTUATION | BREAK | dopo | prima | di | e | AGO
    makes: LENGTH
    means: duration(HALF and 1.5 or 1, second)
    examples:
      - Ha esitato <un secondo = PT1S>.
      - Serve un secondo parere.

  - name: hundredths
    match: NUMBER (centesimi | tenths=decimi) (di secondo)
    makes: LENGTH
    means: duration(NUMBER / (tenths and 10 or 100), second)
    examples:
      - Battuto per <tre decimi di secondo = PT.3S>.

  - name: one-part-of-the-day
    left: in | per
    match: (una | un) QUALITY? DAY_PART
    right: NO_NOUN | QUALITY
    not_right: OF
    makes: LENGTH
    means: duration(1, DAY_PART)
    examples:
      - Ha finito in <un pomeriggio = P1AF>.

  - name: half-a-unit
    match: INDEFINITE? HALF (UNIT | secondo)
    makes: LENGTH
    means: duration(0.5, UNIT or second)
    examples:
      - Basta <mezz'ora = PT30M>.

  - name: quarters-of-a-unit
    match: NUMBER? (quarto | quarti) (d' | di) UNIT
    makes: LENGTH
    means: duration((NUMBER or 1) / 4, UNIT)
    examples:
      - Un ritardo di <tre quarti d'ora = PT45M>.

  - name: rough-amount
    match: INDEFINITE (ROUGH_NUMBER | paio) (di | d') UNITS
    makes: LENGTH
    means: mod(approx, duration(ROUGH_NUMBER or 2, UNITS))
    examples:
      - Servono <una ventina di giorni = P20D APPROX>.

  - name: vague-amount
    match: FEW QUALITY? (ANY_UNIT | NAMED_TIMES | secondo)
    makes: LENGTH
    means: several(ANY_UNIT or NAMED_TIMES or second)
    examples:
      - Bastano <pochi minuti = PTXM>.

  - name: named-length
    match: INDEFINITE? SPAN
    makes: LENGTH
    means: SPAN
    examples:
      - L'incarico dura <un triennio = P3Y>.
