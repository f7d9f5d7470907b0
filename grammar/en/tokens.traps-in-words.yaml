# Names and titles that only look like times.
format: 2
define:
  NOUN: >-
    CONTENT_WORD[except PREPOSITION | MOOD | QUALITY | PAST_VERB | ORDINAL | NUMERAL | WHICH
    | WHICH_THEN | EARLY_OR_LATE | ANY_WEEKDAY | ANY_MONTH | NAMED_DAY | HOLIDAY | SEASON
    | every | each | all | per]
  GIVEN_NAME: april:title | may:title | june:title | august:title | jan:title | dawn:title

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
      - He became President <May 4, 1990>.

  - name: name-of-a-speaker
    match: GIVEN_NAME | SEASON:title
    right: WORD:title? ","? (SAID | says)
    not_left: PREPOSITION | WHICH | EARLY_OR_LATE "-"? | DIGITS | AND
    veto: true
    examples:
      - Spokesman Tom Winter says so, but April Jones said no.
      - It will open in <June>, said the mayor.

  - name: given-name
    left: '","'
    match: GIVEN_NAME
    right: '!(ANY_MONTH | WEEKDAY | NUMERAL | day) NAME ("," | ".")'
    not_left: (WEEKDAY | ANY_MONTH) ","
    veto: true
    examples:
      - They thanked their coach, April Young.
      - It is shut on <Monday, April Second>.

  - name: surname
    left: '!(WHICH | EARLY_OR_LATE | PLURAL) NAME'
    match: SEASON:title
    right: PUNCTUATION | WORD:lower[except of]
    not_left: BREAK ANY
    veto: true
    examples:
      - The coach, Tom Summer, is leaving.
      - Enjoy <Summer>!

  - name: part-of-the-day-in-a-compound
    left: (opening | closing | election | first | after | out | off) ~ "-" ~ | PASTIME
    match: DAY_PART | hours
    veto: true
    examples:
      - The opening-night crowd missed the after-hours trade.
      - Are you coming to quiz night, or to the coffee morning?

  # Almost any noun can name a kind of night.
  - name: night-of-some-kind
    left: (to | for | at | of | is | s | POSSESSIVE) NOUN
    match: night
    not_right: CONTENT_WORD[except NAMED_DAY | WEEKDAY | WHICH]
    veto: true
    examples:
      - We have tickets for sushi night.
      - They went for brisk <night> walks.

  - name: handle-or-hashtag
    left: ("@" | "#" | "_" | "$") ~ | EXCHANGE ":"
    match: ANY_MONTH | ANY_WEEKDAY | SEASON | DAY_PART | ANY_UNIT | FREQUENCY | PRESENT
    veto: true
    examples:
      - "Thanks @bob_daily #sunset"
      - "I sold $OCT and kept Acme (NYSE: NOW)."

  - name: title-of-a-work
    left: WORK ","? QUOTE the?
    match:
      - (NUMBER | INDEFINITE | WHICH)? (ANY_UNIT | FULL_MONTH | SEASON | DAY_PART | WEEKDAY)
      - NAMED_DAY | YEAR_DIGITS
    veto: true
    examples:
      - She starred in the film "A Year Abroad".

  - name: quoted-title
    left: QUOTE
    match: >-
      (NUMBER | WORD:title[except WHICH | EARLY_OR_LATE])
      (ANY_UNIT:title | HOLIDAY:title | SEASON:title)
    right: ("." | ",")? QUOTE
    veto: true
    examples:
      - They sang "Blue Christmas" on the show "48 Hours".

  - name: periodical
    left: the | a | party | WORD:title[except PAST_VERB]
    match: daily:lower | weekly:lower | monthly:lower
    right: WORD:title | SAID | newspaper | paper | magazine | tabloid
    veto: true
    examples:
      - The Madrid daily El Sol said so.
      - Detailed <monthly> Excel sheets are sent.

  - name: name-of-a-paper
    left: the (!WEEKDAY NAME){0,2}
    match: daily:title | weekly:title | evening:title | morning:title
    right: NAME | SAID
    veto: true
    examples:
      - So the Evening Bugle said, and the Harbour Daily reported it too.

  - name: name-of-a-magazine
    left: NAME
    match: daily:title | weekly:title | monthly:title | quarterly:title
    not_right: CONTENT_WORD
    veto: true
    examples:
      - She writes for Farming Weekly.
      - It is the Township <Monthly> Meeting.

  - name: name-of-a-programme
    left: (WORD:lower[except FUNCTION_WORD] | the | on | of | s) (!WEEKDAY NAME){1,2}
    match: today:title | tonight:title | nightly:title
    not_left: WORD:lower[except FUNCTION_WORD] NAME
    veto: true
    examples:
      - She was a guest on Farming Today.
      - I saw Maria <Today>.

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
      - It takes from <a week> to week six.

  - name: over-as-a-preposition
    left: WORD[except FUNCTION_WORD | LASTING]
    match: over
    right: NUMBER | INDEFINITE | FEW
    not_right: '[2..4 tokens] (ago | old | EARLIER_OR_LATER)'
    veto: true
    examples:
      - The cost is spread over <five years = P5Y>.
      - It took <over five years = P5Y MORE_THAN>.
      - She left <over five years ago = 2014 BEFORE>.

  - name: part-of-a-name
    left: '!(WEEKDAY | NAMED_DAY | WHICH | EARLY_OR_LATE | HOLIDAY | every) NAME'
    match: DAY_PART:title | UNITS:title
    not_left: (NUMBER | ")" | FEW) (WORKING | QUALITY | DEFINED_PERIOD) | NUMERAL
    veto: true
    examples:
      - It was called Operation Dawn.
      - Notice is due within <five Business Days = P5D>.

  - name: street-name
    match: (ANY_MONTH:title | SEASON:title) (SMALL_DIGITS (~ ORDINAL_MARK)?)?
    right: STREET:title !NAME | STREET:title STREET:title
    veto: true
    examples:
      - The shop is on Spring Street.
      - They live on Spring Lake Rd.
      - In <June> Lake Erie is warm.

  - name: season-in-a-title
    match: SEASON:title
    right: of !(ANY_MONTH | WHICH | WHICH_THEN | NUMERAL) NAME
    veto: true
    examples:
      - They recall the Winter of Discontent.

  - name: march-on-foot
    match: march:title
    right: (for | of | on | to) (the WORD:title | WORD:title[except ANY_MONTH | WEEKDAY | the])
    not_left: PREPOSITION | DAY_DIGITS
    veto: true
    examples:
      - They joined the March for Peace.
      - She flew in <March> to Lisbon.

  - name: century-at-cricket
    left: (score | scores | scored | scoring) [0..1 tokens] | his
    match: (INDEFINITE | NUMBER | ORDINAL) (century | centuries)
    veto: true
    examples:
      - He scored his first century at Leeds.
