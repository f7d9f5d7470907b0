# Beginnings, middles and ends, and the pieces that count only in some company.
format: 2
define:
  END_OF_THE_DAY: the? (END_OF_BUSINESS | cob:upper)

rules:
  - name: edge-of-a-time
    match: >-
      (the? EDGE of the? | (the !((early | late) "-"))? EARLY_OR_LATE ("-" | (in | on) the?)?)
      what=(DATE | PART)
    when: unit_of(what) # which "now" and its like lack
    makes: DATE
    means: mod(EDGE or EARLY_OR_LATE, what)
    examples:
      - Delivery is due in <mid-April = 2019-04 MID>.
      - It closed at <the end of 2015 = 2015 END>.
      - It is too late <now>.

  - name: end-before-its-period
    match: (year "-"? end | end ~ "-") what=DATE
    when: unit_of(what) >= month
    makes: DATE
    means: mod(end, what)
    examples:
      - It will be paid off by <year-end 2021 = 2021 END>.
      - The <year-end> <Friday> party is off.

  - name: end-without-its-hyphen
    left: at | by | until | since | for | from
    match: end DATE
    when: unit_of(DATE) >= month
    makes: DATE
    means: mod(end, DATE)
    examples:
      - Stocks were low at <end February = 2019-02 END>.
      - It is set for end <Friday>.

  - name: end-of-business-on-a-day
    match: END_OF_THE_DAY on? DATE | DATE END_OF_THE_DAY
    when: unit_of(DATE) == day
    makes: DATE
    means: mod(end, DATE)
    examples:
      - I need it by <COB Friday = 2019-03-15 END>.
      - It was due by <EOD> <last year>.

  - name: end-of-business
    match: END_OF_THE_DAY
    not_right: on
    makes: DATE
    means: mod(end, step(0, day))
    examples:
      - Please reply by <EOD = 2019-03-14 END>.
      - Votes are counted at the close of business on the Record Date.

  # In a subject line, it is the end of the message.
  - name: end-of-the-month-in-short
    left: by | before | until | till | at
    match: the? eom
    makes: DATE
    means: mod(end, step(0, month))
    examples:
      - Invoices are due by <EOM = 2019-03 END>.
      - Running late EOM

  - name: half-of-a-period
    match: the? (opening=first | second | latter) half of the? DATE
    makes: DATE
    means: mod(opening and start or end, DATE)
    examples:
      - Built in <the first half of the 17th century = 16 START>.

  - name: turn-of-a-period
    match: the turn of the UNIT
    when: UNIT >= year
    makes: DATE
    means: mod(start, if_future(step(1, UNIT), step(0, UNIT)))
    examples:
      - It will be ready by <the turn of the year = 2020 START>.
      - It rang at the turn of the hour.

  - name: edge-of-the-current-unit
    match:
      - (the? EDGE of the? | EARLY_OR_LATE ("-" | in the)) UNIT
      - '&mid EARLY_OR_LATE UNIT'
      - UNIT (APOSTROPHE_S | "-")? end
    not_right: OF_NO_DATE
    when: UNIT >= day
    makes: DATE
    means: mod(EDGE or EARLY_OR_LATE or end, step(0, UNIT, UNIT == day and topic or now))
    examples:
      - They will decide by <the end of the month = 2019-03 END>.
      - Cover stops at the end of the month in which you leave.
      - It rang at the end of the hour.

  - name: earlier-or-later-in
    match: (earlier | later) ((in the? | on)? DATE | in the UNIT)
    when: absent(DATE) or absent(recurs_in(DATE)) or unit_of(DATE) > day
    makes: DATE
    means: DATE or step(0, UNIT, topic)
    examples:
      - It was sold <earlier this year = 2019>.
      - It fell later on <Monday>.

  - name: rest-of
    match: the? (rest | remainder | remaining | balance) of (DATE | the UNIT)
    makes: DATE
    means: DATE or step(0, UNIT, UNIT > year and topic or now)
    examples:
      - Rain is expected for <the rest of the week = 2019-W11>.
      - He came in <1953> and stayed for <the rest of the decade = 195>.

  - name: all-of-a-season
    match: all head=DATE long?
    right: NO_NOUN
    when: unit_of(head) == season
    examples:
      - It rained <all summer = 2018-SU>.
      - The wines are all <2015>.

  - name: the-quarter
    match: the quarter
    not_right: of !("$" | DIGITS | MEASURE) | "-" | final | finals
    makes: DATE
    means: period(quarter)
    examples:
      - Sales rose in <the third quarter>, and costs in <the quarter = 2018-Q3> fell.
      - They lost the quarter of the votes.

  - name: the-current-unit
    match: the (entire | whole | full)? UNIT
    not_left: (PLURAL | NAME) of &(the day) # "the painters of the day"
    not_right:
      - of | "-" | when | that | PRONOUN[except it | you] | DATE | WORD:capital | DIGITS
      - (before | after) DATE
      - OF_NO_DATE
    when: UNIT >= day and UNIT <= year and UNIT != quarter and UNIT != weekend
    makes: DATE
    means: step(0, UNIT, topic)
    examples:
      - Shares are up for <the year = 2019>.
      - It fell on <Monday> and ended <the day = 2019-03-11> lower.
      - It was the day she left.
      - Tax is due for the year in which it is paid.
      - He knew the painters of the day.
      - We sail the month after <next Friday>.

  - name: the-weekend
    match: ((the | a | another) MOOD?)? UNIT
    when: UNIT == weekend
    makes: DATE
    means: some(weekend)
    examples:
      - It rained over <the weekend = 2019-W10-WE>.

  - name: generic-part-of-the-day
    left: at | by
    match: PART
    scheme: timex2
    makes: DATE
    means: generic(PART)
    examples:
      - She works at <night = XXXX-XX-XXTNI>.

  - name: part-of-the-day-as-a-kind
    match: PART
    right: PLURAL:lower[except PRESENT_VERB]
    scheme: timex2
    makes: DATE
    means: generic(PART)
    examples:
      - They feared <night = XXXX-XX-XXTNI> raids.
      - He read <the morning = 2019-03-14TMO> papers.

  - name: part-of-some-day
    match: (INDEFINITE | one) MOOD{0,2} PART
    right: in DATE
    makes: DATE
    means: of(PART, DATE)
    examples:
      - They met on <a cold night = 1971-02-XXTNI> in <February 1971>.

  - name: the-part-of-the-day
    match:
      - the? PART
      - INDEFINITE PART !CONTENT_WORD
    not_right: of (a | an)
    makes: DATE
    means: PART
    examples:
      - He worked <yesterday> and left in <the afternoon = 2019-03-13TAF>.
      - It is the dawn of a new age.

  - name: overnight
    match: overnight
    right: NO_NOUN
    makes: DATE
    means: part(night)
    examples:
      - Two shops burned <overnight = 2019-03-13TNI>.
