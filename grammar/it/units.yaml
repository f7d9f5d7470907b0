# Numbers with their units: lengths of time, hours of the clock, years.
format: 1
define:
  COUNTED: ANY_UNIT | NAMED_TIMES | SHORT_UNIT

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
    match: NUMBER (~ "-" ~ | QUALITY | "(" NUMERAL ")")? COUNTED (e HALF)? QUALITY?
    not_left: (il | dal | nel | ore | WEEKDAY !(NUMBER UNITS) | SHORT_WEEKDAY) !NUMERAL
    not_right: locale | italiana | locali | italiane | di (pranzo | cena)
    makes: LENGTH
    means: duration(NUMBER + (HALF and 0.5 or 0), COUNTED)
    examples:
      - Il viaggio dura <tre giorni = P3D>.
      - Un'attesa di <due ore e mezza = PT2H30M>.
      - Un pacchetto di <cinque notti = P5NI>.
      - Parte <la tre giorni = P3D> del gusto.
      - Ha <quarant'anni = P40Y>.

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
    match: INDEFINITE? HALF UNIT
    makes: LENGTH
    means: duration(0.5, UNIT)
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

  - name: hour-of-the-clock
    left: (AT_HOUR | AROUND_HOUR) ((HOUR_NUMBER | CLOCK) ("-" | "/" | AND le?))?
    match: >-
      HOUR_NUMBER ((e | less=meno) (MINUTE_NUMBER (minuti | min)? | HALF | quarters=NUMBER? quarter=(quarto | quarti)))?
    not_right: '!LOCAL_TIME PLURAL_NOUN | ANY_MONTH'
    makes: CLOCK
    means: >-
      either_half(clock(HOUR_NUMBER,
      (less and -1 or 1) * (MINUTE_NUMBER or HALF and 30 or quarter and 15 * (quarters or 1))))
    examples:
      - La sveglia suona <alle sette e un quarto = T07:15>.
      - Cena <alle otto meno dieci = T07:50>.
      - Un aiuto alle 12 famiglie sfollate.

  - name: hour-after-ore
    left: ore
    match: HOUR_NUMBER
    not_right: MEASURE | UNITS | ANY_MONTH
    not_left: NUMBER ore
    makes: CLOCK
    means: either_half(clock(HOUR_NUMBER))
    examples:
      - <Ore 21 = T21:00> musiche popolari.
  - name: hour-and-meridiem
    match: (HOUR_NUMBER | CLOCK) MERIDIEM
    not_left: i | ai | dei | dai | da | di # "i 3 pm" are prosecutors
    makes: CLOCK
    means: meridiem(MERIDIEM, CLOCK or clock(HOUR_NUMBER))
    examples:
      - Chiamo <domani> <alle 5 pm = 2019-03-15T17:00>.
  - name: hour-after-an-article
    left: le | delle
    match: HOUR_NUMBER (e (MINUTE_NUMBER | HALF))?
    right: (di | del | della) (DAY_PART | NAMED_DAY | WEEKDAY | DAY_DIGITS) | in punto | LOCAL_TIME
    makes: CLOCK
    means: either_half(clock(HOUR_NUMBER, MINUTE_NUMBER or HALF and 30))
    examples:
      - Il treno <delle sei di sera = T18:00>.

  - name: one-o-clock
    left: all' | dall' | (verso | entro | dopo | è | era | BETWEEN) l' | prima dell'
    match: ~ una (e (MINUTE_NUMBER | HALF | quarter=(un quarto)))?
    not_right: e l' | e dall' | e all' | o | parte
    makes: CLOCK
    means: either_half(clock(1, MINUTE_NUMBER or HALF and 30 or quarter and 15))
    examples:
      - Rientro <all'una e mezza = T01:30>.

  - name: named-hour
    match: NAMED_HOUR (e (MINUTE_NUMBER | HALF | quarter=(un quarto)))?
    not_right: UNITS
    makes: CLOCK
    means: clock(number_of(NAMED_HOUR), MINUTE_NUMBER or HALF and 30 or quarter and 15)
    examples:
      - Chiude <oggi> a <mezzanotte = 2019-03-14T24:00>.

  - name: year-with-era
    match: DIGITS ERA
    makes: YEAR
    means: era(ERA, year(DIGITS))
    examples:
      - Fu ucciso <nel 44 a.C. = BC0044>

  - name: winter-across-two-years
    match: inverno OF? YEAR ~ ("-" | "/") ~ "'"? DIGITS
    makes: DATE
    means: of(season(winter), year(number_of(YEAR) + 1))
    examples:
      - Il lago gelò <nell'inverno 1962-63 = 1963-WI>.

  - name: century-in-a-list
    match: rank=(ORDINAL | ROMAN:capital)
    right: (AND | "-" | TO) DET? (ORDINAL | ROMAN:capital) (secolo | secoli | sec ".") ERA?
    makes: DATE
    means: era(ERA or 1, nth(rank, century))
    examples:
      - Tra <il XIV = 13> e <il XV secolo = 14>.
  - name: decade
    match: anni (DECADE_NUMBER | "'" DECADE_NUMBER | year=(YEAR_DIGITS | YEAR_WORD))
    not_left: di | NUMBER
    not_right: ANY_UNIT
    makes: DATE
    means: decade(DECADE_NUMBER or year)
    examples:
      - Un film <degli anni Settanta = 197>.
      - La musica <degli anni '90 = 199>.

  - name: decade-without-anni
    left: anni ("'"? DECADE_NUMBER ","){0,3} "'"? DECADE_NUMBER (AND | "-" | "/" | "," | TO) DET?
    match: '"''"? DECADE_NUMBER'
    not_right: PLURAL_NOUN
    makes: DATE
    means: decade(DECADE_NUMBER)
    examples:
      - Tra <gli anni Cinquanta = 195> e <Sessanta = 196>.
      - Auto <degli anni '50 = 195> e <'60 = 196>.
  - name: century-by-its-hundreds
    left: MASCULINE | primo | tardo | fine | inizio | metà | di | e | BETWEEN
    match: HUNDREDS_WORD:capital | "'"? ~ THREE_DIGITS
    not_right: MEASURE | UNITS | ERA
    makes: DATE
    means: nth((HUNDREDS_WORD or THREE_DIGITS) / 100 + 11, century)
    examples:
      - Un palazzo <del Settecento = 17>.
      - La pittura <del '400 = 14> e <dell'800 = 18>.

  - name: century-by-its-rank
    match: (rank=(ORDINAL | ROMAN ORDINAL_MARK?) (secolo | sec "." | big=millennio) | secolo roman=ROMAN:upper) ERA?
    makes: DATE
    means: era(ERA or 1, nth(rank or roman, big and millennium or century))
    examples:
      - Una chiesa <del XII secolo = 11>.
      - Un tempio <del V secolo a.C. = BC04>

  - name: year-with-apostrophe
    match: '"''" ~ TWO_DIGITS'
    not_left: DIGITS ~
    not_right: ~ "'" | MEASURE
    makes: YEAR
    means: short_year(TWO_DIGITS)
    examples:
      - Si sposarono <nel '76 = 1976>.

  - name: year-after-an-article
    left: >-
      MASCULINE lontano? | ANY_MONTH ","? | SEASON | anno | HOLIDAY | FISCAL_YEAR | EDGE | UNIT
      | tutto | periodo | mesi | YEAR "-"
    match: number=(YEAR_DIGITS | YEAR_WORD)
    not_right: UNITS
    makes: YEAR
    means: year(number)
    examples:
      - La torre crollò <nel 1348 = 1348>.
      - Nacque <nel millenovecentododici = 1912>.

  - name: short-year-after-a-preposition
    left: nel | nell' | dal | dall' | del | dell' | ANY_MONTH | FISCAL_YEAR | bilancio | semestre | trimestre
    match: LATE_SHORT_YEAR
    right: NO_NOUN | PRESENT_VERB | PAST_VERB | FUTURE_VERB
    not_right: (TO | contro DET) !LIKELY_SHORT_YEAR NUMBER
    makes: YEAR
    means: short_year(LATE_SHORT_YEAR)
    examples:
      - L'azienda fu ceduta <nel 92 = 1992>.

  - name: short-year-after-an-article
    left: (BETWEEN | dopo | con | entro | per | LIKELY_SHORT_YEAR e) (il | l') | (fino | LIKELY_SHORT_YEAR) (al | all')
    match: LIKELY_SHORT_YEAR
    right: '!OF NO_NOUN | PRESENT_VERB | PAST_VERB | FUTURE_VERB'
    not_right: (TO | AND DET?) !LIKELY_SHORT_YEAR NUMBER | ~ ("," | ".") ~ DIGITS
    makes: YEAR
    means: short_year(LIKELY_SHORT_YEAR)
    examples:
      - Crebbe tra <l'84 = 1984> e <il 90 = 1990>.
      - Voti tra l'80 e il 90 per cento.
  - name: short-year-after-a-date
    left: DAY_DIGITS ANY_MONTH
    match: TWO_DIGITS
    not_right: WORD | ~ ("." | "," | ":") ~ DIGITS
    makes: YEAR
    means: short_year(TWO_DIGITS)
    examples:
      - Spedito <il 3 marzo 08 = 2008-03-03>.
  - name: early-year
    left: nel | nell' | anno
    match: EARLY_YEAR
    right: NO_NOUN | PAST_VERB
    makes: YEAR
    means: year(EARLY_YEAR)
    examples:
      - L'impero cadde <nel 476 = 0476>.

  - name: bare-year
    match: RECENT_YEAR
    right: NO_NOUN | FUTURE_VERB | PRESENT_VERB | PAST_VERB | PARTICIPLE | PLANNED | ADVERB
    not_left: >-
      BOUND | i | ai | dei | nei | dai | sui | le | alle | delle | DIGITS | DIGITS "-"
      | !FUNCTION_WORD WORD:title
    makes: YEAR
    means: year(RECENT_YEAR)
    examples:
      - Approvato il bilancio <2018 = 2018>.
      - Gli iscritti sono circa 2000.
      - Usa ancora Windows 2000.
