# Lengths become durations, offsets and sets; members of lists take what they leave out.
format: 1
define:
  DAY_LIKE: DATE | NAMED_DATE
  MORE_MEMBERS: (("," | AND | "-") DET? NUMBER){0,5}
  MEMBER_LINK: (AND | "-" | "/" | "," | (fino | sino)? TO) DET?

rules:
  - name: ago
    match: '!fino BOUND? STRESS? (LENGTH | UNITS) circa? AGO'
    makes: DATE
    means: offset(-1, mod(BOUND, LENGTH or several(UNITS)))
    scheme: timex2
    examples:
      - Si è trasferita <due anni fa = 2017>.
      - Accadde <più di tre mesi fa = 2018-12 BEFORE>.
      - Ne parlammo <qualche settimana fa = PAST_REF BEFORE 2019-W11>.

  - name: ago-as-a-duration
    match: '!fino BOUND? STRESS? (LENGTH | UNITS) (AGO | BEFORE_OR_AFTER !(DET | di | che))'
    makes: DURATION
    means: >-
      measured(offset(BEFORE_OR_AFTER or -1, mod(BOUND, LENGTH or several(UNITS)),
      BEFORE_OR_AFTER and then or now))
    scheme: timex3
    examples:
      - Si è trasferita <due anni fa = P2Y>< = 2017>.

  - name: offset-from-a-date
    match: >-
      BOUND? STRESS? LENGTH (BEFORE_OR_AFTER (OF | ARTICLE)? | FROM) anchor=DAY_LIKE
    not_left: di | per
    when: BEFORE_OR_AFTER or unit_of(anchor) == day
    scheme: timex2
    makes: DATE
    means: offset(BEFORE_OR_AFTER or 1, mod(BOUND, LENGTH), anchor)
    nested: [anchor]
    examples:
      - Arrivò <due giorni prima di <Natale = 2018-12-25> = 2018-12-23>.

  - name: offset-in-apposition
    left: DAY_LIKE ("," | "(")
    match: BOUND? STRESS? LENGTH BEFORE_OR_AFTER
    right: OF | ARTICLE
    when: unit_of(LENGTH) >= unit_of(DAY_LIKE)
    scheme: timex2
    makes: DATE
    means: step(0, unit_of(LENGTH), then)
    examples:
      - Morì <il 4 maggio 1990>, <tre giorni dopo = 1990-05-04> lo schianto.
  - name: offset-from-an-event
    match: BOUND? STRESS? LENGTH BEFORE_OR_AFTER
    right: OF | (il | lo | la | l') | che | aver | essere
    not_left: BREAK | "." | per
    scheme: timex2
    makes: DATE
    means: number_of(LENGTH) and offset(BEFORE_OR_AFTER, mod(BOUND, LENGTH), event) or some(unit_of(LENGTH))
    examples:
      - Morì <tre giorni dopo = XXXX-XX-XX> lo schianto.

  - name: earlier-or-later
    match: '!fino BOUND? STRESS? (LENGTH | UNITS) BEFORE_OR_AFTER'
    not_left: per | DET !LENGTH
    scheme: timex2
    makes: DATE
    means: offset(BEFORE_OR_AFTER, mod(BOUND, LENGTH or several(UNITS)), then)
    examples:
      - Debuttò <nel 1971>. <Sei anni dopo = 1977> lasciò le scene.

  - name: in-so-long
    left: BETWEEN
    match: BOUND? LENGTH
    not_right: AND DET? (LENGTH | NUMBER)
    scheme: timex2
    makes: DATE
    means: offset(1, mod(BOUND, LENGTH))
    examples:
      - Si saprà fra <due settimane = 2019-W13>.

  - name: since-some-time
    left: da
    match: BOUND? (LENGTH | UNITS)
    when: UNITS or absent(number_of(LENGTH))
    scheme: timex2
    makes: DATE
    means: offset(-1, LENGTH or several(UNITS))
    examples:
      - Se ne discute da <mesi = PAST_REF BEFORE 2019-03>.

  - name: for-so-long-now
    left: da ormai? (NUMBER (o | ",")){0,2}
    match: BOUND? STRESS? LENGTH circa?
    not_right: TO (LENGTH | NUMBER)
    makes: DURATION
    means: anchored(mod(BOUND, LENGTH), ending)
    examples:
      - È chiuso da <oltre due anni = P2Y MORE_THAN ENDING 2019>.

  - name: so-long-after-an-event
    left: a
    match: BOUND? STRESS? LENGTH
    right: (di distanza)? FROM
    makes: DURATION
    means: anchored(mod(BOUND, LENGTH), ending)
    examples:
      - A <vent'anni = P20Y ENDING 2019> dal sisma il paese è rinato.

  - name: a-year-of-some-kind
    left: è | stato | stata | sarà | come
    match: LENGTH !(FUNCTION_WORD | AGO | PARTICIPLE) WORD:lower
    when: number_of(LENGTH) == 1 and unit_of(LENGTH) >= day
    scheme: timex2
    makes: DATE
    means: step(0, unit_of(LENGTH), topic)
    examples:
      - <Il 2017> è stato <un anno difficile = 2017>.

  - name: time-limit
    left: entro
    match: BOUND? LENGTH
    makes: DURATION
    means: anchored(mod(BOUND, LENGTH), starting)
    examples:
      - Bisogna rispondere entro <trenta giorni = P30D STARTING 2019-03-14>.

  - name: further-length
    match: BOUND? (altri | altre | ulteriori) LENGTH
    makes: DURATION
    means: anchored(mod(BOUND, LENGTH), starting)
    examples:
      - Resterà per <altri sei mesi = P6M STARTING 2019-03>.

  - name: length-up-to-an-event
    left: dopo
    match: BOUND? STRESS? LENGTH
    right: di | d'
    when: unit_of(LENGTH) >= month
    makes: DURATION
    means: anchored(mod(BOUND, LENGTH), ending, topic)
    examples:
      - Riapre dopo <due anni = P2Y ENDING 2019> di lavori.

  - name: last-period-of-accounts
    match: quest'? (ultimo | ultima) UNIT
    when: UNIT > month and UNIT < year
    makes: DATE
    means: step(-1, UNIT)
    examples:
      - Utili in calo <nell'ultimo trimestre = 2018-Q4>.
  - name: the-coming-length
    match: (prossimi | prossime | prossimo | prossima) (LENGTH | ora) | LENGTH (prossimi | prossime | a venire)
    makes: DURATION
    means: anchored(LENGTH or duration(1, hour), starting)
    examples:
      - Investirà <nei prossimi tre anni = P3Y STARTING 2019>.

  - name: the-past-length
    match: >-
      (questi | queste)? (ultimi | ultime | scorsi | scorse | passati | questi | queste | ultimo) LENGTH
      | LENGTH (scorsi | scorse) | quest'? (ultimo | ultima) UNIT
    makes: DURATION
    means: anchored(LENGTH or duration(1, UNIT), ending)
    examples:
      - Prezzi fermi <negli ultimi due mesi = P2M ENDING 2019-03>.
      - Furti in calo <nell'ultimo anno = P1Y ENDING 2019>.

  - name: the-first-or-last-length-of
    match: (first=(primi | prime) | ultimi | ultime) LENGTH (OF (DAY_LIKE | UNIT) | DAY_LIKE)
    when: absent(DAY_LIKE) or unit_of(DAY_LIKE) > unit_of(LENGTH)
    makes: DURATION
    means: anchored(LENGTH, first and starting or ending, DAY_LIKE or step(0, UNIT))
    examples:
      - Export in crescita <nei primi nove mesi del 2018 = P9M STARTING 2018-01>.

  - name: the-first-length
    match: (primi | prime | prima | primo | restanti | POSSESSIVE) LENGTH | (primi | prime) UNITS
    not_right: OF? (DAY_LIKE | UNIT | PART)
    makes: DURATION
    means: LENGTH or several(UNITS)
    examples:
      - Gratis per <i primi tre mesi = P3M>.

  - name: these-days
    match: questi giorni | queste ore
    makes: DATE
    means: reference(0)
    examples:
      - Se ne parla in <questi giorni = PRESENT_REF>.

  - name: vague-stretch
    match: (questi | queste)? STRETCH UNITS | UNITS STRETCH | (questi | queste) UNITS
    not_right: OF (DAY_LIKE | UNIT)
    makes: DURATION
    means: anchored(several(UNITS), STRETCH or ending)
    examples:
      - Lo ha detto <nei giorni scorsi = PXD BEFORE 2019-03-14>.
      - Deciderà <nelle prossime settimane = PXW AFTER 2019-W11>.

  - name: stretch-before-or-after
    match: (UNITS | LENGTH) immediatamente? STRETCH_THEN | STRETCH_THEN (UNITS | LENGTH)
    makes: DURATION
    means: anchored(LENGTH or several(UNITS), STRETCH_THEN, then)
    examples:
      - Emigrò <nel 1920> e <negli anni successivi = PXY AFTER 1920> fece fortuna.

  - name: every
    match: >-
      quasi? (ogni | ciascun | ciascuna | tutti (i | gli) | tutte le)
      what=(ANY_UNIT | LENGTH | NAMED_DATE | NAMED_TIMES | WEEKDAYS | PART | DATE) (del mese)?
    makes: SET
    means: every(what, every)
    examples:
      - Il mercato si tiene <ogni martedì = XXXX-WXX-2 SET>.
      - Un controllo <ogni sei mesi = P6M SET>.
      - Aperto <tutte le sere = XXXX-XX-XXTEV SET>.

  - name: times-per-unit
    match: NUMBER (volta | volte) (TO | l' | la | il | per | ogni) (UNIT | LENGTH)
    makes: SET
    means: times(NUMBER, every(LENGTH or duration(1, UNIT)))
    examples:
      - Si allena <tre volte a settimana = P1W SET>.

  - name: rate
    left: al | all' | alla | MEASURE (l' | la | il | a | ~ "/") | (LENGTH | NUMBER PLURAL?) (l' | a)
    match: UNIT
    not_left: (fino | sino | rispetto) ANY
    not_right: degli | dei | delle | (di | del | della | dell') !MEASURE | in cui
    makes: SET
    means: every(duration(1, UNIT))
    examples:
      - Paga 600 euro <al mese = P1M SET>.

  - name: habitual-day
    left: >-
      il | la | al | alla | dal | dalla | del | della | nei | i | le
      | (aperto | aperta | aperti | aperte) da (NAMED_DATE a)?
    match: what=(NAMED_DATE | WEEKDAYS) PART?
    not_right: OF (DAY_LIKE | UNIT) | in cui
    when: recurs_in(what) == week
    makes: SET
    means: every(of(PART, what))
    examples:
      - Chiuso <il lunedì = XXXX-WXX-1 SET>.

  - name: habitual-weekends
    left: nei | i | dei
    match: UNITS
    when: UNITS == weekend
    makes: SET
    means: every(some(weekend))
    examples:
      - Apre solo <nei fine settimana = XXXX-WXX-WE SET>.

  - name: over-the-years
    left: negli | nei
    match: UNITS
    right: PUNCTUATION | BREAK | HAVE_OR_BE | si
    when: UNITS >= year
    makes: DURATION
    means: several(UNITS)
    examples:
      - Il paese è cambiato <negli anni = PXY>.
  - name: length
    match: '!(fino (a | ad) LENGTH (AGO | BEFORE_OR_AFTER)) (un periodo di)? BOUND? STRESS? LENGTH rough=circa?'
    makes: DURATION
    means: mod(BOUND or rough and approx, LENGTH)
    examples:
      - Servono <almeno due ore = PT2H EQUAL_OR_MORE>.

  - name: bare-plural
    left: >-
      per | dopo | da | di | sono | erano | ci (vorranno | vogliono | vollero) | volerci | serviranno
      | durata | durato | durare | (passare | aspettare | attendere) ancora? (dei | degli | delle)?
      | passati | trascorsi | (corso | passare | andare) OF
    match: first=UNITS ((e | ed) UNITS)? QUALITY?
    not_left: (numero | paio | metri) ANY
    not_right: DIGITS
    makes: DURATION
    means: several(first)
    examples:
      - Ha taciuto per <anni = PXY>.

  - name: term-of-a-sentence
    match: a=TERM ((e | ",")? b=TERM)? (e c=TERM)?
    makes: DURATION
    means: plus(a, b, c)
    examples:
      - Lo condanna ad <anni due e mesi sei = P2Y6M> di reclusione.
  - name: age-after-anni
    left: di
    match: anni NUMBER
    makes: DURATION
    means: duration(NUMBER, year)
    examples:
      - Un uomo di <anni 54 = P54Y>.

  - name: length-without-its-unit
    match: BOUND? NUMBER
    right: (("," NUMBER){1,3} MEMBER_LINK | !"," MEMBER_LINK) BOUND? LENGTH
    not_left: ANY_UNIT
    when: NUMBER < number_of(LENGTH)
    makes: DURATION
    means: mod(BOUND, duration(NUMBER, unit_of(LENGTH)))
    examples:
      - Per bambini <dai 3 = P3Y> <ai 10 anni = P10Y>.
      - Titoli a <tre = P3M>, <sei = P6M> e <dodici mesi = P12M>.

  - name: day-without-its-month
    match: DAY_OF_MONTH
    right: MORE_MEMBERS MEMBER_LINK DATE
    left: MASCULINE | giorni | "," | AND | "-" | "(" | ":" | BREAK
    when: unit_of(DATE) == day
    makes: DATE
    means: day(DAY_OF_MONTH)
    examples:
      - In scena <dal 5 = 2019-04-05> <al 7 aprile = 2019-04-07>.
      - Chiuso <il 24 = 2018-12-24>, <25 = 2018-12-25> e <26 dicembre 2018>.


  - name: year-without-its-century
    left: DATE (~ ("-" | "/") ~ | "-" !(TWO_DIGITS !PUNCTUATION))
    match: TWO_DIGITS
    when: unit_of(DATE) == year
    makes: DATE
    means: short_year(TWO_DIGITS)
    examples:
      - La guerra <del 1915 = 1915>-<18 = 1918>.

  - name: generic-month-or-season
    left: il | sul | d' | di solito (a | in) | ogni anno (a | in)
    match: NAMED_DATE
    not_left: WHOLE il | (per | durante | entro) il
    not_right: OF (WHICH | WHICH_THEN | DATE | UNIT | LENGTH) | PART
    when: unit_of(NAMED_DATE) > week
    makes: DATE
    means: generic(NAMED_DATE)
    examples:
      - D'<inverno = XXXX-WI> fa freddo.

  - name: named-date
    match: NAMED_DATE
    makes: DATE
    means: NAMED_DATE
    examples:
      - Ha piovuto <martedì = 2019-03-12>.
