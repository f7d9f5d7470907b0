# Names, titles, codes and quantities that only look like times.
format: 1
rules:
  - name: fixed-name
    match: NAME_WITH_TIME
    veto: true
    examples:
      - Lo scrive il Corriere della Sera.
      - Buona sera, torna l'ora legale.

  - name: street-name
    left: STREET
    match: (DAY_NUMBER | ROMAN | primo) ORDINAL_MARK? MONTH | NUMBER UNITS:title
    veto: true
    examples:
      - Abita in piazza XXV Aprile.
      - Il negozio di corso 22 Marzo è chiuso.

  - name: personal-name
    left: >-
      PERSON | !(FUNCTION_WORD | WEEKDAY | EDGE | WHICH | ORDINAL | NUMERAL | MONTH | PARTICIPLE)
      WORD:title (di:title | de:title)?
    match: MONTH:title | HOLIDAY:title | SEASON:title | DAY_PART:title | WEEKDAY:title
    not_left: (BREAK | "." | "!" | "?") ANY
    not_right: DIGITS | DAY_PART
    veto: true
    examples:
      - Ha parlato Lucia Maggio.
      - Lo dice l'assessore Franco Natale.
      - Ha parlato Lucia Di Maggio.

  - name: given-name
    left: '!(a | di | da | per | dopo | questa | prossima | scorsa | DET) WORD'
    match: natale:title | pasqua:title
    right: '!FUNCTION_WORD WORD:title'
    veto: true
    examples:
      - Ha parlato anche Natale Bianchi.

  - name: proper-noun
    left: WORD
    match: NAMED_HOUR:title | DAY_PART:title | biennale:title | triennale:title | primavera:title
    not_left: a | verso | di | in | WEEKDAY | NAMED_DAY
    veto: true
    examples:
      - Investimenti nel Mezzogiorno.
      - Espone alla Biennale, scrive Il Mattino.

  - name: title-of-a-work
    left: WORK (QUOTE ARTICLE?)?
    match: NUMBER? (ANY_UNIT | MONTH | SEASON | DAY_PART | NAMED_DAY | WEEKDAY) | YEAR_DIGITS
    not_left: WORK !(NAMED_DAY:title NO_NOUN | DAY_PART:title)
    veto: true
    examples:
      - Proiettano il film «Un giorno di nebbia».
      - Lo scrive il settimanale Oggi.

  - name: quoted-title
    match: >-
      MONTH:title | SEASON:title | DAY_PART:title | NAMED_DAY:title | WEEKDAY:title | UNITS:title
    right: QUOTE
    not_left: DIGITS
    veto: true
    examples:
      - Ha letto «Ritorno a Settembre» in pubblico.

  - name: short-quoted-title
    left: QUOTE WORD:title (di | d')
    match: MONTH | SEASON | DAY_PART
    right: QUOTE
    veto: true
    examples:
      - Espone «Nebbia di novembre».

  - name: quoted-title-with-an-article
    left: '!(PARTICIPLE | PAST_VERB | PRESENT_VERB) (WORD:lower | ",") "«" ~'
    match: (INDEFINITE:title | LAST:title | ARTICLE:title LAST?) (UNIT | SEASON | DAY_PART)
    right: (!(PUNCTUATION | HAVE_OR_BE) ANY){0,4} "»"
    veto: true
    examples:
      - Va in scena con «Una notte di pioggia».

  - name: more-or-less-than-before
    left: in
    match: più | meno
    right: di NUMBER ANY_UNIT (AGO | BEFORE_OR_AFTER)
    veto: true
    examples:
      - Vende il 5% in più di <un anno fa = 2018>.

  - name: code
    match: >-
      !(RECENT_YEAR ~ "/" ~ (TWO_DIGITS | RECENT_YEAR) !(SLASH ANY))
      DIGITS (~ ("." | "," | "/" | ":") ~ DIGITS){1,9}
      | DIGITS (~ ("-" | "/") ~ DIGITS){2,9} | DIGITS "=" DIGITS
    not_right: ANY_MONTH
    veto: true
    examples:
      - Lo prevede la 241/1990.
      - Chiamare lo 06-44-1998.

  - name: labelled-number
    left: LABEL ":"?
    match: DIGITS
    not_right: ANY_MONTH | UNITS
    veto: true
    examples:
      - Si applica l'articolo 2043.

  - name: number-in-a-word
    left: WORD ~
    match: DIGITS
    not_left: MASCULINE | un' | h:lower | ore | MONTH
    not_right: ANY_MONTH | UNITS
    veto: true
    examples:
      - Guida una X2000.

  - name: number-with-a-suffix
    left: AT_HOUR | AROUND_HOUR
    match: DIGITS
    right: ~ !(MERIDIEM | h | ZONE) WORD
    veto: true
    examples:
      - Pensa alle 3D.

  - name: hours-of-a-range-of-weekdays
    left: (WEEKDAY | SHORT_WEEKDAY "."?) ("-" | a | al | alla) (WEEKDAY | SHORT_WEEKDAY "."?) ":"?
    match: >-
      HOUR_DIGITS "-" HOUR_DIGITS
      (("/" | "," | e) (WEEKDAY | SHORT_WEEKDAY "."?)? HOUR_DIGITS "-" HOUR_DIGITS){0,3}
    not_right: ANY_MONTH | ~ ("." | ":") ~ DIGITS
    veto: true
    examples:
      - Sportello lun-ven 9-13 / 15-19, sab 9-12.

  - name: quantity
    match: NUMBER
    right: ((TO | "-" | AND DET?) NUMBER (~ "," ~ DIGITS)?)? MEASURE
    not_left: ANY_MONTH !(!RECENT_YEAR DIGITS) | nel | AT_HOUR
    veto: true
    examples:
      - Costa 1990 euro.
      - La quota passa dal 45 al 52 per cento.
