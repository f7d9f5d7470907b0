# Days that are counted from an event.
format: 2
define:
  AFTER_SURGERY: post "-"? (operatoria | operatorio | intervento) | postoperatoria | postoperatorio

rules:
  - name: day-after-surgery
    match: ORDINAL (giornata | giorno) AFTER_SURGERY
    makes: DATE
    means: offset(1, duration(ORDINAL, day), anchor("intervento"))
    examples:
      - Fu operata <il 2 maggio 2015> e dimessa in <quinta giornata postoperatoria = 2015-05-07>.

  # The day of admission is the first.
  - name: day-in-hospital
    match: ORDINAL (giornata | giorno) (di | del | della) (ricovero | degenza)
    makes: DATE
    means: offset(1, duration(ORDINAL - 1, day), anchor("ricovero"))
    examples:
      - Fu ricoverato <il 2 maggio 2015> e sfebbrò in <terza giornata di degenza = 2015-05-04>.

  - name: unit-beside-an-event
    match: >-
      what=(UNIT | DAY_PART)
      (prima | precedente | later=(dopo | successivo | successiva | seguente))
    right: DET EVENT
    makes: DATE
    means: step(later and 1 or -1, what, event)
    examples:
      - >-
        Le nozze sono <del 2 maggio 2015>. Nevicò <il 9 maggio>. <Il giorno prima = 2015-05-01> del
        matrimonio c'era il sole.
      - Piovve <un giorno prima = XXXX-XX-XX> del matrimonio.
