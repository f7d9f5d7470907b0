# Durations that start or end at a known time.
format: 2
rules:
  - name: the-past-or-coming-length
    match:
      - (the | these)? (most? STRETCH (LENGTH | FEW? UNITS) | NUMBER STRETCH UNITS) (or (so | two))?
      - (the? (LENGTH | UNITS) | the UNIT) (ahead !of | to come)
    not_left: (WILL | MODAL | that | which | to) &last
    makes: DURATION
    means: anchored(LENGTH or duration(1, UNIT) or duration(NUMBER, UNITS), STRETCH or starting)
    examples:
      - It will invest over <the next three years = P3Y STARTING 2019>.
      - Prices were flat in <recent months = PXM ENDING 2019-03>.
      - The show can last <three hours = PT3H>.

  - name: stretch-before-or-after
    match: (the NUMBER? | !following) immediately? STRETCH_THEN (LENGTH | UNITS)
    makes: DURATION
    means: anchored(LENGTH or duration(NUMBER, UNITS), STRETCH_THEN, then)
    examples:
      - He left in <1920> and prospered in <the following years = PXY STARTING 1920>.
      - She resigned following <weeks of strife = PXW>.

  - name: the-first-or-last-length-of
    match: the? (opening=first | last | final) LENGTH of (whole=DAY_LIKE | the UNIT)
    makes: DURATION
    means: anchored(LENGTH, opening and starting or ending, whole or step(0, UNIT))
    nested: [whole]
    examples:
      - Exports grew in <the first nine months of <2018 = 2018> = P9M STARTING 2018-01>.

  - name: the-first-length
    match: the? (first | final | remaining | initial | same) LENGTH period?
    makes: DURATION
    means: anchored(LENGTH, starting, story)
    examples:
      - It is free for <the first three months = P3M>.

  - name: length-up-to-an-event
    left: after | following
    match: MEASURED
    makes: DURATION
    means: anchored(mod(BOUND, LENGTH), ending, story)
    examples:
      - text: The town fell in <May 1453> after <two months = P2M ENDING 1453-05>.
        domain: narrative
