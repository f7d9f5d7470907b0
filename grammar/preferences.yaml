format: 2
preferences:
  document:
    strength: 10
    narrative: -20
  history:
    strength: 20
    news: 0
  used-last:
    strength: 10
    news: 0
  deixis:
    strength: 30
    narrative: 0
  dated-part:
    strength: 50
  dated-event:
    strength: 50
  shared-fields:
    strength: 50
  same-passage:
    strength: 10
  reporting-period:
    strength: 30
  antecedent:
    strength: 5
  not-yet:
    strength: 20
  topic:
    strength: 5
  standing-rule:
    strength: 30
  habit:
    strength: 50
  nowadays:
    strength: 5
  near:
    strength: 4
  usual-side:
    strength: 2
  tense:
    strength: 8
  tense-beside:
    strength: 12
  present-tense:
    strength: 5
  request:
    strength: 20
  passage:
    strength: 6
  echo:
    strength: 8
  among-plans:
    strength: 5
  prefer:
    strength: 20
  fresh:
    strength: 15
  weekday-and-day:
    strength: 20
  runs-forward:
    strength: 20
  day-in-the-sentence:
    strength: 10
  day-of-the-event:
    strength: 5
  not-over:
    strength: 20
  same-day:
    strength: 8
  gone-by:
    strength: 10
  still-to-come:
    strength: 10
  usual-half:
    strength: 3
  waking-hours:
    strength: 5
  part-of-the-day:
    strength: 20
  short-range:
    strength: 10
  language-order:
    strength: 5
  document-order:
    strength: 10
  short-year:
    strength: 12
