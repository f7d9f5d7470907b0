format: 1
classes:
  # What follows a number that is no time.
  MEASURE:
    words: >-
      %, percent, per cent, pct, dollars, euros, pounds, yen, cents, francs, million, billion, cent,
      marks, lire, yuan, rupees, pesos, bn, mln, trillion, bushels, ounces, hectares, cars, copies,
      thousand, km, kilometers, kilometres, miles, meters, metres, m, cm, mm, feet, ft, yards,
      acres, square, kg, tons, tonnes, lbs, barrels, litres, liters, gallons, degrees, °, watts,
      mph, cc, points, votes, people, men, women, troops, soldiers, shares, units, jobs, employees,
      workers, mb, gb, mhz, ghz, calories, px, rpm, cts, dlrs, stg
  # What precedes a number that is no time.
  LABEL:
    words: >-
      $, £, €, ¥, no., number, room, suite, flight, route, highway, page, pages, p., pp., article,
      section, resolution, bill, act, law, rule, order, model, version, v, tel, tel., phone, fax,
      ext, ext., code, zip, box, channel, chapter, verse, psalm, iso, hill, windows, boeing, airbus,
      apt, invoice
  NAME_WITH_TIME:
    words: >-
      good morning, good afternoon, good evening, good night, good nite, good day, g'day,
      happy new year, usa today, today show, saturday night live, sunday times, sunday telegraph,
      mail on sunday, daily mail, daily news, daily telegraph, daily mirror, daily express,
      people's daily, china daily, evening standard, morning post, morning herald, evening news,
      light year, light years, light-year, light-years, day care, now and then, every now and then,
      now and again, arab spring, prague spring, hot spring, christmas island, easter island,
      french quarter, close quarters, living quarters, century fox, day-to-day, father christmas,
      in the same way, minute detail, at the end of the day, black monday, happy hour, rush hour,
      high noon, christmas tree, christmas trees, carried the day, carry the day, saved the day,
      save the day, won the day, call it a day, some quarters, all quarters, many quarters,
      gd morning, gud morning, day and night, night and day, today programme, today program
  # What introduces a title.
  WORK:
    words: >-
      film, movie, book, novel, play, musical, song, album, single, show, series, titled, entitled,
      called
  # Names only with their capitals.
  CAPITALIZED_NAME:
    words: business week, business day, seventh day, summer olympics, winter olympics
  # A quarter of these is no time.
  QUARTERED:
    words: >-
      point, percentage, percent, million, billion, mile, inch, pound, final, finals, horse, share
  # What tells that "the first half" is that of a year.
  EARNINGS:
    words: >-
      profit, profits, earnings, results, sales, net, loss, losses, revenue, revenues, pretax,
      income, operating, growth, output, exports, imports, shipments, orders, demand, dividend,
      turnover, economy, earned, deficit
  # What "today's" sets in our age, not on a day.
  OF_AN_AGE:
    words: >-
      world, society, economy, environment, climate, standards, dollars, money, terms, technology,
      generation, youth, teenagers, kids, children, consumers, workers, women, marketplace, culture
  # What is held at an hour: "lunch at one".
  _APPOINTMENT:
    words: >-
      meeting, briefing, conference, appointment, breakfast, lunch, dinner, kickoff, kick-off,
      class, rehearsal, doors open, get up, got up, woke up, wake up

  STREET:
    words: street, st, avenue, ave, road, rd, square, boulevard, lane, bridge, park, hotel
  # A title makes the next word a name: Ms. May, Dr Winter.
  TITLE:
    words: mr, mrs, ms, miss, dr, prof, sir, lady, lord, minister, president, senator, general
  # Most plural nouns: "in 1500 homes" is no year.
  PLURAL:
    endings: s
    except: >-
      was, has, is, as, his, its, this, us, less, unless, thus, across, does, says, always, perhaps,
      plus, versus, towards, afterwards, onwards
    words: people, men, women, children, personnel, infantry, cavalry, aircraft, staff, police, dead
