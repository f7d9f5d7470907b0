# Named zones, which follow summer time.
format: 2
rules:
  - name: named-zone
    left: (DIGITS | NUMERAL | NAMED_HOUR | MERIDIEM | mezza | quarto | punto) "("?
    match:
      - >-
        ","? (ora | ore | orario | fuso orario?) (legale | solare | locale)?
        (ZONE_ADJECTIVE | OF ZONE_PLACE)
      - '&(italiane | inglesi) ZONE_ADJECTIVE | ZONE_NAME:capital'
    makes: TIME_ZONE
    means: ZONE_ADJECTIVE or ZONE_PLACE or ZONE_NAME
    examples:
      - Si parte <domani> <alle 16 ora di Londra = 2019-03-15T16:00>.
      - Ha la cittadinanza russa, ora italiana.
