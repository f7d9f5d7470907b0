# What tells the tense of an expression, where clauses end, and what is said in passing.
format: 1
define:
  ADVERBS: ADVERB{0,2}
  CAUSAL_ADVERB: mainly | largely | partly | primarily | chiefly | mostly | entirely | partially

cues:
  - name: since
    left: since (the | (the | POSSESSIVE) (!(PUNCTUATION | MODAL) ANY){1,3} (in | on))?
    signals: past
    examples:
      - It will be the first win since <June = 2018-06>.
      - It is the worst storm since the one in <June = 2018-06>.

  - name: date-that-was-given-up
    left: >-
      (originally | initially | previously | had been) (SCHEDULING | PLANNED)
      (!PUNCTUATION ANY){0,4}
    signals: neutral
    examples:
      - The vote, originally set for <January = 2019-01>, is off.

  - name: date-that-is-set
    left: >-
      SCHEDULING (!(PUNCTUATION | SUBORDINATOR) ANY){0,5}
      (for | to | until | till | through | (date | deadline) of | redemption on)
      | (gave | give | gives) (!PUNCTUATION ANY){1,3} until
      | INTENDED to (!PUNCTUATION ANY){1,6} (until | through)
      | (is | remains) in (effect | force) through
      | (for (delivery | shipment | completion | resale | release | publication) | maturing)
      (in | on | by | between | from) (EARLY_OR_LATE "-"?)?
    signals: future
    examples:
      - The judge adjourned the case until <February = 2020-02>.
      - They bought the corn for delivery in <October = 2019-10>.

  - name: deadline
    left: to !(the | INDEFINITE | POSSESSIVE | DIGITS) WORD:lower (!PUNCTUATION ANY){0,6} by the?
    not_left: >-
      (PAST_EVENT | rose | fell | grew | risen | fallen | grown) ANY{0,3} to ANY{1,7} by the?
    signals: future
    examples:
      - It agreed to sell the mill by <January = 2020-01>.

  - name: until-a-weekday
    left: until | till
    right: (DIGITS | "." | ":" | a | p | m | MERIDIEM | ZONE | noon | midnight){0,6} WEEKDAY
    not_left: >-
      (not | t | never | WENT_ON) (!PUNCTUATION ANY){0,6} (until | till) | until:title
    signals: future
    examples:
      - The port has been shut until <Monday = 2019-03-18>.

  - name: ended
    left: ended (in | on)?
    signals: past
    examples:
      - It will report on <the quarter> ended <Dec. 31 = 2018-12-31>.

  - name: period-that-has-ended
    right: '","? (that | which)? ended'
    signals: past
    examples:
      - It expects a loss for <the fourth quarter = 2018-Q4> ended <Jan. 31>.

  - name: ending
    left: (ending | that ends | which ends | beginning | starting | effective | payable) (in | on)?
    right: ANY_MONTH | DIGITS | WEEKDAY
    not_left: >-
      (!SAID PAST_VERB | WAS | had) (!PUNCTUATION ANY){0,8}
      (ending | beginning | starting | effective) (in | on)?
    not_right: (!("." | SUBORDINATOR | WILL | be | to | and) ANY){1,6} (WAS | !SAID PAST_VERB)
    signals: future
    examples:
      - He said it of <the year = 2019> ending in <October = 2019-10>.
      - Effective <March 1 = 2019-03-01>, the two banks merged.

  - name: date-of-a-past-event
    right: (~ "'"? ~ s (!FUNCTION_WORD WORD)?)? PAST_EVENT
    signals: past
    examples:
      - They will appeal against <Friday = 2019-03-08>'s ruling.

  - name: month-of-a-record
    left: the | INDEFINITE | POSSESSIVE | PREPOSITION | above | below
    right: ANY_MONTH DAY_DIGITS? (~ "'"? ~ s)? (!FUNCTION_WORD WORD)? ON_RECORD
    not_left: in | on | for | by | until | (for | await | awaiting | of) the
    signals: past
    examples:
      - Under the <June = 2018-06> agreement, it will buy the mill.
      - Output is running below <June = 2018-06>'s record.

  - name: date-of-an-outcome
    right: ~ "'"? ~ s (!FUNCTION_WORD WORD)? OUTCOME
    not_left: (WILL | MODAL | PLANNED | ahead | before | for) (!PUNCTUATION ANY){1,9}
    not_right: (!"." ANY){2,9} (WILL | MODAL | PLANNED)
    signals: past
    examples:
      - <Friday = 2019-03-08>'s verdict is a blow.
      - <Friday = 2019-03-15>'s verdict will be a blow.

  - name: past-event-and-its-date
    left: >-
      (the | POSSESSIVE | ~ s | (over | after | following) INDEFINITE) (!FUNCTION_WORD WORD)?
      PAST_EVENT (on | in | of)?
    not_left: (WILL | PLANNED) (!PUNCTUATION ANY){2,9}
    signals: past
    examples:
      - They are sifting the rubble of the quake on <Friday = 2019-03-08>.

  - name: event-that-is-behind
    left: >-
      (after | following) ((the | INDEFINITE | POSSESSIVE) (!FUNCTION_WORD WORD){1,2} | one)
      (on | in | of)
    not_left: (WILL | MODAL | PLANNED | SCHEDULING | to | until) (!"." ANY){4,12}
    not_right: (!"." ANY){1,9} (WILL | MODAL | PLANNED)
    signals: past
    examples:
      - The road is shut after a downpour on <Friday = 2019-03-08>.
      - She will decide after the meeting on <Friday = 2019-03-15>.

  - name: term-of-comparison
    left: compared (with | to) | (up | down | unchanged) (DIGITS ANY{0,4})? from
    right: WEEKDAY | ANY_MONTH
    signals: past
    examples:
      - The index is down 2% from <Friday = 2019-03-08>.

  - name: figure-to-compare-with
    left: >-
      (than | as) (in | on)
      | (against | versus | from | compared (with | to)) (!PUNCTUATION ANY){0,4}
      DIGITS (("." | ",") DIGITS){0,2} ("%" | !FUNCTION_WORD WORD){0,2} in
    right: (EARLY_OR_LATE "-"?)? ANY_MONTH | WEEKDAY
    not_left: (WILL | MODAL | PLANNED | rather) (!"." ANY){2,14}
    signals: past
    examples:
      - Prices are higher than in <June = 2018-06>.
      - The rate stands at 5.3%, against 5.2% in <June = 2018-06>.

  - name: date-of-a-forecast
    left: (projected | forecast | predicted | estimated | anticipated) in
    right: ANY_MONTH
    not_left: (BE | WAS | be | been) ADVERBS ANY in
    signals: past
    examples:
      - It will spend less than the $2 billion projected in <June = 2018-06>.

  - name: ahead-of-an-event
    left: >-
      ahead of | in advance of | (awaited | awaiting | await)
      | (tickets | prepare | prepared | preparing | preparations | fit | time) for
    not_left: had (!PUNCTUATION ANY){1,9} | (well | far | slightly | MEASURE) ahead of
    signals: present
    examples:
      - Stocks fell ahead of <Monday = 2019-03-18>'s vote.

  - name: month-of-a-contract
    right: >-
      (("/" | "-" | "," | AND) (ANY_MONTH DAY_DIGITS? | DAY_DIGITS)){0,3} (!FUNCTION_WORD WORD){0,2}
      (delivery | shipment | expiration | expiry | deadline | futures
      | (contract | contracts | bonds) (PRICE_MOVE | was (up | down)))
    signals: future
    examples:
      - Wheat for <July = 2019-07> delivery fell.
      - The <December = 2019-12> gold contract settled higher.

  - name: opening-hours
    left: >-
      ((opening | office | business | visiting) hours | hours (":" | are) | weekdays | usually
      | normally | always) (!"." ANY){0,6}
    signals: habit
    examples:
      - It reopens <today>, usually from <9 am = T09:00> to <1 pm = T13:00>.

  - name: in-brackets
    left: '"(" (!")" ANY){0,12}'
    signals: aside
    examples:
      - text: In <1940> he left Leeds (where he was born in <1902>). He returned in <May = 1940-05>.
        domain: narrative

  - name: background-date
    left: >-
      (since | dating (back? to | from) | compared (with | to) | versus | against | unlike | base) the?
      | (like | to) (that | those | the one) of
      | (than | as) (in | on)? | (from | with | than) (!"." ANY){1,6} in
    signals: aside
    examples:
      - text: In <1940> he shut the firm, open since <1880>. He left in <June = 1940-06>.
        domain: narrative

  - name: month-that-is-aimed-at
    left: (for | by:lower | before:lower) (the end of | end "-"? | EARLY_OR_LATE "-"?)?
    right: (the? (EDGE of | DAY_DIGITS ORDINAL_MARK? of?) | EARLY_OR_LATE "-"?)? ANY_MONTH
    not_left: (EARNINGS | OUTCOME | data | index) (!"." ANY){0,4} for ANY{0,3}
    signals: loose
    examples:
      - They bought two cargoes for <June = 2019-06>.
      - They bought two cargoes for <January = 2019-01>.

  - name: month-of-a-fixture
    left: the | INDEFINITE | POSSESSIVE
    right: ANY_MONTH DAY_DIGITS? WORD? FIXTURE
    signals: loose
    examples:
      - She called off the <June = 2019-06> summit.

  - name: month-that-names-a-thing
    left: the | INDEFINITE | POSSESSIVE
    right: ANY_MONTH DAY_DIGITS? !(WORD? FIXTURE | FUNCTION_WORD) WORD:lower
    signals: aside
    examples:
      - The <August = 2018-08> reshuffle is still a sore point.
      - The <August = 2019-08> election is a sore point.

  - name: period-of-a-result
    right: (~ "'"? ~ s)? (!FUNCTION_WORD WORD)? (EARNINGS | charge | gain)
    signals: aside
    examples:
      - It expects to post a <fourth-quarter = 2018-Q4> loss.

  - name: result-and-its-period
    left: >-
      (EARNINGS | charge | gain) (!(SUBORDINATOR | WILL) ANY){0,12} for (the | its)?
      | (figures | data | revision) (for | to) the?
      | (report | post) (!(SUBORDINATOR | WILL) ANY){1,12} in (the | its)?
    right: the? FISCAL? ORDINAL | ANY_MONTH
    signals: aside
    examples:
      - It expects to report a loss for <the fourth quarter = 2018-Q4>.
      - It will open the mill in <the fourth quarter = 2019-Q4>.

  - name: month-that-owns-a-thing
    left: ANY
    right: ANY_MONTH ~ "'"? ~ s !(WORD? FIXTURE) ANY
    signals: aside
    examples:
      - Sales will trail <February = 2019-02>'s.

  - name: participle-in-apposition
    left: '"," (who | which)? WAS? (first | originally)? !SAID PAST_VERB (in | on)?'
    not_right: '!((!PUNCTUATION ANY){1,6} ",") ANY'
    signals: aside
    examples:
      - The probe, launched in <1977>, fell silent in <August = 2018-08>.

  - name: date-that-names-a-thing
    left: the | a | an | POSSESSIVE
    right: YEAR_DIGITS !(~ s) | ANY_MONTH (DAY_DIGITS ","?)? YEAR_DIGITS
    signals: aside
    examples:
      - text: In <1940> they broke the <1939> treaty. War came in <June = 1940-06>.
        domain: narrative

  - name: full-stop
    match: BREAK | "!" | "?" | ";" | "."
    not_left: ABBREVIATION
    not_right: ~ (DIGITS | WORD:lower)
    signals: sentence
    examples:
      - It is over. On <Saturday = 2019-03-16> they will start again.

  - name: due-to
    match: due to
    not_left: (BE | WAS) (!CAUSAL_ADVERB ADVERB){0,2} | PUNCTUATION
    signals: ignore
    examples:
      - Output fell due to storms in <November = 2018-11>.
      - The dip was mainly due to storms in <November = 2018-11>.

  - name: that-is
    match: that is
    left: PUNCTUATION
    right: '","'
    signals: ignore
    examples:
      - On <Friday = 2019-03-08> the six, that is, the founders, met.

  - name: planned
    match: >-
      (BE | WAS | HAVE been)? ADVERBS (PLANNED | planned for) (to (be ADVERBS PAST_VERB)?)?
      | (BE | WAS) (planned | to (be PAST_VERB)?) | to be PAST_VERB
    not_left: as | than
    not_right: to (a | an | the)
    signals: future
    examples:
      - The ship is due on <Tuesday = 2019-03-19>.

  - name: intention
    left: INTENDED
    match: to ADVERBS DATED_ACT
    signals: future
    examples:
      - They agreed to meet again on <Monday = 2019-03-18>.
      - On <Monday = 2019-03-11> the union agreed to meet again.

  - name: deed-that-is-done
    match: (ANSWERING_FOR (of | with | over | for) | (after | since) GERUND)
    not_left: (WILL | MODAL | SCHEDULING) (!PUNCTUATION ANY){1,9}
    signals: past
    examples:
      - She is charged with a theft on <June 25 = 2018-06-25>.
      - After arriving <Friday = 2019-03-08>, he is resting.

  - name: future
    match: >-
      (WILL | !(could (not | see | hear | be (reached | located | found | seen | heard))) MODAL
      | may:lower)
      (ADVERBS (be | get) ADVERBS (PAST_VERB | SAID))?
    not_right: ADVERBS have | not (say | comment)
    signals: future
    examples:
      - The bridge will be opened on <Monday = 2019-03-18>.

  - name: pluperfect
    match: had ADVERBS (been ADVERBS)? (PAST_VERB | SAID) | had been
    signals: flashback
    examples:
      - text: He came home in <1946>. He had left in <1939>. He married in <October = 1946-10>.
        domain: narrative

  - name: reporting
    match: SAID
    signals: report
    examples:
      - She said on <Monday = 2019-03-11> that it will close.
      - She said the hearing on <Monday = 2019-03-18> will be short.

  - name: present-passive
    match: BE ADVERBS being? PAST_VERB
    not_left: DIGITS !(!am ANY)
    signals: neutral
    examples:
      - The shop is closed on <Friday = 2019-03-15>.

  - name: adjective-in-ed
    match: (the | a | an | POSSESSIVE) PAST_VERB
    signals: ignore
    examples:
      - They will face a weakened side on <Monday = 2019-03-18>.

  - name: past
    match: >-
      PAST_VERB | WAS | had | HAVE been | could not | couldn't
      | (WORD:title | he | she) SAME_IN_THE_PAST
      | the !PLURAL WORD SAME_IN_THE_PAST (a | an | the | POSSESSIVE)
    signals: past
    examples:
      - The bridge opened on <Friday = 2019-03-08>.

  - name: timetable-present
    match: ON_SCHEDULE | BE running for
    not_right: PAST_VERB | WAS
    signals: future
    examples:
      - Her term ends in <December = 2019-12>.

  - name: present-tense
    match: PRESENT_VERB | BE | (PLURAL | we | they) DATED_ACT
    not_left: DIGITS !(!am ANY) | WAS ADVERBS !(!available ANY)
    signals: present
    examples:
      - The show opens on <Monday = 2019-03-18>.
      - On <Monday = 2019-03-11> at <2 am> a shop was robbed.

  - name: third-person-present
    left: (he | she | it) ADVERBS
    match: PLURAL:lower
    not_left: PREPOSITION it
    signals: present
    examples:
      - She graduates in <October = 2019-10>.

  - name: new-clause
    match: SUBORDINATOR | ":" | "," and
    signals: clause
    examples:
      - He insisted that on <Tuesday = 2019-03-19> the court will sit.

  - name: coordinated-clause
    match: and | ","
    right: (on | in)? (WEEKDAY | MONTH)
    not_left: WEEKDAY | MONTH | DIGITS
    signals: clause
    examples:
      - He has left town and on <Tuesday = 2019-03-19> will return.
