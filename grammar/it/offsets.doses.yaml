# How often a dose is taken, in words and in the shorthand of prescriptions.
format: 2
define:
  # "Al dì" is also typed without its accent, which "al di là" never has.
  PER_DAY: al dì !(là | qua | sopra | sotto | fuori | dentro) | (al | pro | per | "/") die

formulas:
  daily: every(duration(1, day))

rules:
  - name: doses-a-day
    match:
      - x? NUMBER (volta | volte | vv "."? | v) (PER_DAY | die | "/" (giorno | dì))
      - x NUMBER (PER_DAY | die)
    makes: SET
    means: times(NUMBER, daily)
    examples:
      - Dieci gocce <tre volte al dì = P1D SET>.
      - Ceftriaxone 1 g <x 2/die = P1D SET>.

  - name: doses-in-a-period
    match: NUMBER (volta | volte) ("/" | in | nelle) (UNIT | LENGTH)
    when: absent(LENGTH) or unit_of(LENGTH) == hour and number_of(LENGTH) == 24
    makes: SET
    means: times(NUMBER, every(LENGTH or duration(1, UNIT)))
    examples:
      - Dialisi <3 volte/settimana = P1W SET>.
      - È svenuto due volte in <tre mesi = P3M>.

  - name: so-much-a-day
    left: WORD | DIGITS
    match: PER_DAY | ~ "/" ~ dì
    makes: SET
    means: daily
    examples:
      - Fuma dieci sigarette <al dì = P1D SET>.
      - Prednisone 25 mg</die = P1D SET>.
      - Abita al di là del fiume.

  - name: dose-and-die
    left: DOSE
    match: die
    makes: SET
    means: daily
    examples:
      - Eparina 4000 UI <die = P1D SET>.

  - name: dose-in-a-unit
    left: DOSE (di WORD)? "/"
    match: UNIT
    makes: SET
    means: every(duration(1, UNIT))
    examples:
      - Prende 2 fiale di ferro/<mese = P1M SET>.

  - name: doses-in-latin
    left: MEASURE | DOSE
    match: DOSES_A_DAY
    makes: SET
    means: times(DOSES_A_DAY, daily)
    examples:
      - Amoxicillina 500 mg <t.i.d. = P1D SET> per bocca.
      - Ha vinto il bid.

  - name: every-so-many-hours-in-latin
    match: q LENGTH
    makes: SET
    means: every(LENGTH, every)
    examples:
      - Paracetamolo 1 g <q6h = PT6H SET>.
