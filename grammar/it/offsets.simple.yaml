# Plain durations and named dates, where no other rule takes them.
format: 2
define:
  UNTIL_SO_LONG_AGO: fino (a | ad) LENGTH (AGO | BEFORE_OR_AFTER)

rules:
  - name: over-the-years
    left: negli | nei | durante (gli | i)
    match: UNITS
    right: PUNCTUATION | BREAK | HAVE_OR_BE | si
    when: UNITS >= year
    makes: DURATION
    means: several(UNITS)
    examples:
      - Il paese è cambiato <negli anni = PXY>.
      - Il ritardo si accumula nei giorni.

  - name: length
    match: (un periodo di)? QUALIFIED_LENGTH[except UNTIL_SO_LONG_AGO] rough=circa?
    makes: DURATION
    means: mod(BOUND or rough and approx, LENGTH)
    examples:
      - Servono <almeno due ore = PT2H EQUAL_OR_MORE>.

  - name: bare-plural
    left: >-
      per | dopo | da | di | sono | è | erano | ci (vorranno | vogliono | vollero) | volerci
      | serviranno | voluti | volute | durata | durato | durare
      | (passare | aspettare | attendere) ancora? (dei | degli | delle)? | passati | trascorsi
      | (corso | passare | andare) OF
    match: first=UNITS ((e | ed) UNITS)? QUALITY?
    not_left: (numero | paio | metri) ANY
    not_right: DIGITS | DATE
    makes: DURATION
    means: several(first)
    examples:
      - Ha taciuto per <anni = PXY>.
      - Conta il numero di giorni.
      - Contributi versati per anni <2011 = 2011> e <2012 = 2012>.

  - name: generic-month-or-season
    left: il | sul | d' | di solito (a | in) | ogni anno (a | in)
    match: NAMED_DATE
    not_left: WHOLE il | (per | durante | entro) il | EDGE d'
    when: unit_of(NAMED_DATE) > week
    makes: DATE
    means: generic(NAMED_DATE)
    examples:
      - D'<inverno = XXXX-WI> fa freddo.
      - Partì <alla fine d'ottobre = 2018-10>.
      - Nacque <nel 1990> e partì <il maggio dell'anno dopo = 1991-05>.
      - Conta <il Natale = 2018-12-25>.

  - name: weekday-of-a-timetable
    left: (NAMED_DATE before=LIST_SIGN | TIME "-" TIME before=(";" | ","))?
    match: head=NAMED_DATE
    right: (after=LIST_SIGN NAMED_DATE (LIST_SIGN NAMED_DATE){0,5})? ":"? TIME "-" TIME
    when: (before or after) and is_weekday(head)
    makes: SET
    means: every(head)
    examples:
      - Sportello <lun = XXXX-WXX-1 SET>-<ven = XXXX-WXX-5 SET> <9 = T09:00>-<13 = T13:00>.
      - Visite <lunedì = XXXX-WXX-1 SET> e <giovedì = XXXX-WXX-4 SET> <9.00>-<12.00>.
      - Aprirà <venerdì 9.00 = 2019-03-15T09:00>-<12.00>.

  - name: named-date
    match: NAMED_DATE
    makes: DATE
    means: NAMED_DATE
    examples:
      - Ha piovuto <martedì = 2019-03-12>.
