# Offsets: a length counted from the present, from another time or from an event.
format: 1
define:
  DAY_LIKE: DATE | NAMED_DATE
  MEASURED: BOUND? STRESS? LENGTH (or (so | more | less) !than)?
  MORE_MEMBERS: (("," | AND | "-") NUMBER){0,9}

rules:
  - name: a-year-before-the-period
    match: LENGTH (earlier | before !(WORD | DAY_LIKE) | previously)
    when: unit_of(LENGTH) == year and number_of(LENGTH) == 1
    makes: DATE
    means: year_on_year(-1)
    examples:
      - Sales rose in <the third quarter> from <a year earlier = 2017-Q3>.
      - She won in <1980>, as she had <a year earlier = 1979>.

  - name: a-year-ago-in-a-comparison
    left: >-
      from | with | than | above | below | against | versus | "$" ANY | MEASURE ","? | share ","?
    match: LENGTH ago
    when: unit_of(LENGTH) == year and number_of(LENGTH) == 1
    makes: DATE
    means: year_on_year(-1)
    examples:
      - <Third-quarter> profit rose from $2 million <a year ago = 2017-Q3>.
      - <Third-quarter> prices were $9.20, against $8.50 <a year ago = 2017-Q3>.

  - name: a-year-ago-in-results
    left: BREAK | "."
    match: LENGTH ago
    right: '","? (it | the WORD)? (earned | had | posted | reported | EARNINGS)'
    when: unit_of(LENGTH) == year and number_of(LENGTH) == 1
    makes: DATE
    means: year_on_year(-1)
    examples:
      - It had a <third-quarter> loss. <A year ago = 2017-Q3>, it earned $9 million.

  - name: ago
    match: (MEASURED | UNITS) (ago | back !(PREPOSITION | at | home | ~ "-"))
    makes: DATE
    means: offset(-1, mod(BOUND, LENGTH or several(UNITS)))
    examples:
      - She moved <two years ago = 2017>.
      - It happened <more than three months ago = 2018-12 BEFORE>.
      - We spoke <a few weeks ago = PAST_REF BEFORE 2019-W11>.

  - name: offset-from-a-date
    match: MEASURED (BEFORE_OR_AFTER | back=ago) anchor=DAY_LIKE
    not_right: TO
    when: absent(back) or unit_of(anchor) == day
    scheme: timex2
    makes: DATE
    means: offset(BEFORE_OR_AFTER or -1, mod(BOUND, LENGTH), anchor)
    nested: [anchor]
    examples:
      - It is due <two weeks from <next Tuesday = 2019-03-19> = 2019-04-02>.

  - name: the-eve-of-a-date
    match: the (eve of | UNIT (before | later=after)) anchor=DAY_LIKE
    not_right: ~ "'"? ~ s
    when: unit_of(anchor) == day and (UNIT or day) == day
    makes: DATE
    means: offset(later and 1 or -1, duration(1, day), anchor)
    nested: [anchor]
    examples:
      - It burned on <the eve of <Easter 2018 = 2018-04-01> = 2018-03-31>.
      - Shops were full on <the day after <Thanksgiving = 2018-11-22> = 2018-11-23>.

  - name: so-long-ago-to-the-day
    match: LENGTH ago anchor=DAY_LIKE
    when: unit_of(anchor) == day
    scheme: timex3
    makes: DATE
    means: offset(-1, LENGTH, anchor)
    examples:
      - They came home <twenty years ago today = 1999-03-14>.

  - name: duration-from-a-date
    match: MEASURED
    right: BEFORE_OR_AFTER anchor=DAY_LIKE
    scheme: timex3
    makes: DURATION
    means: measured(offset(BEFORE_OR_AFTER, mod(BOUND, LENGTH), anchor))
    examples:
      - It is due <two weeks = P2W>< = 2019-04-02> from <next Tuesday = 2019-03-19>.
      - text: It shut <three days = P3D>< = 2018-12-28> after <Christmas = 2018-12-25>.
        scheme: timex3

  - name: earlier-or-later
    match: >-
      (MEASURED | UNITS)
      (!(before | after | prior | previous | following) EARLIER_OR_LATER
      | EARLIER_OR_LATER !(WORD | DIGITS | DAY_LIKE | TIME | PART))
    not_left: for (!(LENGTH | BOUND) | !(ANY{1,3} (earlier | later | following | before)))
    not_right: than
    makes: DATE
    means: offset(EARLIER_OR_LATER, mod(BOUND, LENGTH or several(UNITS)), then)
    examples:
      - She began in <1971>. <Six years later = 1977> she retired.
      - Rest for <two hours = PT2H> afterwards.

  - name: so-long-on
    left: BREAK | PUNCTUATION | and | but | now
    match: MEASURED on
    right: '","'
    makes: DATE
    means: offset(1, mod(BOUND, LENGTH), then)
    examples:
      - It began in <2003>. <Ten years on = 2013>, little had changed.

  - name: in-so-long
    left: in
    match: MEASURED ((~ "'"? ~ s | ~ "'")? time)?
    not_right: of | "-" | (AND | TO) NUMBER
    scheme: timex2
    makes: DURATION
    means: if_future(offset(1, mod(BOUND, LENGTH)), anchored(mod(BOUND, LENGTH), starting, story))
    examples:
      - We will know in <two weeks = 2019-W13>.
      - She wrote it in <two weeks = P2W>.
