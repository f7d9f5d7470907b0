# Names, titles, codes and quantities that only look like times.
format: 1
rules:
  - name: fixed-name
    match: NAME_WITH_TIME | CAPITALIZED_NAME:title
    veto: true
    examples:
      - Good morning, and welcome.
      - She reads the Daily Mail and Business Week.

  - name: personal-name
    left: TITLE "."?
    match: FULL_MONTH:title | SEASON:title | WEEKDAY:title | day:title
    not_right: DIGITS
    veto: true
    examples:
      - They met Mrs. May and Dr Winter.

  - name: name-of-a-speaker
    match: GIVEN_NAME | SEASON:title
    right: WORD:title? ","? (SAID | says)
    not_left: PREPOSITION | WHICH | EARLY_OR_LATE "-"? | DIGITS | AND
    veto: true
    examples:
      - Spokesman Tom Winter says so, but April Jones said no.

  - name: given-name
    left: '","'
    match: GIVEN_NAME
    right: '!(FUNCTION_WORD | ANY_MONTH | WEEKDAY | NUMERAL | day) WORD:title ("," | ".")'
    not_left: (WEEKDAY | ANY_MONTH) ","
    veto: true
    examples:
      - They thanked their coach, April Young.

  - name: surname
    left: '!(FUNCTION_WORD | WHICH | EARLY_OR_LATE | PLURAL) WORD:title'
    match: SEASON:title
    right: PUNCTUATION | !of WORD:lower
    not_left: BREAK ANY
    veto: true
    examples:
      - The coach, Tom Summer, is leaving.

  - name: part-of-the-day-in-a-compound
    left: (opening | closing | election | first | after | out | off) ~ "-" ~
    match: DAY_PART | hours
    veto: true
    examples:
      - The opening-night crowd missed the after-hours trade.

  - name: house-number
    match: YEAR_DIGITS
    right: '!(FUNCTION_WORD | ANY_MONTH) WORD:title (st | ave | rd | blvd | avenue | boulevard)'
    not_left: PREPOSITION | ANY_MONTH (DIGITS ","?)?
    veto: true
    examples:
      - Send it to the office, 1905 Mill St., for a copy.

  - name: handle-or-hashtag
    left: '("@" | "#" | "_") ~'
    match: ANY_MONTH | WEEKDAY | SEASON | DAY_PART | ANY_UNIT | FREQUENCY
    veto: true
    examples:
      - "Thanks @bob_daily #sunset"

  - name: title-of-a-work
    left: WORK ","? QUOTE the?
    match: >-
      (NUMBER | INDEFINITE | WHICH)?
      (ANY_UNIT | FULL_MONTH | SEASON | DAY_PART | NAMED_DAY | WEEKDAY) | YEAR_DIGITS
    veto: true
    examples:
      - She starred in the film "A Year Abroad".

  - name: quoted-title
    left: QUOTE
    match: >-
      (NUMBER | !(WHICH | EARLY_OR_LATE) WORD:title) (ANY_UNIT:title | HOLIDAY:title | SEASON:title)
    right: ("." | ",")? QUOTE
    veto: true
    examples:
      - They sang "Blue Christmas" on the show "48 Hours".

  - name: periodical
    left: the | a | party | WORD:title
    match: daily:lower | weekly:lower | monthly:lower
    right: WORD:title | SAID | newspaper | paper | magazine | tabloid
    veto: true
    examples:
      - The Madrid daily El Sol said so.

  - name: name-of-a-paper
    left: the (!(FUNCTION_WORD | WEEKDAY) WORD:title){0,2}
    match: daily:title | weekly:title | evening:title | morning:title
    right: '!FUNCTION_WORD WORD:title | SAID'
    veto: true
    examples:
      - So the Evening Bugle said, and the Harbour Daily reported it too.

  - name: quarter-of-something
    match: quarter "-"? QUARTERED
    veto: true
    examples:
      - Rates rose by the same quarter-point margin.

  - name: unit-on-unit
    match: UNIT "-"? (on | over | to) "-"? UNIT
    not_left: NUMBER | INDEFINITE !(ANY "-") | WHICH
    veto: true
    examples:
      - The year-on-year rise was small.

  - name: over-as-a-preposition
    left: '!(FUNCTION_WORD | LASTING) WORD'
    match: over
    right: NUMBER | INDEFINITE | FEW
    not_right: ANY{2,4} (ago | old | EARLIER_OR_LATER)
    veto: true
    examples:
      - The cost is spread over <five years = P5Y>.
      - It took <over five years = P5Y MORE_THAN>.

  - name: part-of-a-name
    left: >-
      !(FUNCTION_WORD | WEEKDAY | NAMED_DAY | WHICH | EARLY_OR_LATE | HOLIDAY | every) WORD:title
    match: DAY_PART:title | UNITS:title
    not_left: NUMERAL
    veto: true
    examples:
      - It was called Operation Dawn.

  - name: street-name
    match: (ANY_MONTH:title | SEASON:title) (SMALL_DIGITS (~ ORDINAL_MARK)?)?
    right: STREET:title
    veto: true
    examples:
      - The shop is on Spring Street.

  - name: march-on-foot
    match: march:title
    right: (for | of | on | to) (the WORD:title | !(ANY_MONTH | WEEKDAY | the) WORD:title)
    not_left: PREPOSITION | DAY_DIGITS
    veto: true
    examples:
      - They joined the March for Peace.

  - name: code
    match: >-
      !(RECENT_YEAR ~ "/" ~ (TWO_DIGITS | RECENT_YEAR) !(SLASH ANY))
      DIGITS (~ ("." | "," | "/" | ":") ~ DIGITS){1,9}
      | DIGITS (~ ("-" | "/") ~ DIGITS){2,9} | DIGITS "=" DIGITS
    not_left: ANY_MONTH
    veto: true
    examples:
      - Call 555-20-1998 to order.

  - name: labelled-number
    left: LABEL ":"?
    match: DIGITS
    not_right: ANY_MONTH | "-"? ANY_UNIT | MERIDIEM
    veto: true
    examples:
      - Take flight 1984 to Denver.

  - name: number-in-a-word
    left: WORD ~
    match: DIGITS
    not_left: ANY_MONTH | fy | q | h
    not_right: ANY_MONTH | "-"? ANY_UNIT | MERIDIEM
    veto: true
    examples:
      - He drives an X2000.

  - name: year-in-a-word
    match: YEAR_DIGITS
    right: ~ !(ERA | ANY_MONTH | UNITS) WORD
    veto: true
    examples:
      - It films in 1920p and runs at 2000rpm.

  - name: quantity
    match: DIGITS
    right: ((TO | AND) NUMBER)? MEASURE
    not_left: ANY_MONTH (DIGITS ","?)? | in | since | year
    veto: true
    examples:
      - The peak is 1950 metres high.
      - Use will fall in <the year 2030 = 2030> to 550 tons.
