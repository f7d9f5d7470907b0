format: 1
classes:
  MONTH:
    trigger: true
    words:
      gennaio: month(1)
      febbraio: month(2)
      marzo: month(3)
      aprile: month(4)
      maggio: month(5)
      giugno: month(6)
      luglio: month(7)
      agosto: month(8)
      settembre: month(9)
      ottobre: month(10)
      novembre: month(11)
      dicembre: month(12)
  # Short forms count only beside a number.
  SHORT_MONTH:
    words:
      gen, genn: month(1)
      feb, febb, febbr: month(2)
      mar: month(3)
      apr: month(4)
      mag, magg: month(5)
      giu: month(6)
      lug: month(7)
      ago: month(8)
      set, sett: month(9)
      ott: month(10)
      nov: month(11)
      dic: month(12)
  WEEKDAY:
    trigger: true
    words:
      lunedì: weekday(1)
      martedì: weekday(2)
      mercoledì: weekday(3)
      giovedì: weekday(4)
      venerdì: weekday(5)
      sabato: weekday(6)
      domenica: weekday(7)
  SHORT_WEEKDAY:
    words:
      lun: weekday(1)
      mar: weekday(2)
      mer, merc: weekday(3)
      gio, giov: weekday(4)
      ven: weekday(5)
      sab: weekday(6)
      dom: weekday(7)
  SEASON:
    trigger: true
    words:
      primavera: season(spring)
      estate: season(summer)
      autunno: season(autumn)
      inverno: season(winter)
  SEASON_ADJECTIVE:
    trigger: true
    words:
      primaverile, primaverili: season(spring)
      estivo, estiva, estivi, estive: season(summer)
      autunnale, autunnali: season(autumn)
      invernale, invernali: season(winter)
  DAY_PART:
    trigger: true
    words:
      mattina, mattino, mattinata: part(morning)
      alba, albeggiare: mod(start, part(morning))
      pomeriggio: part(afternoon)
      sera, serata: part(evening)
      tramonto, imbrunire: mod(start, part(evening))
      notte, nottata: part(night)
  # What recurs and can be counted, in the plural.
  NAMED_TIMES:
    trigger: true
    words:
      mattine, mattinate: part(morning)
      pomeriggi: part(afternoon)
      sere, serate: part(evening)
      notti: part(night)
      primavere: season(spring)
      estati: season(summer)
      autunni: season(autumn)
      inverni: season(winter)
  WEEKDAYS:
    trigger: true
    words:
      sabati: weekday(6)
      domeniche: weekday(7)
  NAMED_HOUR:
    trigger: true
    words:
      mezzogiorno, mezzodì: clock(12)
      mezzanotte: clock(24)
  NAMED_DAY:
    trigger: true
    words:
      oggi, quest'oggi: nowadays(step(0, day))
      ieri: step(-1, day)
      domani: step(1, day)
      dopodomani, dopo domani, domani l'altro: step(2, day)
      altroieri, altro ieri, altrieri, altr'ieri, ieri l'altro, avantieri, ierlaltro: step(-2, day)
      indomani: step(1, day, then)
      stamattina, stamani, stamane: step(0, part(morning))
      stasera: step(0, part(evening))
      stanotte, questa notte: if_past(step(-1, part(night)), step(0, part(night)))
      domattina: step(1, part(morning))
      iersera, ierisera, ier sera: step(-1, part(evening))
  HOLIDAY:
    trigger: true
    words:
      capodanno, primo dell'anno: of(day(1), month(1))
      epifania, befana: of(day(6), month(1))
      san valentino: of(day(14), month(2))
      festa della donna: of(day(8), month(3))
      festa del papà: of(day(19), month(3))
      festa della liberazione: of(day(25), month(4))
      festa del lavoro, festa dei lavoratori: of(day(1), month(5))
      festa della mamma: of(nth(2, weekday(7)), month(5))
      festa della repubblica: of(day(2), month(6))
      ferragosto: of(day(15), month(8))
      halloween: of(day(31), month(10))
      giorno del ringraziamento: of(nth(4, weekday(4)), month(11))
      ognissanti, festa di tutti i santi: of(day(1), month(11))
      giorno dei morti: of(day(2), month(11))
      festa dell'immacolata, giorno dell'immacolata, ponte dell'immacolata: of(day(8), month(12))
      vigilia di natale: of(day(24), month(12))
      notte di natale: of(part(night), day(24), month(12))
      natale: of(day(25), month(12))
      ultimo dell'anno, vigilia di capodanno: of(day(31), month(12))
      notte di capodanno: of(part(night), day(31), month(12))
      giovedì grasso: easter(-52)
      martedì grasso: easter(-47)
      mercoledì delle ceneri: easter(-46)
      domenica delle palme: easter(-7)
      giovedì santo: easter(-3)
      venerdì santo: easter(-2)
      sabato santo, vigilia di pasqua: easter(-1)
      pasqua, domenica di pasqua: easter()
      pasquetta, lunedì di pasqua, lunedì dell'angelo: easter(1)
      pentecoste: easter(49)
      corpus domini: easter(60)
  # Saints name places far more often than days.
  SAINTS_DAY:
    words:
      san giuseppe: of(day(19), month(3))
      san giovanni: of(day(24), month(6))
      san lorenzo: of(day(10), month(8))
      san martino: of(day(11), month(11))
      sant'ambrogio: of(day(7), month(12))
      santa lucia: of(day(13), month(12))
      santo stefano: of(day(26), month(12))
      san silvestro: of(day(31), month(12))
  ERA:
    words:
      a.c., a.c, ac, avanti cristo, a.e.v.: -1
      d.c., d.c, dopo cristo: 1
  MERIDIEM:
    words:
      am, a.m., a.m: 0
      pm, p.m., p.m: 12
  # Zones without one fixed offset, or that are not named.
  LOCAL_TIME:
    words: ora locale, ore locali, locali, ora italiana, ore italiane, italiane, ora di new york
  ZONE:
    words:
      utc, gmt, ora di greenwich: 0
      cet: 1
      cest: 2
      edt: -4
      est: -5
      pdt: -7
      pst: -8
