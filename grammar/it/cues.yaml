# What tells the tense of an expression, where clauses end, and what is said in passing.
format: 1
define:
  ADVERBS: ADVERB{0,2}

cues:
  - name: deadline
    left: (entro | al più tardi) DET? | (in vista | in attesa | in previsione) OF (WORD{1,2} OF)?
    not_left: (!FUTURE_VERB PAST_VERB | HAD_OR_WAS) (!PUNCTUATION ANY){0,4} entro DET?
    signals: future
    examples:
      - Ha promesso una risposta entro <lunedì = 2019-03-18>.
      - Si è allenato in vista della gara di <domenica = 2019-03-17>.

  - name: starting-date
    left: a partire FROM
    not_left: >-
      (HAVE_OR_BE ADVERBS BEEN? PARTICIPLE | PAST_VERB | HAD_OR_WAS) (!PUNCTUATION ANY){0,6} a
      partire FROM
    not_right: >-
      (!"." ANY){1,8} (HAVE_OR_BE ADVERBS BEEN? PARTICIPLE | !FUTURE_VERB PAST_VERB | si (è | sono))
    signals: future
    examples:
      - Nuovi orari a partire da <settembre = 2019-09>.
      - A partire da <settembre = 2018-09> gli orari sono cambiati.

  - name: date-that-was-given-up
    left: >-
      (inizialmente | originariamente | in origine) (SCHEDULING | CONVENING | PLANNED)
      (!PUNCTUATION ANY){0,3}
    signals: neutral
    examples:
      - Il voto, inizialmente fissato per <gennaio = 2019-01>, salta.

  - name: date-that-is-set
    left: >-
      SCHEDULING (!(PUNCTUATION | SUBORDINATOR) ANY){0,6} (TO | per ARTICLE?)
      | (fissato | fissata) (!PUNCTUATION ANY){0,3} (il | l')
      | (tempo | BEEN PARTICIPLE (!PUNCTUATION ANY){0,3}) (fino | sino) TO
      | (con | in) (scadenza | pagamento | consegna) (DET | a | ad)?
      | (future | futures) (di | a | ad)
      | CONVENING (!(PUNCTUATION | SUBORDINATOR) ANY){0,6} per ARTICLE?
    signals: future
    examples:
      - Il giudice ha rinviato l'udienza a <febbraio = 2020-02>.

  - name: date-of-birth
    left: (nato | nata | nati | classe) ((a | ad | in) WORD:capital{1,3})? DET?
    signals: past
    examples:
      - Nato a Cles <il 3 maggio del '29 = 1929-05-03>, vive a Roma.

  - name: date-of-a-past-event
    left: PAST_EVENT (!(FUNCTION_WORD | PUNCTUATION) WORD)? OF
    signals: past
    examples:
      - Dopo la sconfitta di <domenica = 2019-03-10> cercherà il riscatto.

  - name: date-of-an-outcome
    left: OUTCOME (!(FUNCTION_WORD | PUNCTUATION) WORD)? OF
    not_left: (FUTURE_VERB | PLANNED | vista | prima | per) (!PUNCTUATION ANY){2,9}
    not_right: (!"." ANY){1,9} (FUTURE_VERB | PLANNED)
    signals: past
    examples:
      - La sentenza di <venerdì = 2019-03-08> apre una crisi.
      - La sentenza di <venerdì = 2019-03-15> aprirà una crisi.

  - name: event-that-is-behind
    left: (dopo ARTICLE | reduce FROM | reduci FROM) (!(FUNCTION_WORD | PUNCTUATION) WORD){1,2} OF
    not_left: (FUTURE_VERB | PLANNED | solo | subito | soltanto) (!"." ANY){4,12}
    not_right: (!PUNCTUATION ANY){1,5} ","? (!PUNCTUATION ANY){0,3} (FUTURE_VERB | PLANNED)
    signals: past
    examples:
      - Dopo il temporale di <lunedì = 2019-03-11> la strada è chiusa.
      - Deciderà dopo la riunione di <lunedì = 2019-03-18>.

  - name: point-in-the-past
    left: >-
      (rispetto | risale | risalgono | risalente | risalenti) TO | è (di | del | dal)
      | (ONGOING | non !FUTURE_VERB WORD WORD?) (!PUNCTUATION ANY){0,3} FROM
    not_left: >-
      (FUTURE_VERB | PLANNED | più | prima) (!PUNCTUATION ANY){0,6} FROM
      | (scadenza | termine | apertura | orario) è ANY
    signals: past
    examples:
      - Rispetto a <venerdì = 2019-03-08> l'indice sale.
      - È in cella da <maggio = 2018-05>.
      - Non piove da <aprile = 2018-04>.

  - name: figure-to-compare-with
    left: >-
      (contro | rispetto) (!PUNCTUATION ANY){1,3} DIGITS ("," DIGITS)?
      ("%" | per cento | !FUNCTION_WORD WORD){0,2} OF
      | ON_RECORD (!(FUNCTION_WORD | PUNCTUATION) WORD)? OF
      | (MEASURE | "%") (stimato | stimati | preventivato | preventivati) (a | ad | in)
    right: MONTH | DAY_DIGITS MONTH
    not_left: (vista | attesa | attesi | atteso | prima) (!PUNCTUATION ANY){2,5}
    signals: past
    examples:
      - Il tasso è al 2,3% contro il 2,1% di <giugno = 2018-06>.
      - La delibera di <giugno = 2018-06> resterà valida.

  - name: end-of-validity
    left: (è | sono | resta | restano | rimane) ADVERBS IN_FORCE (fino | sino) TO
    signals: future
    examples:
      - Il contratto è valido fino a <gennaio = 2020-01>.

  - name: ahead-of-an-event
    left: >-
      (per | confermato | revocato | annullato | presentato | salta) ARTICLE (!FUNCTION_WORD WORD)?
      FIXTURE (!(FUNCTION_WORD | PUNCTUATION) WORD)? OF
      | (decorrenza | effetto | a decorrere) FROM?
    signals: present
    examples:
      - Hanno stanziato i fondi per la festa di <lunedì = 2019-03-18>.

  - name: opening-hours
    left: (orario | orari | feriali | festivi | sempre | solitamente) (!("." | PLANNED) ANY){0,8}
    signals: habit
    examples:
      - Riapre <oggi> con orario <dalle 9 = T09:00> <alle 13 = T13:00>.

  - name: in-brackets
    left: '"(" (!")" ANY){0,12}'
    signals: aside
    examples:
      - text: <Nel 1940> lasciò Torino (dove era nato <nel 1902>). Tornò a <maggio = 1940-05>.
        domain: narrative

  - name: background-date
    left: >-
      (dal | dall' | dagli | da | risale TO | risalente TO | rispetto TO | confronti OF)
      | (come | a) (quello | quella | quelli | quelle) OF | come (nel | nell')
      | (contro | rispetto) (!"." ANY){1,6} (del | dell' | nel | nell')
    signals: aside
    examples:
      - text: <Nel 1940> chiuse la ditta, attiva <dal 1939>. Partì a <giugno = 1940-06>.
        domain: narrative

  - name: month-that-is-aimed-at
    left: >-
      (per ARTICLE? | prima OF | DET FIXTURE (!(FUNCTION_WORD | PUNCTUATION) WORD)? OF)
      (EDGE OF?)?
    right: (EDGE OF? | mese di | DAY_DIGITS)? MONTH
    signals: loose
    examples:
      - Hanno prenotato la sala per <giugno = 2019-06>.
      - Ha parlato delle elezioni di <maggio = 2019-05>.

  - name: month-that-names-a-thing
    left: DET !(FIXTURE | FUNCTION_WORD | mese | EDGE | DAY_PART) WORD:lower OF
    right: MONTH | DAY_DIGITS MONTH
    signals: aside
    examples:
      - Il rimpasto di <agosto = 2018-08> è ancora una ferita.
      - Il referendum di <agosto = 2019-08> è già una ferita.

  - name: result-and-its-period
    left: (conti | risultati | dati | bilancio | utile | utili | ricavi | perdita | fatturato) OF
    signals: aside
    examples:
      - Il consiglio esaminerà i conti <del quarto trimestre = 2018-Q4>.
      - Aprirà <nel quarto trimestre = 2019-Q4>.

  - name: participle-in-apposition
    left: '"," PARTICIPLE DET?'
    not_right: '!((!PUNCTUATION ANY){1,6} ",") ANY'
    signals: aside
    examples:
      - La sonda, lanciata <nel 1977>, si è spenta ad <agosto = 2018-08>.

  - name: full-stop
    match: BREAK | "!" | "?" | ";" | "."
    not_left: ABBREVIATION
    not_right: ~ (DIGITS | WORD:lower)
    signals: sentence
    examples:
      - È finita. <Sabato = 2019-03-16> si ricomincerà.

  - name: headline-end
    match: ARTICLE:title
    not_left: PUNCTUATION | BREAK
    signals: sentence
    examples:
      - Ha vinto ancora La rivincita <sabato = 2019-03-16> si giocherà a Lecce

  - name: planned
    match: >-
      (HAVE_OR_BE | FUTURE_VERB)? ADVERBS BEEN? PLANNED (ADVERBS (PASSIVE | WOULD_HAVE) PARTICIPLE)?
    not_left: HAD_OR_WAS ADVERBS | come | del
    signals: future
    examples:
      - L'arrivo è previsto <martedì = 2019-03-19>.

  - name: intention
    match: INTENDED di (voler | poter)? DATED_ACT | di voler | "," da DATED_ACT
    signals: future
    examples:
      - Hanno deciso di rivedersi <lunedì = 2019-03-18>.

  - name: future
    match: FUTURE_VERB (ADVERBS PASSIVE? PARTICIPLE)?
    signals: future
    examples:
      - Il ponte sarà inaugurato <lunedì = 2019-03-18>.

  - name: pluperfect
    match: HAD_OR_WAS ADVERBS BEEN? PARTICIPLE
    signals: flashback
    examples:
      - text: Tornò <nel 1946>. Era partito <nel 1939>. Si sposò a <ottobre = 1946-10>.
        domain: narrative

  - name: present-passive
    match: >-
      PASSIVE ADVERBS PARTICIPLE | (è | sono) (aperto | aperta | aperti | aperte | chiuso | chiusa)
    not_left: si | dopo
    signals: present
    examples:
      - Il premio viene consegnato <lunedì = 2019-03-18>.

  - name: past
    match: >-
      (HAVE_OR_BE | WOULD_HAVE) ADVERBS BEEN? (PARTICIPLE | NOUN_OR_PARTICIPLE) | si (è | sono)
      | !FUTURE_VERB PAST_VERB | HAD_OR_WAS | dopo (essere | esser) ADVERBS BEEN? PARTICIPLE
    signals: past
    examples:
      - Il ponte è stato inaugurato <venerdì = 2019-03-08>.
      - <Sabato = 2019-03-09> pioveva.
      - La nave è partita <venerdì = 2019-03-08>.

  - name: participle-before-a-date
    match: PARTICIPLE
    right: >-
      (DET | a | ad | in)?
      (WEEKDAY | MONTH | DAY_DIGITS | mese | giornata | (EARLY_OR_LATE? DAY_PART) | EDGE)
    not_left: DET | INDEFINITE | POSSESSIVE
    signals: past
    examples:
      - Il bando, pubblicato <venerdì = 2019-03-08>, resterà aperto.
      - Il patto, firmato <nella serata di lunedì = 2019-03-11TEV>, varrà per tutti.

  - name: deed-and-its-date
    match: HAPPENED
    right: (!PUNCTUATION ANY){1,4} (WEEKDAY | MONTH) (PUNCTUATION | BREAK)
    not_left: DET | INDEFINITE
    signals: past
    examples:
      - Guiderà la giunta Neri, eletto a sorpresa <lunedì = 2019-03-11>.

  - name: timetable-present
    match: ON_SCHEDULE
    not_left: DET | INDEFINITE | da | in
    signals: future
    examples:
      - Il mandato scade a <dicembre = 2019-12>.

  - name: present-tense
    match: >-
      PRESENT_VERB | è | sono | che si !(HAVE_OR_BE | HAD_OR_WAS | PAST_VERB | FUTURE_VERB) WORD
    not_left: DET | da | in | si !PRESENT_VERB
    signals: present
    examples:
      - La mostra apre <lunedì = 2019-03-18>.

  - name: new-clause
    match: SUBORDINATOR | ":" | "," e
    signals: clause
    examples:
      - Ha detto che <martedì = 2019-03-19> tornerà in aula.

  - name: coordinated-clause
    match: e | ed | ","
    right: (DET | a | ad | da | in)? (WEEKDAY | MONTH | DAY_DIGITS)
    not_left: WEEKDAY | MONTH | DIGITS
    signals: clause
    examples:
      - È partito in treno e <martedì = 2019-03-19> tornerà.
      - Come ha promesso, <martedì = 2019-03-19> tornerà.
