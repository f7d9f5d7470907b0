# Members of ranges and lists that leave out their unit, month or century.
format: 1
rules:
  - name: length-without-its-unit
    match: NUMBER
    right: '"-"? (AND | TO) LENGTH !ago'
    not_left: ANY_MONTH | LABEL
    when: NUMBER < number_of(LENGTH)
    makes: DURATION
    means: duration(NUMBER, unit_of(LENGTH))
    examples:
      - Delivery takes <three = P3D> to <five days = P5D>.

  - name: offset-without-its-unit
    match: NUMBER
    right: (AND | TO) LENGTH ago
    when: NUMBER < number_of(LENGTH)
    makes: DATE
    means: offset(-1, duration(NUMBER, unit_of(LENGTH)))
    examples:
      - They met <three = 2016> or <four years ago = 2015>.

  - name: day-before-its-month
    match: the? DAY_OF_MONTH
    right: MORE_MEMBERS (AND | TO | "/") DATE
    not_left: ANY_MONTH | LABEL | DIGITS ~ ("." | "," | ":" | "/")
    when: unit_of(DATE) == day
    makes: DATE
    means: day(DAY_OF_MONTH)
    examples:
      - It runs from <5 = 2019-04-05> to <7 April = 2019-04-07>.

  - name: day-after-its-month
    left: start=DATE MORE_MEMBERS (AND | TO | "/" | "," !(DIGITS !("-" | "," | AND)))
    match: DAY_OF_MONTH ("," whole=DATE)?
    not_right: PLURAL_NOUN | ~ ":"
    when: >-
      unit_of(start) == day and recurs_in(start) > month
      and (absent(whole) or unit_of(whole) == year)
    makes: DATE
    means: of(day(DAY_OF_MONTH), whole)
    examples:
      - The show runs <Nov. 5 = 2016-11-05>-<7, 2016 = 2016-11-07>.

  - name: year-without-its-century
    left: DATE ~ ("-" | "/") ~
    match: TWO_DIGITS
    when: unit_of(DATE) == year
    makes: DATE
    means: short_year(TWO_DIGITS)
    examples:
      - The war of <1914 = 1914>-<18 = 1918>.
