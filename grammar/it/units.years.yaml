# Years, decades and centuries.
format: 1
rules:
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

  - name: centuries-before-their-ranks
    left: secoli (ROMAN:upper ("," | "-" | AND)){0,4}
    match: ROMAN:upper
    makes: DATE
    means: nth(ROMAN, century)
    examples:
      - Prosperò nei secoli <XVI = 15> e <XVII = 16>.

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
    match: >-
      (rank=(ORDINAL | ROMAN ORDINAL_MARK?) (secolo | sec "." | big=millennio) | secolo
      roman=ROMAN:upper) ERA?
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
    left: >-
      nel | nell' | dal | dall' | del | dell' | ANY_MONTH | FISCAL_YEAR | bilancio | semestre
      | trimestre
    match: LATE_SHORT_YEAR
    right: NO_NOUN | PRESENT_VERB | PAST_VERB | FUTURE_VERB
    not_right: (TO | contro DET) !LIKELY_SHORT_YEAR NUMBER
    makes: YEAR
    means: short_year(LATE_SHORT_YEAR)
    examples:
      - L'azienda fu ceduta <nel 92 = 1992>.

  - name: short-year-after-an-article
    left: >-
      (BETWEEN | dopo | con | entro | per | LIKELY_SHORT_YEAR e) (il | l')
      | (fino | LIKELY_SHORT_YEAR) (al | all')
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
