# Names and titles that hold a time word.
format: 2
define:
  # A capitalized word that is no part of a date, and so may be a given name.
  GIVEN_NAME: >-
    WORD:title[except FUNCTION_WORD | WEEKDAY | EDGE | WHICH | ORDINAL | NUMERAL | MONTH
    | PARTICIPLE]
  CAPITALIZED_TIME: MONTH:title | SEASON:title | DAY_PART:title | WEEKDAY:title

rules:
  - name: fixed-name
    match: NAME_WITH_TIME | THING_WITH_A_TIME
    veto: true
    examples:
      - Lo scrive il Corriere della Sera.
      - Buona sera, torna l'ora legale.
      - Addobba l'albero di Natale nella zona notte.

  - name: street-name
    left: STREET
    match: (DAY_NUMBER | ROMAN | primo) ORDINAL_MARK? MONTH | NUMBER UNITS:title
    veto: true
    examples:
      - Abita in piazza XXV Aprile.
      - Il negozio di corso 22 Marzo è chiuso.

  - name: personal-name
    left: PERSON | GIVEN_NAME (di:title | de:title)?
    match: CAPITALIZED_TIME | HOLIDAY:title
    not_left: (BREAK | "." | "!" | "?") ANY
    not_right: DIGITS | DAY_PART
    veto: true
    examples:
      - Ha parlato Lucia Maggio.
      - Lo dice l'assessore Franco Natale.
      - Ha parlato Lucia Di Maggio.
      - Arrivederci <Lunedì = 2019-03-18>, si riparte.
      - Torna a Lecce <Sabato 23 = 2019-03-23>.

  - name: name-of-a-firm
    left: soc. | società | ditta | impresa | hotel | albergo | ristorante | bar | residence
    match: MONTH:capital | SEASON:capital | DAY_PART:capital | WEEKDAY:capital
    not_right: DIGITS
    veto: true
    examples:
      - Sciopera la ditta DOMENICA TRASPORTI.
      - Cena al ristorante <Sabato 23 = 2019-03-23>.

  - name: given-name
    left: WORD[except a | di | da | per | dopo | questa | prossima | scorsa | DET]
    match: natale:title | pasqua:title
    right: WORD:title[except FUNCTION_WORD]
    veto: true
    examples:
      - Ha parlato anche Natale Bianchi.

  - name: proper-noun
    left: WORD[except a | verso | di | in | WEEKDAY | NAMED_DAY]
    match:
      - NAMED_HOUR:title | DAY_PART:title
      - biennale:title | triennale:title | primavera:title | secolo:title ROMAN
    veto: true
    examples:
      - Investimenti nel Mezzogiorno.
      - Espone alla Biennale, scrive Il Mattino.

  - name: title-of-a-work
    left: WORK QUOTE ARTICLE?
    match: NUMBER? (ANY_UNIT | MONTH | SEASON | DAY_PART | NAMED_DAY | WEEKDAY) | YEAR_DIGITS
    veto: true
    examples:
      - Proiettano il film «Un giorno di nebbia».

  - name: title-without-quotes
    left: WORK
    match: NAMED_DAY:title &NO_NOUN | DAY_PART:title
    veto: true
    examples:
      - Lo scrive il settimanale Oggi.

  - name: quoted-title
    match: CAPITALIZED_TIME | NAMED_DAY:title | UNITS:title
    right: QUOTE
    not_left: DIGITS
    veto: true
    examples:
      - Ha letto «Ritorno a Settembre» in pubblico.
      - Scrisse «parto <il 3 Maggio>» e partì.

  - name: short-quoted-title
    left: QUOTE WORD:title (di | d')
    match: MONTH | SEASON | DAY_PART
    right: QUOTE
    veto: true
    examples:
      - Espone «Nebbia di novembre».

  - name: quoted-title-with-an-article
    left: (WORD:lower[except PARTICIPLE | PAST_VERB | PRESENT_VERB] | ",") "«" ~
    match: (INDEFINITE:title | LAST:title | ARTICLE:title LAST?) (UNIT | SEASON | DAY_PART)
    right: '[0..4 tokens except PUNCTUATION | HAVE_OR_BE] "»"'
    veto: true
    examples:
      - Va in scena con «Una notte di pioggia».

  - name: ticker
    left: '"$" ~'
    match: SHORT_MONTH | SHORT_WEEKDAY | BUSINESS_TIME
    veto: true
    examples:
      - Ha comprato $NOV 2000 volte, e $COB.
