# A finer time and the coarser one that holds it are one expression.
format: 2
formulas:
  is_a_weekday(time): recurs_in(time) == week and unit_of(time) == day
  is_a_calendar_day(time): unit_of(time) == day and (recurs_in(time) > week or number_of(time) > 0)
  # The day at the edge of the period counts too.
  working_days_from(count, sign, edge): >-
    offset(sign, working(duration(count, day)), offset(0 - sign, duration(1, day), edge))
  finer(part, whole): unit_of(part) < unit_of(whole)

rules:
  - name: period-that-ends-on-a-date
    match: the? (latest | current | full | FISCAL | calendar)? UNIT
    right: (","? ENDED on? | to) DATE
    when: UNIT >= week and unit_of(DATE) < UNIT
    makes: DATE
    means: step(0, UNIT, ENDED < 0 and lean(-1, DATE) or DATE)
    examples:
      - It grew in <the year = 2018> ended <June 30 = 2018-06-30>.
      - Prices rose in <the year = 2019> to <January = 2019-01>.
      - They moved <the day = 2019-03-14> to <March 25>.

  - name: weekend-of-a-week
    match: the? UNIT of? DATE
    when: UNIT == weekend and unit_of(DATE) == week
    makes: DATE
    means: of(some(weekend), DATE)
    examples:
      - Keep <the weekend of next week = 2019-W12-WE> free.

  - name: further-day-of-a-set
    left: SET (("," | AND | TO) DATE){0,5} ("," | ","? AND | TO)
    match: habitual=DATE PART?
    when: recurs_in(habitual) == week
    makes: SET
    means: every(of(PART, habitual))
    examples:
      - Classes are <every Monday = XXXX-WXX-1 SET> and <Thursday = XXXX-WXX-4 SET>.
      - It runs <every Monday> and <June 5 = 2019-06-05>.

  - name: hour-in-a-part-of-a-day
    match:
      - TIME ((in | on) the | at) PART (of DATE)?
      - TIME (on | ",")? DATE PART
      - DATE PART ","? TIME
    when: absent(DATE) or unit_of(DATE) == day
    makes: TIME
    means: of(TIME, PART, DATE)
    examples:
      - It happened at <9 o'clock yesterday evening = 2019-03-13T21:00>.
      - After <6 pm>, <winter evening> fares apply.

  - name: day-and-its-part
    match:
      - DATE (~ "-" ~)? PART
      - PART DATE
    when: unit_of(DATE) == day or recurs_in(DATE) == year and unit_of(DATE) <= season
    makes: DATE
    means: of(PART, DATE)
    examples:
      - See you <tomorrow afternoon = 2019-03-15TAF>.
      - It was a <Monday-night = 2019-03-11TNI> game.
      - It is in the <2015> <evening> schedule.

  - name: weekday-its-part-and-its-date
    match:
      - named=DATE PART ("," | of | on)? dated=DATE
      - dated=DATE ","? named=DATE PART
    when: is_a_weekday(named) and is_a_calendar_day(dated)
    makes: DATE
    means: of(PART, dated)
    examples:
      - It fell on <Sunday morning, 3 June 2018 = 2018-06-03TMO>.
      - It is on <April 5, Friday evening = 2019-04-05TEV>.

  - name: weekday-its-hour-and-its-date
    match:
      - named=DATE ("," | at)? TIME ("," | on)? dated=DATE
      - dated=DATE ","? named=DATE ","? TIME
    when: is_a_weekday(named) and is_a_calendar_day(dated)
    makes: TIME
    means: of(TIME, dated)
    examples:
      - The gates open <Saturday 10am, 6 April = 2019-04-06T10:00>.

  - name: weekday-in-a-week
    match:
      - whole=DATE (on | APOSTROPHE_S)? named=DATE (PART | TIME)?
      - named=DATE ((PART | TIME) of? | from) whole=DATE
    when: is_a_weekday(named) and unit_of(whole) == week
    makes: DATE
    means: of(PART or TIME, named, whole)
    examples:
      - Shall we say <next week Thursday 3pm = 2019-03-21T15:00>?
      - Keep <Tuesday evening next week = 2019-03-19TEV> free.

  - name: day-and-hour
    match:
      - DATE ("," | "@")? TIME
      - TIME ","? DATE !(at? TIME)
    when: unit_of(DATE) <= day
    makes: TIME
    means: of(TIME, DATE)
    examples:
      - Updated <3/2/2019 6:20 PM = 2019-03-02T18:20>.
      - Polls close at <8 p.m. tomorrow = 2019-03-15T20:00>.
      - It began <last year>, <9 am>.

  - name: date-at-an-hour
    match: DATE at TIME
    not_right: on? DATE
    when: recurs_in(DATE) == year and unit_of(DATE) == day
    scheme: timex3
    makes: TIME
    means: of(TIME, DATE)
    examples:
      - The trial will start on <April second at nine thirty = 2019-04-02T09:30>.
      - It moved from <May 3> at <9 am> on <May 4>.
      - It starts <Friday> at <9 am>.

  - name: hour-between-a-day-and-its-year
    match: dated=DATE TIME whole=DATE
    when: recurs_in(dated) == year and unit_of(whole) == year
    makes: TIME
    means: of(TIME, dated, whole)
    examples:
      - Built <Mon Jul  9 08:12:45 UTC 2012 = 2012-07-09T08:12:45Z>.
      - The slots are <May 3 9 am> <next week>.

  - name: part-of-a-whole
    match: the? part=(PART | DATE) of (the | POSSESSIVE)? whole=DATE
    when:
      - finer(part, whole)
      - unit_of(part) >= day or unit_of(whole) <= day or recurs_in(part) == month
    makes: DATE
    means: of(part, whole)
    examples:
      - He left on <the morning of August 3, 1990 = 1990-08-03TMO>.
      - It opens in <May of next year = 2020-05>.
      - It was <the summer> of <July 4>.
      - It was the best <evening> of <last week>.

  - name: part-and-whole
    match: part=DATE whole=DATE
    when: >-
      finer(part, whole) and unit_of(whole) == (recurs_in(part) or year)
      and (recurs_in(part) or unit_of(part) >= month)
    makes: DATE
    means: of(part, whole)
    examples:
      - It closed in <June last year = 2018-06>.
      - Come on <Tuesday next week = 2019-03-19>.
      - It closed <Tuesday> <last year>.

  - name: small-hours-of-a-day
    match: the (early | small | wee) UNITS of DATE PART?
    when: UNITS == hour and unit_of(DATE) == day
    makes: DATE
    means: mod(start, of(part(morning), DATE))
    examples:
      - It ended in <the small hours of Monday = 2019-03-11TMO START>.
      - It came in the early weeks of <2015>.
      - It ended in <the early hours of Monday morning = 2019-03-11TMO START>.

  - name: date-and-its-weekday
    match: head=DATE (","? named=DATE | "(" named=DATE ")")
    not_right: WORD
    when: is_a_weekday(named) and is_a_calendar_day(head)
    examples:
      - It is on <April 5, Friday = 2019-04-05>.
      - After <April 5>, <Friday> classes end.

  - name: year-and-its-part
    match: whole=DATE APOSTROPHE_S? part=DATE
    when: unit_of(whole) == year and unit_of(part) > month and unit_of(part) < year
    makes: DATE
    means: of(part, whole)
    examples:
      - It lost money in <last year's third quarter = 2018-Q3>.

  - name: ranked-in-a-month
    match: part=DATE in whole=DATE
    when: >-
      recurs_in(part) == month and unit_of(whole) == month or unit_of(part) == quarter
      and unit_of(whole) == year
    makes: DATE
    means: of(part, whole)
    examples:
      - They vote on <the first Monday in June 2020 = 2020-06-01>.

  - name: date-in-a-year
    match: DATE
    right: in whole=DATE
    when: recurs_in(DATE) == year and unit_of(whole) == year
    makes: DATE
    means: of(DATE, whole)
    examples:
      - They wed on <9 June = 1984-06-09> in <1984>.
      - She said <yesterday = 2019-03-13> in <2020> it will open.

  - name: day-or-week-and-its-year
    match: part=DATE ("," | "/") whole=DATE
    when:
      - unit_of(whole) == year
      - recurs_in(part) == (unit_of(part) == week and year or month)
    makes: DATE
    means: of(part, whole)
    examples:
      - Figures for <week 9, 2017 = 2017-W09>.
      - The show runs <Nov. 5 = 2016-11-05>-<7, 2016 = 2016-11-07>.
      - It ends <Nov. 5>-<7>, <next week> at the latest.
      - By <Monday>, <2018> was forgotten.

  - name: working-day-of-a-period
    match: the? (ORDINAL | LAST) WORKING UNIT (of | in) DATE
    when: UNIT == day and unit_of(DATE) > week
    makes: DATE
    means: >-
      ORDINAL and working_days_from(ORDINAL, 1, of(nth(1, day), DATE))
      or working_days_from(0 - LAST, -1, of(nth(-1, day), DATE))
    examples:
      - It is due on <the second business day of June 2019 = 2019-06-04>.
      - It is paid on <the last working day of March 2019 = 2019-03-29>.
      - It is the first working hour of <June>.

  - name: part-of-the-current-unit
    match: part=DATE of (the | POSSESSIVE) UNIT
    when: unit_of(part) < UNIT
    makes: DATE
    means: of(part, step(0, UNIT))
    examples:
      - It will grow in <the second half of the year = 2019-H2>.
      - It was the <Christmas> of <the day>.

  - name: week-of-a-day
    match:
      - the? UNIT of DATE
      - (w "/" c | w "/" b) DATE
    not_left: CONTENT_WORD &UNIT
    when: absent(UNIT) or UNIT == week or UNIT == weekend
    makes: DATE
    means: step(0, UNIT or week, DATE)
    examples:
      - Talks resume <the week of April 8 = 2019-W15>.
      - It was the wettest week of <May>.
      - It was the year of <Easter>'s floods.

  - name: part-of-every
    match: part=DATE of SET | SET part=(PART | TIME)
    makes: SET
    means: at(part, SET)
    examples:
      - Rehearsals are <every Thursday evening = XXXX-WXX-4TEV SET>.

  - name: every-year-on-a-date
    match: (every | each_one=each) DATE ((at | ",")? TIME)?
    makes: SET
    means: every(of(TIME, DATE), each_one and each or every)
    examples:
      - The bells ring <every 25 April at noon = XXXX-04-25T12:00 SET>.
      - Fees rise <each June 1 = XXXX-06-01 SET>.
      - They restored every <1960s = 196> window.
