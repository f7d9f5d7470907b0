# Decades and centuries.
format: 2
define:
  CENTURY_WORD: secolo | secoli | sec "."
  SHORT_DECADE: '"''"? DECADE_NUMBER'

rules:
  - name: decade
    match: (anni | anni') (SHORT_DECADE | year=(YEAR_DIGITS | YEAR_WORD) !(("," | AND) YEAR_DIGITS))
    makes: DATE
    means: decade(DECADE_NUMBER or year)
    examples:
      - Un film <degli anni Settanta = 197>.
      - La musica <degli anni' 80 = 198> e <degli anni '90 = 199>.
      - Ha visto in <due anni> 20 paesi.
      - Un uomo di <anni 40 = P40Y>.

  - name: decade-without-anni
    left: (anni | anni') (SHORT_DECADE ","){0,3} SHORT_DECADE (AND | "-" | "/" | "," | TO) DET?
    match: SHORT_DECADE
    not_right: PLURAL_NOUN
    makes: DATE
    means: decade(DECADE_NUMBER)
    examples:
      - Tra <gli anni Cinquanta = 195> e <Sessanta = 196>.
      - Auto <degli anni '50 = 195> e <'60 = 196>.
      - Espone moto <degli anni '50 = 195> e 20 biciclette.

  - name: century-by-its-hundreds
    left: MASCULINE | EARLY_OR_LATE | secondo | EDGE | di | e | BETWEEN
    match: HUNDREDS_WORD:capital | "'"? ~ THREE_DIGITS
    makes: DATE
    means: nth((HUNDREDS_WORD or THREE_DIGITS) / 100 + 11, century)
    examples:
      - Un palazzo <del Settecento = 17>.
      - La pittura <del '400 = 14> e <dell'800 = 18>.
      - Un vaso <dell'800 a.C. = BC0800>

  - name: century-without-its-apostrophe
    left: (EDGE | ORDINAL metà | anni SHORT_DECADE) del
    match: THREE_DIGITS
    right: NO_NOUN_OR_A_VERB
    makes: DATE
    means: nth(THREE_DIGITS / 100 + 11, century)
    examples:
      - Una villa <della fine del 700 = 17 END>.

  - name: century-by-its-rank
    match:
      - rank=(ORDINAL | ROMAN ORDINAL_MARK?) (secolo | sec "." | big=millennio) ERA?
      - (secolo | sec ".") roman=ROMAN:upper ERA?
    makes: DATE
    means: era(ERA or 1, nth(rank or roman, big and millennium or century))
    examples:
      - Una chiesa <del XII secolo = 11>.
      - Un tempio <del V secolo a.C. = BC04>

  - name: century-in-a-list
    match: rank=(ORDINAL | ROMAN:capital)
    right: (AND | "-" | "/" | TO) DET? (ORDINAL | ROMAN:capital) CENTURY_WORD ERA?
    makes: DATE
    means: era(ERA or 1, nth(rank, century))
    examples:
      - Tra <il XIV = 13> e <il XV secolo = 14>.

  - name: century-after-another
    left: CENTURY_WORD [1..8 tokens except "."] (nel | del | al)
    match: rank=(ORDINAL | ROMAN:upper)
    right: NO_NOUN[except OF]
    when: rank > 3
    makes: DATE
    means: nth(rank, century)
    examples:
      - Sorse <nel XIII secolo> e decadde <nel XV = 14>.
      - <Nel XIII secolo> il titolo passò al secondo.

  - name: centuries-before-their-ranks
    left: (secoli | secc ".") (ROMAN:upper ("," | "-" | AND)){0,4}
    match: ROMAN:upper
    makes: DATE
    means: nth(ROMAN, century)
    examples:
      - Prosperò nei secoli <XVI = 15> e <XVII = 16>.
