# The built-in grammar that format 1 overlays were written for, without its examples. Never edit
# it: the loader takes from here what such an overlay needs and today's grammar no longer has.
format: 1
classes:
  MONTH: {trigger: 'true', words: {january: month(1), february: month(2), april: month(4), june: month(6), july: month(7), august: month(8), september: month(9), october: month(10), november: month(11), december: month(12)}}
  DOUBTFUL_MONTH: {trigger: 'true', words: {march: month(3), may: month(5)}}
  SHORT_MONTH: {trigger: 'true', words: {jan: month(1), feb: month(2), mar: month(3), apr: month(4), jun: month(6), jul: month(7), aug: month(8), 'sep, sept': month(9), oct: month(10), nov: month(11), dec: month(12)}}
  WEEKDAY: {trigger: 'true', words: {monday: weekday(1), 'tuesday, tues': weekday(2), 'wednesday, weds': weekday(3), 'thursday, thurs, thur': weekday(4), 'friday, fri': weekday(5), saturday: weekday(6), sunday: weekday(7)}}
  SHORT_WEEKDAY: {trigger: 'true', words: {mon: weekday(1), tue: weekday(2), wed: weekday(3), thu: weekday(4), sat: weekday(6), sun: weekday(7)}}
  WEEKDAYS: {trigger: 'true', words: {mondays: weekday(1), tuesdays: weekday(2), wednesdays: weekday(3), thursdays: weekday(4), fridays: weekday(5), saturdays: weekday(6), sundays: weekday(7)}}
  SEASON: {trigger: 'true', words: {'spring, springtime': season(spring), 'summer, summertime': season(summer), midsummer: 'mod(mid, season(summer))', autumn: season(autumn), 'winter, wintertime': season(winter), midwinter: 'mod(mid, season(winter))'}}
  DOUBTFUL_SEASON: {trigger: 'true', words: {fall: season(autumn)}}
  DAY_PART: {trigger: 'true', words: {'morning, morn, morning hours': part(morning), 'dawn, daybreak, sunrise': 'mod(start, part(morning))', midmorning: 'mod(mid, part(morning))', 'afternoon, arvo': part(afternoon), midafternoon: 'mod(mid, part(afternoon))', evening: part(evening), 'dusk, sunset, sundown, nightfall': 'mod(start, part(evening))', 'night, nite, nighttime, night-time': part(night), 'daytime, daylight hours': part(daytime)}}
  NAMED_TIMES: {trigger: 'true', words: {mornings: part(morning), afternoons: part(afternoon), evenings: part(evening), 'nights, nites': part(night), summers: season(summer), winters: season(winter)}}
  NAMED_HOUR: {trigger: 'true', words: {'noon, midday, mid-day, noontime': clock(12), 'midnight, midnite': clock(24)}}
  MERIDIEM: {words: {'am, a.m., a.m': '0', 'pm, p.m., p.m': '12'}}
  NAMED_DAY: {trigger: 'true', words: {'today, tday, tdy, 2day': 'nowadays(step(0, day))', 'yesterday, yday, ytd, ystd, yest, yesterdy': 'step(-1, day)', 'tomorrow, tmrw, tmr, tmw, tmrow, tomo, tomoz, tomorow, tommorow, tommorrow': 'step(1, day)', '2moro, 2morrow, 2mrw, 2mor, tomoro, tomorro, tomm, tmrrw, tmoro, tml': 'step(1, day)', 'day before yesterday, the day before yesterday': 'step(-2, day)', 'day after tomorrow, the day after tomorrow': 'step(2, day)', 'tonight, tonite, 2nite, 2night, tnite': 'step(0, part(night))'}}
  HOLIDAY: {trigger: 'true', words: {'new year''s day, new years day, new year''s': 'of(day(1), month(1))', 'martin luther king day, mlk day': 'of(nth(3, weekday(1)), month(1))', australia day: 'of(day(26), month(1))', groundhog day: 'of(day(2), month(2))', 'valentine''s day, valentines day, valentine day': 'of(day(14), month(2))', 'presidents day, presidents'' day, president''s day': 'of(nth(3, weekday(1)), month(2))', 'st. patrick''s day, st patrick''s day, st patricks day': 'of(day(17), month(3))', 'april fools'' day, april fool''s day, april fools day': 'of(day(1), month(4))', earth day: 'of(day(22), month(4))', anzac day: 'of(day(25), month(4))', may day: 'of(day(1), month(5))', 'mother''s day, mothers day': 'of(nth(2, weekday(7)), month(5))', memorial day: 'of(nth(-1, weekday(1)), month(5))', 'father''s day, fathers day': 'of(nth(3, weekday(7)), month(6))', juneteenth: 'of(day(19), month(6))', canada day: 'of(day(1), month(7))', independence day: 'of(day(4), month(7))', bastille day: 'of(day(14), month(7))', labor day: 'of(nth(1, weekday(1)), month(9))', columbus day: 'of(nth(2, weekday(1)), month(10))', 'halloween, hallowe''en': 'of(day(31), month(10))', 'all saints'' day, all saints day': 'of(day(1), month(11))', election day: 'offset(1, duration(1, day), of(nth(1, weekday(1)), month(11)))', 'bonfire night, guy fawkes night': 'of(part(night), day(5), month(11))', 'veterans day, veterans'' day, armistice day, remembrance day': 'of(day(11), month(11))', 'thanksgiving, thanksgiving day': 'of(nth(4, weekday(4)), month(11))', 'christmas eve, xmas eve': 'of(day(24), month(12))', 'christmas, christmas day, xmas, xmas day': 'of(day(25), month(12))', boxing day: 'of(day(26), month(12))', 'new year''s eve, new years eve, nye, hogmanay': 'of(day(31), month(12))', 'shrove tuesday, mardi gras': easter(-47), ash wednesday: easter(-46), palm sunday: easter(-7), maundy thursday: easter(-3), good friday: easter(-2), 'easter, easter sunday, easter day': easter(), easter monday: easter(1), 'pentecost, whitsun': easter(49)}}
  NAMED_DECADE: {trigger: 'true', words: {twenties: '20', thirties: '30', forties: '40', fifties: '50', sixties: '60', seventies: '70', eighties: '80', nineties: '90'}}
  ERA: {words: {'bc, b.c., b.c, bce, b.c.e.': '-1', 'ad, a.d., a.d, ce, c.e.': '1'}}
  LOCAL_TIME: {words: 'local time, local, et, ct, pt, eastern, eastern time, central time, mountain time, pacific time, new york time, london time, uk time'}
  ZONE: {words: {'utc, gmt, z, zulu, greenwich mean time, universal time': '0', 'bst, cet, central european time': '1', 'cest, eet': '2', 'eest, msk, moscow time': '3', ist: '5.5', 'sgt, hkt, beijing time, awst': '8', 'jst, kst, tokyo time': '9', acst: '9.5', aest: '10', acdt: '10.5', aedt: '11', nzst: '12', nzdt: '13', 'edt, eastern daylight time': '-4', 'est, cdt, eastern standard time, central daylight time': '-5', 'cst, mdt, central standard time': '-6', 'mst, pdt, mountain standard time, pacific daylight time': '-7', 'pst, pacific standard time': '-8', hst: '-10'}}
  FUNCTION_WORD: {words: 'the, a, an, of, in, on, at, by, for, from, to, with, without, into, during, since, until, till, after, before, between, through, throughout, within, over, under, about, around, against, as, and, or, but, nor, so, if, than, that, which, who, whom, whose, when, while, where, because, although, though, however, he, she, it, they, we, you, i, his, her, its, their, our, my, your, this, these, those, there, is, are, was, were, be, been, has, have, had, will, would, not, no'}
  INDEFINITE: {words: 'a, an'}
  POSSESSIVE: {words: 'his, her, its, their, our, my, your'}
  PREPOSITION: {words: 'in, on, by, for, from, to, of, during, since, until, till, til, after, before, between, through, thru, throughout, over, within, around, into, towards, toward, circa, c., ca., as of'}
  TO: {words: [to, through, thru, until, till, til, '-', —]}
  AND: {words: 'and, or, &, and/or'}
  QUOTE: {words: ['"', '''']}
  PUNCTUATION: {words: [',', ., ;, ':', '!', '?', ), (, '-', —, '"', ']', …, '''', _]}
  WHICH: {words: {'last, lst, this past, this last': '-1', 'this, current, this current, present': '0', 'next, nxt, this coming, coming, upcoming': '1'}}
  WHICH_THEN: {words: {'previous, preceding, prior': '-1', 'that, same, that same, that very, this same': '0', 'following, ensuing, subsequent, succeeding': '1'}}
  EARLIER_OR_LATER: {words: {'earlier, before, previous, previously, prior, beforehand': '-1', 'later, after, following, afterwards, afterward, thereafter, hence': '1'}}
  BEFORE_OR_AFTER: {words: {'before, prior to, ahead of': '-1', 'after, from, following': '1'}}
  STRETCH: {words: {'last, past, recent, latest': ending, 'next, coming, upcoming, future': starting}}
  STRETCH_THEN: {words: {'previous, preceding, prior, earlier': ending, 'following, ensuing, subsequent, succeeding, intervening, later': starting}}
  EDGE: {words: {'beginning, very beginning, start, onset, outset, dawn, opening, turn': start, 'early part, first part, early days': start, 'early months, early years, early hours, first days, first weeks, first months': start, 'middle, height': mid, 'end, close, latter part, later part, last part, final days, last days, closing days': end, 'very end, final weeks, final months, last months, final years, last years': end}}
  EARLY_OR_LATE: {words: {early: start, mid: mid, late: end}}
  BOUND: {words: {'about, around, approximately, roughly, some, an estimated': approx, 'almost, nearly, less than, fewer than, under, just under, close to, barely': less_than, 'a little less than, slightly less than, not quite': less_than, 'over, more than, just over, well over, upwards of, longer than': more_than, 'a little more than, a little over, slightly more than, little more than': more_than, 'at least, no less than, no fewer than, a minimum of': equal_or_more, 'at most, up to, no more than, not more than, as many as, a maximum of': equal_or_less}}
  STRESS: {words: 'a mere, another, exactly, a further, an additional, an extra, a full, a good'}
  ENDED: {words: {'ended, that ended, which ended, just ended': '-1', 'ending, that ends, which ends, to end, beginning, starting, that begins': '0'}}
  MOOD: {words: 'good, great, nice, lovely, wonderful, beautiful, perfect, happy, fun, amazing, awesome, fantastic, special, big, historic, important, successful, productive, exciting, bad, sad, terrible, awful, rough, tough, hard, difficult, crazy, hectic, busy, tiring, long, slow, quiet, lazy, volatile, turbulent, hot, cold, rainy, sunny, wet, typical, normal, record, strong, weak'}
  QUALITY: {words: 'more, consecutive, straight, successive, full, whole, entire, single, long, short, business, working, trading, selling, shopping, calendar, school, additional, extra, further, hard, bloody, difficult, brief, busy, tough, quiet, turbulent, tense, solid, remaining, odd, good, bad, fiscal, sleepless, brutal, fruitless, dreary, grueling, gruelling, painful, anxious, terrible, awful, miserable, frantic, hectic, intense, chaotic, dramatic, violent, disastrous, lean, lonely, happy, glorious, wonderful, great, successful, eventful, memorable, crucial, critical, precious, unpaid, paid, sick, vacation, playing, sitting, banking, clear, complete, uninterrupted, continuous, separate'}
  DIGITS: {digits: 0..999999999999}
  TWO_DIGITS: {digits: 0..99, width: '2'}
  THREE_DIGITS: {digits: 0..999, width: '3'}
  FOUR_DIGITS: {digits: 0..2359, width: '4'}
  SMALL_DIGITS: {digits: 0..99, width: 1..2, trigger: 'true'}
  DAY_DIGITS: {digits: 1..31, width: 1..2}
  MONTH_DIGITS: {digits: 1..12, width: 1..2}
  HOUR_DIGITS: {digits: 0..24, width: 1..2}
  PADDED_HOUR: {digits: 0..9, width: '2'}
  MINUTE_DIGITS: {digits: 0..59, width: '2'}
  YEAR_DIGITS: {digits: 1000..2199, width: '4', trigger: 'true'}
  CENTURY_YEAR: {digits: 1000..1900, width: '4'}
  RECENT_YEAR: {digits: 1700..2059, width: '4'}
  EARLY_YEAR: {digits: 100..999, width: '3', trigger: 'true'}
  NUMBER: {digits: 0..999999999999, spelled: 0..99}
  DIAL_HOUR: {digits: 1..12, width: 1..2, spelled: 1..12}
  DAY_WORD: {spelled: 1..30}
  ONES: {spelled: 1..9}
  TENS: {spelled: 20..90}
  TEENS_OR_TENS: {spelled: 10..90}
  NUMERAL: {words: {zero: '0', one: '1', two: '2', three: '3', four: '4', five: '5', six: '6', seven: '7', eight: '8', nine: '9', ten: '10', eleven: '11', twelve: '12', thirteen: '13', fourteen: '14', fifteen: '15', sixteen: '16', seventeen: '17', eighteen: '18', nineteen: '19', twenty: '20', thirty: '30', forty: '40', fifty: '50', sixty: '60', seventy: '70', eighty: '80', ninety: '90'}}
  MULTIPLIER: {words: {dozen: '12', hundred: '100', thousand: '1000', million: '1000000', billion: '1000000000'}}
  FEW: {words: 'a few, few, several, some, many, numerous, countless, a couple of, a couple, couple of, a number of, a handful of, dozens of, hundreds of, thousands of, millions of, a matter of, as many, so many, too many, tens of, billions of, multiple, various'}
  ORDINAL: {words: {first: '1', second: '2', third: '3', fourth: '4', fifth: '5', sixth: '6', seventh: '7', eighth: '8', ninth: '9', tenth: '10', eleventh: '11', twelfth: '12', thirteenth: '13', fourteenth: '14', fifteenth: '15', sixteenth: '16', seventeenth: '17', eighteenth: '18', nineteenth: '19', twentieth: '20', thirtieth: '30'}}
  LAST: {words: {'last, final': '-1', 'penultimate, second last, second to last': '-2'}}
  ORDINAL_MARK: {words: 'st, nd, rd, th'}
  MEASURE: {words: '%, percent, per cent, pct, dollars, euros, pounds, yen, cents, francs, million, billion, cent, marks, lire, yuan, rupees, pesos, bn, mln, trillion, bushels, ounces, hectares, cars, copies, thousand, km, kilometers, kilometres, miles, meters, metres, m, cm, mm, feet, ft, yards, acres, square, kg, tons, tonnes, lbs, barrels, litres, liters, gallons, degrees, °, watts, mph, cc, points, votes, people, men, women, troops, soldiers, shares, units, jobs, employees, workers, mb, gb, mhz, ghz, calories, px, rpm, cts, dlrs, stg'}
  LABEL: {words: '$, £, €, ¥, no., number, room, suite, flight, route, highway, page, pages, p., pp., article, section, resolution, bill, act, law, rule, order, model, version, v, tel, tel., phone, fax, ext, ext., code, zip, box, channel, chapter, verse, psalm, iso, hill, windows, boeing, airbus, apt, invoice'}
  NAME_WITH_TIME: {words: 'good morning, good afternoon, good evening, good night, good nite, good day, g''day, happy new year, usa today, today show, saturday night live, sunday times, sunday telegraph, mail on sunday, daily mail, daily news, daily telegraph, daily mirror, daily express, people''s daily, china daily, evening standard, morning post, morning herald, evening news, light year, light years, light-year, light-years, day care, now and then, every now and then, now and again, arab spring, prague spring, hot spring, christmas island, easter island, french quarter, close quarters, living quarters, century fox, day-to-day, father christmas, in the same way, minute detail, at the end of the day, black monday, happy hour, rush hour, high noon, christmas tree, christmas trees, carried the day, carry the day, saved the day, save the day, won the day, call it a day, some quarters, all quarters, many quarters, gd morning, gud morning, day and night, night and day, today programme, today program'}
  WORK: {words: 'film, movie, book, novel, play, musical, song, album, single, show, series, titled, entitled, called'}
  CAPITALIZED_NAME: {words: 'business week, business day, seventh day, summer olympics, winter olympics'}
  QUARTERED: {words: 'point, percentage, percent, million, billion, mile, inch, pound, final, finals, horse, share'}
  EARNINGS: {words: 'profit, profits, earnings, results, sales, net, loss, losses, revenue, revenues, pretax, income, operating, growth, output, exports, imports, shipments, orders, demand, dividend, turnover, economy, earned, deficit'}
  OF_AN_AGE: {words: 'world, society, economy, environment, climate, standards, dollars, money, terms, technology, generation, youth, teenagers, kids, children, consumers, workers, women, marketplace, culture'}
  _APPOINTMENT: {words: 'meeting, briefing, conference, appointment, breakfast, lunch, dinner, kickoff, kick-off, class, rehearsal, doors open, get up, got up, woke up, wake up'}
  STREET: {words: 'street, st, avenue, ave, road, rd, square, boulevard, lane, bridge, park, hotel'}
  TITLE: {words: 'mr, mrs, ms, miss, dr, prof, sir, lady, lord, minister, president, senator, general'}
  PLURAL: {endings: s, except: 'was, has, is, as, his, its, this, us, less, unless, thus, across, does, says, always, perhaps, plus, versus, towards, afterwards, onwards', words: 'people, men, women, children, personnel, infantry, cavalry, aircraft, staff, police, dead'}
  UNIT: {trigger: 'true', words: {minute: minute, 'hour, hr': hour, day: day, 'weekend, week-end, wkend, wknd': weekend, 'week, wk': week, 'month, mth': month, quarter: quarter, 'semester, half-year': half_year, 'year, yr': year, decade: decade, century: century, millennium: millennium}}
  UNITS: {trigger: 'true', words: {'seconds, secs': second, 'minutes, mins': minute, 'hours, hrs': hour, days: day, weekends: weekend, 'weeks, wks': week, 'months, mths': month, quarters: quarter, semesters: half_year, 'years, yrs': year, decades: decade, centuries: century, millennia: millennium}}
  SHORT_UNIT: {words: {'second, sec': second, min: minute, h: hour, 'weekday, weekdays': day}}
  FREQUENCY: {trigger: 'true', words: {hourly: every(hour), 'daily, everyday, day after day, day by day': every(day), nightly: every(part(night)), weekly: every(week), 'fortnightly, biweekly, bi-weekly': 'every(duration(2, week))', monthly: every(month), bimonthly: 'every(duration(2, month))', quarterly: every(quarter), 'semiannual, semiannually, semi-annual, semi-annually, half-yearly': 'every(duration(6, month))', 'annual, annually, yearly, year after year, per annum': every(year), 'biennial, biennially': 'every(duration(2, year))'}}
  LONG_AS_A_UNIT: {trigger: 'true', words: {hourlong: hour, daylong: day, weeklong: week, monthlong: month, yearlong: year}}
  EDGE_OF_A_UNIT: {trigger: 'true', words: {midweek: 'mod(mid, step(0, week))', midmonth: 'mod(mid, step(0, month))', midyear: 'mod(mid, step(0, year))', yearend: 'mod(end, step(0, year))'}}
  PRESENT: {trigger: 'true', words: {'now, right now, the time being': reference(0), 'currently, presently, nowadays, these days, this day and age': 'reference(0, writing)', 'present-day, present day, the present day, modern-day, modern day': 'reference(0, writing)'}}
  FISCAL: {words: 'fiscal, financial, fy'}
  SOCIAL_YEAR: {trigger: 'true', words: 'school year, academic year, holiday season, dry season, rainy season, wet season, monsoon season, ramadan, lunchtime, dinnertime, bedtime, teatime'}
  HAVE: {words: 'has, have, having, ve'}
  BE: {words: 'is, are, am, re'}
  WAS: {words: 'was, were, wasn''t, weren''t'}
  WILL: {words: 'will, shall, ll, won''t, wont, gonna, going to, about to'}
  MODAL: {words: 'would, should, could, might, must, can, cannot'}
  PAST_VERB: {endings: ed, except: 'need, speed, indeed, proceed, exceed, succeed, feed, seed, breed, creed, hundred, united, limited, armed, allied, mohammed, ahmed, unidentified, red, bed, wed, shed, sacred, unadjusted, unprecedented, unexpected, unemployed, unspecified, unlimited, unarmed, skilled, unskilled, sophisticated, talented, gifted, famed, beloved, rugged, infrared, watershed, heed, deed, greed, weed, naked, alfred, fred, lockheed', words: 'began, begun, became, came, went, gone, took, taken, made, gave, given, got, saw, seen, found, left, held, met, won, lost, fell, fallen, rose, risen, grew, grown, led, sent, spent, paid, bought, sold, brought, thought, fought, caught, sought, taught, built, broke, broken, chose, chosen, drew, drove, flew, flown, fled, kept, knew, ran, sank, shot, slid, spoke, stood, struck, threw, withdrew, wrote, written, did, didn''t, done, heard, felt, hung, laid, lent, slept, stole, swept, woke, wore, born, blew, dealt, ate, drank, sang, swore, sworn, torn, undertook, overtook, beaten, hidden, frozen, shown, drawn, thrown, driven, shaken, stolen, spoken, sunk, slain, overthrown, overthrew, withdrawn, shook, rode, hid, froze, shrank, sprang, dug, bore, upheld, rebuilt, underwent, oversaw, rang, swam, swung, stuck, stung, spun, sped, spat, lit, leapt, knelt, bent, burnt, clung, crept, learnt, forgot, forgave, forbade, foresaw, mistook, overcame, overran, overrode, overheard, overspent, rewrote, repaid, resold, retook, retaken, shone, strode, strove, tore, understood, undid, wept, withheld, withstood, arose, arisen, awoke, befell, outgrew, underwrote, undergone, undertaken, overtaken, blown, eaten, forgotten, ridden, sung, woken, worn, shrunk, flung, overshot'}
  GERUND: {endings: ing, except: 'morning, evening, spring, thanksgiving, beijing'}
  SAME_IN_THE_PAST: {words: 'set, put, cut, hit, quit, beat, shut, split, let, hurt, upset, shed, burst'}
  SAID: {words: 'said, told, announced, reported, added, confirmed, stated, warned, claimed, noted, declared'}
  _THINKING: {words: 'say, says, suggest, suggests, suggested, show, shows, showed, believe, believes, think, thinks, predict, predicts, predicted, found, means, fear, fears, hope, hopes, fact'}
  PLANNED: {words: 'due, scheduled, slated, expected, expects, expect, planned to, plans to, plan to, planning, set to, likely to, intends, hopes to, hope to, aims to, poised, forecast to, projected, anticipates, predicts, upcoming, looking forward, can''t wait, cant wait, see you, see u, cya, join us, let''s, lets, plans a, plans an, destined to'}
  SCHEDULING: {words: 'postponed, delayed, deferred, adjourned, rescheduled, extended, set, called, booked, pushed, put off, fixed, remanded, suspended, scheduled, planned, slated, ready, given, subpoenaed, summoned, ordered, invited, delay, postpone, extend, adjourn, bailed, banned, barred, sidelined, ruled out, valid'}
  INTENDED: {words: 'agreed, decided, promised, pledged, vowed, threatened, wanted, wants, want, intended, hoped, offered, sentenced, ordered, asked, invited, urged, told, preparing, prepared'}
  DATED_ACT: {words: 'meet, leave, return, resume, reconvene, travel, visit, appear, testify, stand trial, hang, die, start, begin, open, reopen, go, come, fly, vote, strike, arrive, play, face, gather, head, retire, step down, marry, hand over, take office'}
  ANSWERING_FOR: {words: 'accused, suspected, convicted, guilty, charged, sued, blamed, indicted, on trial, in connection'}
  WENT_ON: {words: 'lasted, waited, stayed, remained, went on, raged, burned, worked, slept, ran, kept'}
  PAST_EVENT: {words: 'attack, attacks, bombing, bombings, blast, blasts, explosion, shooting, killing, killings, murder, massacre, raid, crash, accident, earthquake, quake, fire, riots, clashes, violence, coup, arrest, arrests, death, defeat, victory, win, ruling, remarks, comments, statement, letter, interview, close, plunge, drop, decline, fall, rise, gain, gains, losses, sell-off, selloff, collapse, spill, flood, floods, eruption, kidnapping, abduction, robbery, ambush, slaying, assassination, disappearance, capture, escape, invasion, disaster, tragedy, injury, peak, closing price, closing prices, rout, slump, surge'}
  PRICE_MOVE: {words: 'rose, fell, settled, closed, ended, gained, lost, dropped, slipped, jumped, climbed, eased'}
  LASTING: {words: 'take, takes, took, taken, last, lasts, lasted, spend, spent, waited, served, just, well, little, slightly'}
  OUTCOME: {words: 'announcement, decision, verdict, report, speech, results, figures, fighting, paper, edition, editions, issue, trading, session, incident, move, action, agreement, deal, news, story'}
  ON_RECORD: {words: 'agreement, accord, pact, deal, acquisition, purchase, takeover, survey, study, filing, memo, indictment, record, high, low, level, levels, pace, rate, figure, total, reading, surplus, deficit, increase, decrease, estimate'}
  FIXTURE: {words: 'election, elections, vote, referendum, primary, summit, meeting, conference, talks, hearing, trial, launch, release, opening, start, wedding, match, final, game, concert, tour, festival, visit, budget, session, auction, date, merger, poll, polls, ballot, games, olympics, championship, championships'}
  ON_SCHEDULE: {words: 'expires, matures, takes effect, takes office, retires, steps down, resumes, reopens, reconvenes, begins, starts, ends, runs out, comes into force, goes into effect, goes on sale'}
  PRESENT_VERB: {words: 'apply, applies, opens, closes, starts, begins, ends, arrives, leaves, returns, resumes, expires, matures, launches, kicks off, takes place, takes effect, goes, comes, meets, plays, hosts, faces, runs, airs, premieres, continues, going, coming, leaving, payable, effective, available, retires, resigns, steps down, takes over, takes office, joins, becomes, succeeds, heads, travels, visits, testifies, convenes, reconvenes, reopens, debuts, lasts, extends'}
  ADVERB: {endings: ly, except: 'july, italy, family, assembly, supply, rally, ally, apply, reply', words: 'not, t, also, already, just, never, still, then, now, soon, all, both, first, again, yet'}
  SUBORDINATOR: {words: 'that, which, who, whose, when, while, where, because, although, though, but, if, unless, whether, he, she, it, they, we'}
  ABBREVIATION: {words: 'mr, mrs, ms, dr, prof, st, gen, sen, rep, gov, lt, col, sgt, capt, jr, inc, corp, co, ltd, vs, no, u, s, n, k, a, p, m, b, c, d, j, w, f, jan, feb, mar, apr, aug, sep, sept, oct, nov, dec'}
define:
  ADVERBS: 'ADVERB{0,2}'
  CAUSAL_ADVERB: mainly | largely | partly | primarily | chiefly | mostly | entirely | partially
  _FORESAW: projected | predicted | estimated | expected
  _FORECAST_FOR: (forecast | forecasts | outlook | projection | target | budget) for
  MORE_DATES: '(("/" | "-" | "," | AND) (ANY_MONTH DAY_DIGITS? | DAY_DIGITS)){0,3}'
  DAY_OF_MONTH: DAY_DIGITS | ORDINAL
  ANY_WEEKDAY: 'WEEKDAY | SHORT_WEEKDAY (~ ".")?'
  NAMED: ANY_WEEKDAY | ANY_MONTH | SEASON | DOUBTFUL_SEASON | DAY_PART | HOLIDAY
  OF_YEAR: '(of | "," | "-" | "/")? YEAR'
  ZONE_AND_SHIFT: 'ZONE ((plus="+" | ~ "-") shift=SMALL_DIGITS)?'
  DAY_AND_MONTH: '(ANY_WEEKDAY ","?)? (ANY_MONTH (the | ~ "-" ~ !(DIGITS ANY_MONTH))? DAY_OF_MONTH !(MEASURE | UNITS | ~ ":" ~ DIGITS | MERIDIEM) | the? DAY_OF_MONTH (of | ~ "-" ~ !(ANY_MONTH DAY_DIGITS !(~ "-")))? ANY_MONTH)'
  RESULT: EARNINGS | charge | gain
  TIMEX: DATE | TIME | DURATION | SET
  DAY_LIKE: DATE | NAMED_DATE
  MEASURED: 'BOUND? STRESS? LENGTH (or (so | more | less) !than)?'
  MORE_MEMBERS: '(("," | AND | "-") NUMBER){0,9}'
  ANY_UNIT: UNIT | UNITS
  FULL_MONTH: MONTH | DOUBTFUL_MONTH
  ANY_MONTH: 'FULL_MONTH | SHORT_MONTH (~ ".")?'
  SLASH: ~ ("/" | "-" | ".") ~
  NO_NOUN: PUNCTUATION | FUNCTION_WORD | BREAK
  PLURAL_NOUN: 'MEASURE | UNITS | PLURAL:lower'
  GIVEN_NAME: 'april:title | may:title | june:title | august:title | jan:title | dawn:title'
  COUNTED: ANY_UNIT | NAMED_TIMES | SHORT_UNIT !(~ "." ~ WORD) | !(morning | evening | afternoon) DAY_PART
  AND_A_HALF: '"-"? and "-"? a? "-"? half'
stages:
  tokens:
    - {name: half-of-a-year, left: 'ORDINAL "-"? | latter', match: half, right: 'of? (YEAR_DIGITS | FISCAL | (the | POSSESSIVE)? (WHICH | WHICH_THEN)? FISCAL? year) | ENDED | ("," (!"." ANY){0,4})? EARNINGS', makes: HALF_YEAR}
    - {name: half-in-company-news, left: 'EARNINGS (!"." ANY){1,14}', match: half, not_left: '!(ORDINAL | latter) ANY', not_right: of, makes: HALF_YEAR}
    - {name: iso-date, match: 'YEAR_DIGITS SLASH MONTH_DIGITS SLASH DAY_DIGITS (~ t ~ HOUR_DIGITS ~ ":" ~ m=MINUTE_DIGITS (~ ":" ~ s=MINUTE_DIGITS)? (~ ZONE)?)?', makes: DATE, means: 'of(clock(HOUR_DIGITS, m, s), zone(ZONE), day(DAY_DIGITS), month(MONTH_DIGITS), year(YEAR_DIGITS))'}
    - {name: numeric-date, match: '!(DIGITS ("-" DIGITS ("." | "/") | "." DIGITS ("-" | "/") | "/" DIGITS ("-" | "."))) a=DAY_DIGITS SLASH b=DAY_DIGITS SLASH (YEAR_DIGITS | TWO_DIGITS)', not_left: LABEL, not_right: '~ ("." | ":" | "-" | "/") ~ TWO_DIGITS !(SLASH DIGITS)', makes: DATE, means: 'of(numeric_date(a, b), year(YEAR_DIGITS) or short_year(TWO_DIGITS))'}
    - {name: numeric-day-and-month, left: 'on | by | from | until | till | due | since | starting | PRESENT_VERB | WEEKDAY ","? | SHORT_WEEKDAY', match: a=DAY_DIGITS ~ "/" ~ b=DAY_DIGITS, not_left: PAST_VERB by | (up | down | rose | fell) by, not_right: MEASURE | ANY_UNIT | of | to DIGITS, makes: DATE, means: 'numeric_date(a, b)'}
    - {name: fraction, match: 'whole=SMALL_DIGITS? a=SMALL_DIGITS ~ "/" ~ b=SMALL_DIGITS', right: '"-"? ANY_UNIT', when: a < b, makes: NUMBER, means: (whole or 0) + a / b}
    - {name: pair-of-years, match: YEAR_DIGITS, right: ~ ("/" | "-") ~ (later=YEAR_DIGITS | TWO_DIGITS) !(SLASH DIGITS), not_left: LABEL | DIGITS SLASH, when: absent(later) or later > YEAR_DIGITS, makes: YEAR, means: year(YEAR_DIGITS)}
    - {name: hour-with-minutes, match: '(PADDED_HOUR | !PADDED_HOUR HOUR_DIGITS) ~ ":" ~ minutes=MINUTE_DIGITS (~ ":" ~ seconds=MINUTE_DIGITS)?', not_left: 'DIGITS ~ ":" | LABEL', makes: CLOCK, means: 'clock(PADDED_HOUR, minutes, seconds) or either_half(clock(HOUR_DIGITS, minutes, seconds))'}
    - {name: dotted-hour, match: HOUR_DIGITS ~ "." ~ minutes=MINUTE_DIGITS, right: '((TO | AND) DIGITS (~ "." ~ DIGITS)?)? MERIDIEM | ZONE:upper | LOCAL_TIME:upper | (TO | AND) NAMED_HOUR | tomorrow | tonight', not_left: LABEL, makes: CLOCK, means: 'either_half(clock(HOUR_DIGITS, minutes))'}
    - {name: hour-in-four-digits, match: FOUR_DIGITS | THREE_DIGITS, right: '((TO | AND) FOUR_DIGITS)? (hours | hrs)? (ZONE:upper | gmt | local time) | MERIDIEM', makes: CLOCK, means: clock_in_digits(FOUR_DIGITS or THREE_DIGITS)}
    - {name: military-hour, left: 'at (about | abt | around)? | by | until | from', match: FOUR_DIGITS (hours | hrs | h), makes: CLOCK, means: clock_in_digits(FOUR_DIGITS)}
    - {name: hour-of-universal-time, match: NUMBER hours, right: ZONE, makes: CLOCK, means: clock(NUMBER)}
    - {name: number-in-words, match: 'TENS "-"? ONES', not_right: MULTIPLIER, makes: NUMBER, means: TENS + ONES}
    - {name: large-number, match: '(count=NUMBER | INDEFINITE)? MULTIPLIER (and? rest=NUMERAL ("-"? ONES)?)? | count=DIGITS ~ "," ~ THREE_DIGITS', right: '"-"? QUALITY? ANY_UNIT', not_left: FEW !(NUMBER | INDEFINITE), when: absent(rest) or MULTIPLIER <= 1000, makes: NUMBER, means: (count or 1) * (MULTIPLIER or 1000) + (rest or THREE_DIGITS or 0) + (ONES or 0)}
    - {name: decimal, match: 'a=DIGITS ~ "." ~ (TWO_DIGITS | tenths=SMALL_DIGITS) MULTIPLIER?', right: '"-"? (ANY_UNIT | SHORT_UNIT)', not_left: LABEL, makes: NUMBER, means: (a + (TWO_DIGITS / 100 or tenths / 10)) * (MULTIPLIER or 1)}
    - {name: ordinal, match: 'SMALL_DIGITS ~ ORDINAL_MARK | TENS "-"? ORDINAL', when: absent(ORDINAL) or ORDINAL < 10 and (ORDINAL != 2 or TENS == 20), makes: ORDINAL, means: SMALL_DIGITS or TENS + ORDINAL}
    - {name: hundreds-as-a-century, match: 'CENTURY_YEAR ~ "''"? ~ s', makes: DECADE, means: 'nth(CENTURY_YEAR / 100 + 1, century)'}
    - {name: decade-in-digits, match: '(YEAR_DIGITS | EARLY_YEAR | "''"? TWO_DIGITS) ~ "''"? ~ s', not_left: 'POSSESSIVE (EARLY_OR_LATE "-"?)? | LABEL | !EARLY_OR_LATE WORD ~ "-"? ~', makes: DECADE, means: decade(YEAR_DIGITS or EARLY_YEAR or TWO_DIGITS)}
    - {name: fixed-name, match: 'NAME_WITH_TIME | CAPITALIZED_NAME:title', veto: 'true'}
    - {name: personal-name, left: 'TITLE "."?', match: 'FULL_MONTH:title | SEASON:title | WEEKDAY:title | day:title', not_right: DIGITS, veto: 'true'}
    - {name: name-of-a-speaker, match: 'GIVEN_NAME | SEASON:title', right: 'WORD:title? ","? (SAID | says)', not_left: 'PREPOSITION | WHICH | EARLY_OR_LATE "-"? | DIGITS | AND', veto: 'true'}
    - {name: given-name, left: '","', match: GIVEN_NAME, right: '!(FUNCTION_WORD | ANY_MONTH | WEEKDAY | NUMERAL | day) WORD:title ("," | ".")', not_left: '(WEEKDAY | ANY_MONTH) ","', veto: 'true'}
    - {name: surname, left: '!(FUNCTION_WORD | WHICH | EARLY_OR_LATE | PLURAL) WORD:title', match: 'SEASON:title', right: 'PUNCTUATION | !of WORD:lower', not_left: BREAK ANY, veto: 'true'}
    - {name: part-of-the-day-in-a-compound, left: (opening | closing | election | first | after | out | off) ~ "-" ~, match: DAY_PART | hours, veto: 'true'}
    - {name: house-number, match: YEAR_DIGITS, right: '!(FUNCTION_WORD | ANY_MONTH) WORD:title (st | ave | rd | blvd | avenue | boulevard)', not_left: 'PREPOSITION | ANY_MONTH (DIGITS ","?)?', veto: 'true'}
    - {name: handle-or-hashtag, left: ("@" | "#" | "_") ~, match: ANY_MONTH | WEEKDAY | SEASON | DAY_PART | ANY_UNIT | FREQUENCY, veto: 'true'}
    - {name: title-of-a-work, left: 'WORK ","? QUOTE the?', match: '(NUMBER | INDEFINITE | WHICH)? (ANY_UNIT | FULL_MONTH | SEASON | DAY_PART | NAMED_DAY | WEEKDAY) | YEAR_DIGITS', veto: 'true'}
    - {name: quoted-title, left: QUOTE, match: '(NUMBER | !(WHICH | EARLY_OR_LATE) WORD:title) (ANY_UNIT:title | HOLIDAY:title | SEASON:title)', right: '("." | ",")? QUOTE', veto: 'true'}
    - {name: periodical, left: 'the | a | party | WORD:title', match: 'daily:lower | weekly:lower | monthly:lower', right: 'WORD:title | SAID | newspaper | paper | magazine | tabloid', veto: 'true'}
    - {name: name-of-a-paper, left: 'the (!(FUNCTION_WORD | WEEKDAY) WORD:title){0,2}', match: 'daily:title | weekly:title | evening:title | morning:title', right: '!FUNCTION_WORD WORD:title | SAID', veto: 'true'}
    - {name: quarter-of-something, match: 'quarter "-"? QUARTERED', veto: 'true'}
    - {name: unit-on-unit, match: 'UNIT "-"? (on | over | to) "-"? UNIT', not_left: NUMBER | INDEFINITE !(ANY "-") | WHICH, veto: 'true'}
    - {name: over-as-a-preposition, left: '!(FUNCTION_WORD | LASTING) WORD', match: over, right: NUMBER | INDEFINITE | FEW, not_right: 'ANY{2,4} (ago | old | EARLIER_OR_LATER)', veto: 'true'}
    - {name: part-of-a-name, left: '!(FUNCTION_WORD | WEEKDAY | NAMED_DAY | WHICH | EARLY_OR_LATE | HOLIDAY | every) WORD:title', match: 'DAY_PART:title | UNITS:title', not_left: NUMERAL, veto: 'true'}
    - {name: street-name, match: '(ANY_MONTH:title | SEASON:title) (SMALL_DIGITS (~ ORDINAL_MARK)?)?', right: 'STREET:title', veto: 'true'}
    - {name: march-on-foot, match: 'march:title', right: '(for | of | on | to) (the WORD:title | !(ANY_MONTH | WEEKDAY | the) WORD:title)', not_left: PREPOSITION | DAY_DIGITS, veto: 'true'}
    - {name: code, match: '!(RECENT_YEAR ~ "/" ~ (TWO_DIGITS | RECENT_YEAR) !(SLASH ANY)) DIGITS (~ ("." | "," | "/" | ":") ~ DIGITS){1,9} | DIGITS (~ ("-" | "/") ~ DIGITS){2,9} | DIGITS "=" DIGITS', not_left: ANY_MONTH, veto: 'true'}
    - {name: labelled-number, left: 'LABEL ":"?', match: DIGITS, not_right: 'ANY_MONTH | "-"? ANY_UNIT | MERIDIEM', veto: 'true'}
    - {name: number-in-a-word, left: WORD ~, match: DIGITS, not_left: ANY_MONTH | fy | q | h, not_right: 'ANY_MONTH | "-"? ANY_UNIT | MERIDIEM', veto: 'true'}
    - {name: year-in-a-word, match: YEAR_DIGITS, right: ~ !(ERA | ANY_MONTH | UNITS) WORD, veto: 'true'}
    - {name: quantity, match: DIGITS, right: '((TO | AND) NUMBER)? MEASURE', not_left: 'ANY_MONTH (DIGITS ","?)? | in | since | year', veto: 'true'}
  units:
    - {name: modal-may, match: 'may:lower | march:lower | mar:lower', not_left: 'PREPOSITION | DAY_OF_MONTH of? | last | next | EARLY_OR_LATE "-"?', not_right: DAY_OF_MONTH | YEAR_DIGITS, veto: 'true'}
    - {name: spring-as-a-verb, left: to | WILL | MODAL | may, match: 'spring:lower', not_left: SEASON to, not_right: 'of? YEAR_DIGITS', veto: 'true'}
    - {name: age-in-years, match: 'NUMBER "-"? (year | years | yr | yrs | month | months) "-"? (old | olds)', scheme: timex3, veto: 'true'}
    - {name: fraction-in-quarters, match: '(!YEAR_DIGITS NUMBER | INDEFINITE) "-"? (quarter | quarters)', not_left: for | past | last | next | first | after | over the | every, not_right: in a row | ago | earlier | later, when: (NUMBER or 1) < 4, veto: 'true'}
    - {name: amount, match: '!(YEAR_DIGITS QUALITY? (UNIT | SHORT_UNIT | DAY_PART)) NUMBER (~ "+")? before=AND_A_HALF? "-"? QUALITY{0,2} COUNTED after=AND_A_HALF?', not_left: (ANY_MONTH | LABEL) !NUMERAL | YEAR ~ ("/" | "-") ~, not_right: '"-" olds', makes: LENGTH, means: 'duration(NUMBER + ((before or after) and 0.5 or 0), COUNTED)'}
    - {name: one-unit, match: '(INDEFINITE | another) QUALITY{0,2} (!weekend UNIT | night) half=AND_A_HALF?', not_left: half, not_right: '"-" !(long | old)', makes: LENGTH, means: 'duration(1 + (half and 0.5 or 0), UNIT or part(night))'}
    - {name: one-second, match: 'a split? second', right: PUNCTUATION | BREAK | later | ago | or | to, not_right: '"-"', makes: LENGTH, means: 'duration(1, second)'}
    - {name: fortnight, match: 'INDEFINITE? fortnight', makes: LENGTH, means: 'duration(2, week)'}
    - {name: both-units, match: both UNITS, makes: LENGTH, means: 'duration(2, UNITS)'}
    - {name: part-of-a-unit, match: '(a? half "-"? INDEFINITE? | count=NUMBER? a? "-"? fourth=(quarter | quarters) (of INDEFINITE | "-" | !(!century ANY))) UNIT', not_left: 'ORDINAL | the !(!(half "-"? year) ANY)', makes: LENGTH, means: 'duration(fourth and (count or 1) / 4 or 0.5, UNIT)'}
    - {name: vague-amount, match: 'FEW MULTIPLIER? QUALITY{0,2} (UNITS | NAMED_TIMES)', makes: LENGTH, means: several(UNITS or NAMED_TIMES)}
    - {name: long-as-a-unit, match: (UNIT | UNITS) "-" (long | old) | single "-" UNIT | LONG_AS_A_UNIT, makes: LENGTH, means: 'several(UNITS) or duration(1, UNIT or LONG_AS_A_UNIT)'}
    - {name: hour-and-meridiem, match: '(DIAL_HOUR ("-"? minutes=TEENS_OR_TENS | ~ "+")? (o''clock)? | CLOCK) MERIDIEM', makes: CLOCK, means: 'meridiem(MERIDIEM, CLOCK or clock(DIAL_HOUR, minutes))'}
    - {name: o-clock, match: DIAL_HOUR (o'clock | oclock), makes: CLOCK, means: 'either_half(clock(DIAL_HOUR), 7)'}
    - {name: minutes-past-or-to, left: at | by | until | till | about | around | is | was | s | since | BREAK | PUNCTUATION, match: '(half | a? fourth=quarter | NUMBER counted=minutes?) (past | back=to) (DIAL_HOUR o''clock? | NAMED_HOUR)', not_right: PLURAL_NOUN, when: absent(back) or fourth or counted, makes: CLOCK, means: 'either_half(clock(DIAL_HOUR or number_of(NAMED_HOUR), (back and -1 or 1) * (NUMBER or fourth and 15 or 30)), 7)'}
    - {name: bare-hour, left: '(at | until | till | since) (about | around)?', match: DIAL_HOUR, right: (in the | WHICH | every) DAY_PART | at night | NAMED_DAY | on WEEKDAY | WEEKDAY | sharp | eastern | pacific, makes: CLOCK, means: 'either_half(clock(DIAL_HOUR), 7)'}
    - {name: hour-and-minutes-in-words, left: 'at (about | around)?', match: '!DIGITS DIAL_HOUR "-"? (!DIGITS NUMBER | oh ONES)', right: NO_NOUN | NAMED_DAY | WEEKDAY | every | LOCAL_TIME | ZONE, when: ONES or NUMBER > 9, makes: CLOCK, means: 'either_half(clock(DIAL_HOUR, NUMBER or ONES), 7)'}
    - {name: hour-as-four-digits, left: 'at (about | abt | around)?', match: '!RECENT_YEAR FOUR_DIGITS', right: '"," !DIGITS | "." !DIGITS | "!" | BREAK | NAMED_DAY | WEEKDAY | on WEEKDAY', not_left: (stood | closed | ended | opened | traded | finished | steady | higher | lower | DIGITS | MEASURE) at, makes: CLOCK, means: clock_in_digits(FOUR_DIGITS)}
    - {name: hour-of-a-day, left: '(NAMED_DAY | WEEKDAY | DAY_PART | _APPOINTMENT) ","? at', match: DIAL_HOUR, right: NO_NOUN, not_right: of, makes: CLOCK, means: 'either_half(clock(DIAL_HOUR), 7)'}
    - {name: hour-in-a-part-of-the-day, match: DIAL_HOUR, right: in the DAY_PART, makes: CLOCK, means: 'either_half(clock(DIAL_HOUR), 7)'}
    - {name: hour-that-opens-a-range, match: DIAL_HOUR, right: (TO | AND) ((DIAL_HOUR | CLOCK) MERIDIEM | NAMED_HOUR), not_left: ANY_MONTH, makes: CLOCK, means: either_half(clock(DIAL_HOUR))}
    - {name: named-hour, match: '(12 | twelve)? NAMED_HOUR', makes: CLOCK, means: NAMED_HOUR}
    - {name: year-with-era, match: 'DIGITS !(ad:lower | ce:lower) ERA | (ad:upper | a.d.) DIGITS', makes: YEAR, means: 'era(ERA or 1, year(DIGITS))'}
    - {name: year-before-one-with-an-era, match: DIGITS, right: (AND | TO) last=DIGITS ERA, not_left: ANY_MONTH, when: (last - DIGITS) * ERA > 0, makes: YEAR, means: 'era(ERA, year(DIGITS))'}
    - {name: winter-across-two-years, match: 'the? winter of? YEAR ~ ("-" | "/") ~ DIGITS', makes: DATE, means: 'of(season(winter), year(number_of(YEAR) + 1))'}
    - {name: decade, match: 'the? (DECADE | (hundreds=TEENS_OR_TENS "-"?)? NAMED_DECADE) ERA?', not_left: 'POSSESSIVE (EARLY_OR_LATE "-"?)? | the (low | high | upper | lower) "-"? | (highs | lows | temperatures) in the (EARLY_OR_LATE "-"?)?', makes: DATE, means: 'era(ERA, DECADE) or DECADE or decade((hundreds or 0) * 100 + NAMED_DECADE)'}
    - {name: century-by-its-rank, match: '(the !(ORDINAL "-" century))? ORDINAL "-"? (century | centuries | big=millennium) ERA?', makes: DATE, means: 'era(ERA or 1, nth(ORDINAL, big and millennium or century))'}
    - {name: century-without-its-unit, match: 'the? ORDINAL', right: '(AND | TO | "/") the? (EARLY_OR_LATE "-"?)? ORDINAL "-"? (century | centuries) ERA?', makes: DATE, means: 'era(ERA or 1, nth(ORDINAL, century))'}
    - {name: year-with-apostrophe, match: '"''" ~ TWO_DIGITS', not_left: DIGITS ~, not_right: ~ "'", makes: YEAR, means: short_year(TWO_DIGITS)}
    - {name: year-in-words, left: 'PREPOSITION | year | ANY_MONTH (ORDINAL ("-"? ORDINAL)?)? ","?', match: 'hundreds=TEENS_OR_TENS "-"? NUMBER | two thousand (and? NUMBER)?', not_right: PLURAL_NOUN, when: absent(hundreds) or hundreds > 14 and hundreds < 21 and NUMBER > 9, makes: YEAR, means: year((hundreds or 20) * 100 + (NUMBER or 0))}
    - {name: short-year-in-words, left: in | since, match: '!(DIGITS | TENS) NUMBER', right: PUNCTUATION | BREAK | and | when | PAST_VERB | he | she | they | we | i, not_left: NUMBER in, not_right: '"-" | and NUMBER', when: NUMBER > 50, makes: YEAR, means: short_year(NUMBER)}
    - {name: year-after-a-cue, left: 'in | since | until | till | during | circa | c. | ca. | ANY_MONTH (DAY_DIGITS | ORDINAL)? ","? | SEASON of? | DOUBTFUL_SEASON of? | year | HOLIDAY | FISCAL | (EARLY_OR_LATE | end) "-"? | EDGE of | (since | until) at least', match: YEAR_DIGITS, not_right: UNITS, makes: YEAR, means: year(YEAR_DIGITS)}
    - {name: old-year, left: PREPOSITION | "(" | YEAR "-" | YEAR_DIGITS (TO | AND), match: YEAR_DIGITS, right: NO_NOUN | PAST_VERB, not_right: of, makes: YEAR, means: year(YEAR_DIGITS)}
    - {name: year-after-about, left: (born | died | founded | built | written | made | begun | from | until | in) (about | around), match: YEAR_DIGITS, right: '!of NO_NOUN', makes: YEAR, means: year(YEAR_DIGITS)}
    - {name: early-year, left: 'in | until | since | year | EARLY_OR_LATE | SEASON of? | ANY_MONTH | EDGE of', match: EARLY_YEAR, right: NO_NOUN | PAST_VERB, not_right: 'of | ~ ("," | ".") ~ DIGITS', makes: YEAR, means: year(EARLY_YEAR)}
    - {name: bare-year, match: RECENT_YEAR, not_left: BOUND | DIGITS "-", not_right: '(other | more | additional | extra) WORD? PLURAL', makes: YEAR, means: year(RECENT_YEAR)}
  dates:
    - {name: the-september-attacks, match: '(september | sept "."?) DAY_OF_MONTH', right: '(terror | terrorist)? (attacks | hijackers | hijackings | commission)', when: DAY_OF_MONTH == 11, makes: DATE, means: 'of(day(11), month(9), year(2001))'}
    - {name: day-and-month, match: '!(DIGITS may:lower (be | have | not)) DAY_AND_MONTH OF_YEAR?', makes: DATE, means: 'of(ANY_WEEKDAY, day(DAY_OF_MONTH), ANY_MONTH, OF_YEAR)'}
    - {name: month-and-day-in-words, match: 'ANY_MONTH:capital DAY_WORD OF_YEAR?', right: '!of NO_NOUN', makes: DATE, means: 'of(day(DAY_WORD), ANY_MONTH, OF_YEAR)'}
    - {name: year-first, match: 'YEAR ","? ANY_MONTH DAY_OF_MONTH', not_left: 'in | by | of | since | until | ANY_MONTH DAY_OF_MONTH? ","?', not_right: OF_YEAR, makes: DATE, means: 'of(day(DAY_OF_MONTH), ANY_MONTH, YEAR)'}
    - {name: last-or-next-day-and-month, match: WHICH DAY_AND_MONTH, not_right: OF_YEAR, makes: DATE, means: 'step(WHICH, of(day(DAY_OF_MONTH), ANY_MONTH))'}
    - {name: weekday-and-day, match: '(last | next | this)? ANY_WEEKDAY ","? the? ORDINAL', right: NO_NOUN, makes: DATE, means: 'of(ANY_WEEKDAY, day(ORDINAL))'}
    - {name: weekday-and-numeric-date, match: 'ANY_WEEKDAY ","? head=DATE', when: unit_of(head) == day}
    - {name: day-of-the-month, left: on | by | until | till | from | since | DAY_PART of, match: the ORDINAL, right: 'PUNCTUATION | BREAK | the | at | and | to | he | she | they | it | WORD:title PAST_VERB | of (the | WHICH | every | each) month', not_right: ~ "-", when: ORDINAL > 3, makes: DATE, means: day(ORDINAL)}
    - {name: named-time-of-a-year, match: '(the month of | this | the !(ANY_MONTH | HOLIDAY | (SEASON | DOUBTFUL_SEASON) DIGITS))? what=(ANY_MONTH | SEASON | DOUBTFUL_SEASON | HOLIDAY) OF_YEAR', makes: DATE, means: 'of(what, OF_YEAR)'}
    - {name: ranked-in-a-period, match: 'the? rank=(ORDINAL | LAST) QUALITY? what=(!quarter UNIT | WEEKDAY)', right: 'of the? (WHICH | every | each)? (ANY_MONTH | YEAR | month | year) | in ANY_MONTH', makes: DATE, means: 'nth(rank, what)'}
    - {name: the-period, match: the (same | comparable | corresponding | like | latest | most recent) (period | fourth=quarter) | the current period, makes: DATE, means: period(fourth and quarter or month)}
    - {name: the-period-of-a-result, left: 'RESULT (!"." ANY){0,8} (in | for | during)', match: the period, not_right: of | from | between | when | that | ENDED | DIGITS | ANY_MONTH, makes: DATE, means: period(month)}
    - {name: the-period-in-passing, left: during, match: the period, right: '"," | "."', scheme: timex3, makes: DATE, means: period(month)}
    - {name: the-period-of-a-year, match: '(the (same | comparable | corresponding | like)? YEAR | WHICH year ~ "''"? ~ s (same | comparable)?) (period | fourth=quarter) | the (same | comparable | corresponding | like) (period | month | fourth=quarter) (in | of) YEAR', makes: DATE, means: 'of(period(fourth and quarter or month), YEAR or step(WHICH, year))'}
    - {name: quarter-by-its-months, match: 'the (WHICH | WHICH_THEN)? (ANY_MONTH (TO | "/"))? closing=ANY_MONTH quarter', makes: DATE, means: 'step(0, quarter, closing)'}
    - {name: quarter-around-its-year, match: the (ORDINAL | closing=ANY_MONTH) YEAR quarter, makes: DATE, means: 'ORDINAL and of(nth(ORDINAL, quarter), YEAR) or step(0, quarter, of(closing, YEAR))'}
    - {name: quarter-in-a-list, match: 'the? ORDINAL', right: '"-"? ("," ORDINAL)? (AND | TO) the? ORDINAL "-"? (quarter | quarters)', makes: DATE, means: 'nth(ORDINAL, quarter)'}
    - {name: last-quarter-of-a-list, left: 'ORDINAL (AND | TO) the?', match: last_one=ORDINAL quarters, makes: DATE, means: 'nth(last_one, quarter)'}
    - {name: the-year-ago-period, match: 'the? (same | comparable | like)? (year "-"? (ago | earlier) | (prior | previous) "-" year) (ORDINAL "-"? fourth=quarter | fourth=quarter | monthly=month | period) | (year "-" (ago | earlier) | prior "-" year) | year (ago | earlier) !FUNCTION_WORD', not_left: INDEFINITE !(ANY "-") | NUMBER, makes: DATE, means: 'of(nth(ORDINAL, quarter), year_on_year(-1, fourth and quarter or month))'}
    - {name: division-of-the-year, match: '!(the? last quarter !(of | in | YEAR)) (the !(FISCAL? ANY "-"))? FISCAL? (rank=(ORDINAL | LAST) "-"? FISCAL? quarter | q ~ rank=MONTH_DIGITS)', not_right: '"-"? (final | finals) | of (the (game | match) | play)', makes: DATE, means: 'nth(rank, quarter)'}
    - {name: quarter-called-a-period, left: 'EARNINGS (!"." ANY){1,14}', match: 'the FISCAL? ORDINAL period', makes: DATE, means: 'nth(ORDINAL, quarter)'}
    - {name: quarter-called-a-period-before-its-noun, match: ORDINAL "-" period, right: EARNINGS, makes: DATE, means: 'nth(ORDINAL, quarter)'}
    - {name: half-of-the-year, match: '(the !(ANY "-"))? FISCAL? (ORDINAL | latter) "-"? HALF_YEAR | h:capital ~ MONTH_DIGITS', not_right: 'of the !(WHICH? FISCAL? year)', makes: DATE, means: 'nth(ORDINAL or MONTH_DIGITS or 2, half_year)'}
    - {name: so-many-in-a-row, match: '(the | INDEFINITE | POSSESSIVE)? ORDINAL ((straight | consecutive | successive) UNIT | UNIT (in a row | running))', not_right: '"-" (on | over)', when: UNIT >= day, makes: DATE, means: 'UNIT == quarter and period(quarter) or step(0, UNIT, topic)'}
    - {name: full-year-before-its-noun, match: full "-" year, right: EARNINGS | forecast | guidance | outlook | target, makes: DATE, means: 'if_future(step(0, year), step(0, year, topic))'}
    - {name: fiscal-year, match: 'the? (FISCAL year? "''"? (YEAR | ~ TWO_DIGITS | TWO_DIGITS !WORD) | YEAR FISCAL year | POSSESSIVE? (WHICH | WHICH_THEN | latest | most recent)? FISCAL year)', makes: DATE, means: 'fiscal(YEAR or short_year(TWO_DIGITS) or step(WHICH_THEN, year, then) or step(WHICH or 0, year))'}
    - {name: social-year, match: 'the? (WHICH | WHICH_THEN)? SOCIAL_YEAR', scheme: timex2, makes: DATE, means: no_value()}
    - {name: today-as-the-present, left: even | still | to | (as | than) (it | they | he | she | we) (is | are), match: today | this day, not_left: to !(this day), not_right: as, makes: DATE, means: 'reference(0, writing)'}
    - {name: today-as-an-age, match: today, right: '~ "''"? ~ s WORD? OF_AN_AGE', makes: DATE, means: 'reference(0, writing)'}
    - {name: today-or-tomorrow-after-its-age, left: OF_AN_AGE of, match: today | ahead=tomorrow, makes: DATE, means: 'reference(ahead and 1 or 0, writing)'}
    - {name: some-day, match: someday | some day | LENGTH, right: '(he | she | it | they | we | you | i)? (WILL | MODAL | be | become)', not_left: '!(BREAK | PUNCTUATION | WILL | MODAL | that | and | but | may) ANY', when: absent(LENGTH) or unit_of(LENGTH) == day and number_of(LENGTH) == 1, makes: DATE, means: reference(1)}
    - {name: present, match: PRESENT, makes: DATE, means: PRESENT}
    - {name: the-present, left: at | for | until | to | in, match: 'the moment | the? present (time | moment)?', right: PUNCTUATION | BREAK | there | we | i | it | they | he | she | is | are | no | with | but | because, makes: DATE, means: reference(0)}
    - {name: this-time, left: at, match: 'this (time | point | moment) (in time)?', not_right: of | last | next, scheme: timex3, makes: DATE, means: reference(0)}
    - {name: until-now, left: to, match: date, right: NO_NOUN | HAVE, not_left: (up | "-") to, not_right: a | an | the | him | her, scheme: timex2, makes: DATE, means: 'reference(0, writing)'}
    - {name: current, match: current, not_left: electric | electrical | ocean | strong | direct | alternating, not_right: account | assets | liabilities | affairs | of | PUNCTUATION, makes: BARE, means: 'reference(0, writing)'}
    - {name: recently, match: '(more | most | very)? recently | lately | (ages | a (short | long | little)? while | (a (short | long) | some) time | (not (so | very)?)? long) ago', not_left: as | how, makes: DATE, means: reference(-1)}
    - {name: past-adjective, match: recent | former, not_right: UNITS | NO_NOUN, scheme: timex2, makes: BARE, means: reference(-1)}
    - {name: past-or-future, match: 'the (near | recent | distant | foreseeable | immediate)? (future | gone=past)', right: NO_NOUN | PAST_VERB | PRESENT_VERB | MODAL, makes: DATE, means: reference(gone and -1 or 1)}
    - {name: future-adjective, match: future, makes: BARE, means: reference(1)}
    - {name: the-last-unit, left: over | for | in | during | within | through | throughout | of, match: the (last | latest | ahead=(next | coming)) UNIT, not_left: (period | NAMED) of, not_right: 'of | ~ "''"? ~ s', when: UNIT != quarter and UNIT < century and (UNIT != day or absent(ahead)), makes: DURATION, means: 'anchored(duration(1, UNIT), ahead and starting or ending)'}
    - {name: the-past-unit, match: the past UNIT, makes: DURATION, means: 'anchored(duration(1, UNIT), ending)'}
    - {name: the-last-or-next-unit-or-so, match: the (last | past | ahead=(next | coming)) UNIT (or (so | vague=two) | half=AND_A_HALF), makes: DURATION, means: 'anchored(vague and several(UNIT) or duration(half and 1.5 or 1, UNIT), ahead and starting or ending)'}
    - {name: the-next-one, match: 'the next (business | trading | working)? what=(UNIT | NAMED)', makes: DATE, means: 'step(1, what, then)'}
    - {name: last-or-next-named-time, match: 'WHICH (month of)? NAMED | !(DOUBTFUL_MONTH | DOUBTFUL_SEASON) NAMED (back=last | next) !(WORD | DIGITS)', not_left: the !(current | coming | upcoming), makes: DATE, means: 'step(WHICH or back and -1 or 1, NAMED)'}
    - {name: last-or-next-unit, match: '(the !next)? WHICH (calendar | full)? UNIT', not_left: POSSESSIVE !(current | next | coming), when: UNIT > day or UNIT == day and WHICH >= 0, makes: DATE, means: 'step(WHICH, UNIT, UNIT == day and then or now)'}
    - {name: the-one-before-or-after, match: '!(following (ANY_MONTH | WEEKDAY) ~ "''"? ~ s) the? WHICH_THEN (business | trading | working)? what=(UNIT | !may NAMED)', not_left: SAID !the | _THINKING !(!that ANY | that ANY NO_NOUN) | (those | PLURAL) !(!that ANY | that !fall), not_right: DAY_OF_MONTH | YEAR, makes: DATE, means: 'step(WHICH_THEN, what, then)'}
    - {name: the-one-before-last, match: the what=(UNIT | NAMED) (back=(before last) | after next), not_right: UNIT | NAMED, makes: DATE, means: 'step(back and -2 or 2, what)'}
    - {name: the-day-in-apposition, left: '(ANY_MONTH DAY_OF_MONTH | WEEKDAY) ","', match: the day (before | after), right: WORD, makes: DATE, means: 'step(0, day, then)'}
    - {name: the-day-after, match: the what=(UNIT | DAY_PART | WEEKDAY | SEASON) EARLIER_OR_LATER, not_left: (EARLY_OR_LATE | earlier | later) in, not_right: 'NAMED_DAY | WHICH? (ANY_WEEKDAY | ANY_MONTH | HOLIDAY)', makes: DATE, means: 'step(EARLIER_OR_LATER, what, then)'}
    - {name: week-of-a-holiday, match: HOLIDAY UNIT, when: UNIT == week or UNIT == weekend, makes: DATE, means: 'step(0, UNIT, offset(-1, duration(1, day), HOLIDAY))'}
    - {name: the-new-year, match: the new year, not_right: '~ "''"? ~ s', makes: DATE, means: 'step(0, year, of(day(1), month(1)))'}
    - {name: that-point-in-a-story, left: at | by | from | until | since, match: (this | that) point | this time | the time, right: 'NO_NOUN | WORD:capital | PAST_VERB', not_right: of | that | he | she | they | it | we | i | you | the | when, scheme: timex2, makes: DATE, means: period()}
    - {name: that-period, left: during | throughout | in | over | at | for | around | about, match: (this | that) (period | era) | (this | that | the same | some | a (short | long)) time, not_left: at !(the same), not_right: of | last | next, scheme: timex2, makes: DATE, means: no_value()}
    - {name: that-time, match: (that | this | the same) exact=date | that time, makes: DATE, means: 'exact and step(0, day, then) or period()'}
    - {name: ranked-unit, match: '(the | POSSESSIVE | a)? (ORDINAL | final | opening) QUALITY? UNIT | the last QUALITY? UNIT', not_right: '"-" | anniversary', when: UNIT >= day and UNIT <= year and UNIT != quarter, makes: DURATION, means: 'duration(1, UNIT)'}
    - {name: numbered-day, match: day NUMBER, right: NO_NOUN, not_left: INDEFINITE | the | per | WHICH | WHICH_THEN | every | each | NUMBER, not_right: ~ ANY ~ DIGITS, makes: DURATION, means: 'duration(1, day)'}
    - {name: year, match: '((the (full | calendar)? | calendar) (year | years) | calendar)? YEAR', makes: DATE, means: YEAR}
    - {name: month-after-a-cue, left: 'PREPOSITION | EARLY_OR_LATE "-"? | every | each | ANY_MONTH ("," | AND | TO | "/")', match: '(the month of)? what=(DOUBTFUL_MONTH | SHORT_MONTH:capital)', not_left: 'to !WORD:capital', makes: NAMED_DATE, means: what}
    - {name: capitalized-month, match: 'what=(DOUBTFUL_MONTH:title | (!(jan | mar | jun) SHORT_MONTH))', not_left: 'BREAK | "|" | !("," | "(" | "-") PUNCTUATION | !FUNCTION_WORD WORD:title', not_right: 'on WORD:title | to WORD:title', makes: NAMED_DATE, means: what}
    - {name: month-of-a-thing, match: 'DOUBTFUL_MONTH:title', right: '(!FUNCTION_WORD WORD:lower)? (futures | delivery | contract | EARNINGS)', not_left: '!FUNCTION_WORD WORD:title', makes: NAMED_DATE, means: DOUBTFUL_MONTH}
    - {name: fall-as-a-season, left: '(!to PREPOSITION the? | SEASON AND) | EARLY_OR_LATE "-"? | every | each', match: DOUBTFUL_SEASON, not_right: of !(WHICH | WHICH_THEN) | of ANY !year | in | from, makes: NAMED_DATE, means: DOUBTFUL_SEASON}
    - {name: short-weekday, left: 'on | until | till | by | every | from | (ANY_WEEKDAY DAY_PART?) ("," | AND | TO | "/")', match: SHORT_WEEKDAY, makes: NAMED_DATE, means: SHORT_WEEKDAY}
    - {name: short-weekday-with-a-time, match: SHORT_WEEKDAY, right: '("," | at)? CLOCK | DAY_PART | (TO | "/") ANY_WEEKDAY', not_left: the | he | she | they | we | i, makes: NAMED_DATE, means: SHORT_WEEKDAY}
    - {name: named-time, match: '(the month of)? what=(MONTH | WEEKDAY | HOLIDAY | NAMED_DAY | SEASON | EDGE_OF_A_UNIT)', makes: NAMED_DATE, means: what}
    - {name: part-of-the-day, match: '(EARLY_OR_LATE "-"?)? DAY_PART', makes: PART, means: 'mod(EARLY_OR_LATE, DAY_PART)'}
    - {name: clock-time, match: 'CLOCK (hrs | hours | ~ h)? (ZONE_AND_SHIFT | "(" (ZONE_AND_SHIFT | LOCAL_TIME) ")" | LOCAL_TIME)?', makes: TIME, means: 'of(CLOCK, zone(ZONE + (shift and (plus and shift or 0 - shift) or 0)))'}
    - {name: compound-length, match: 'a=LENGTH ("," b=LENGTH)? (","? and | comma=",")? c=LENGTH', when: absent(comma) or unit_of(c) < hour, makes: LENGTH, means: 'plus(a, b, c)'}
    - {name: frequency, match: FREQUENCY, makes: SET, means: FREQUENCY}
  offsets:
    - {name: a-year-before-the-period, match: LENGTH (earlier | before !(WORD | DAY_LIKE) | previously), when: unit_of(LENGTH) == year and number_of(LENGTH) == 1, makes: DATE, means: year_on_year(-1)}
    - {name: a-year-ago-in-a-comparison, left: 'from | with | than | above | below | against | versus | "$" ANY | MEASURE ","? | share ","?', match: LENGTH ago, when: unit_of(LENGTH) == year and number_of(LENGTH) == 1, makes: DATE, means: year_on_year(-1)}
    - {name: a-year-ago-in-results, left: BREAK | ".", match: LENGTH ago, right: '","? (it | the WORD)? (earned | had | posted | reported | EARNINGS)', when: unit_of(LENGTH) == year and number_of(LENGTH) == 1, makes: DATE, means: year_on_year(-1)}
    - {name: ago, match: (MEASURED | UNITS) (ago | back !(PREPOSITION | at | home | ~ "-")), makes: DATE, means: 'offset(-1, mod(BOUND, LENGTH or several(UNITS)))'}
    - {name: offset-from-a-date, match: MEASURED (BEFORE_OR_AFTER | back=ago) anchor=DAY_LIKE, not_right: TO, when: absent(back) or unit_of(anchor) == day, scheme: timex2, makes: DATE, means: 'offset(BEFORE_OR_AFTER or -1, mod(BOUND, LENGTH), anchor)', nested: [anchor]}
    - {name: the-eve-of-a-date, match: the (eve of | UNIT (before | later=after)) anchor=DAY_LIKE, not_right: '~ "''"? ~ s', when: unit_of(anchor) == day and (UNIT or day) == day, makes: DATE, means: 'offset(later and 1 or -1, duration(1, day), anchor)', nested: [anchor]}
    - {name: so-long-ago-to-the-day, match: LENGTH ago anchor=DAY_LIKE, when: unit_of(anchor) == day, scheme: timex3, makes: DATE, means: 'offset(-1, LENGTH, anchor)'}
    - {name: duration-from-a-date, match: MEASURED, right: BEFORE_OR_AFTER anchor=DAY_LIKE, scheme: timex3, makes: DURATION, means: 'measured(offset(BEFORE_OR_AFTER, mod(BOUND, LENGTH), anchor))'}
    - {name: offset-in-apposition, left: 'DAY_LIKE ("," | "(")', match: MEASURED !from BEFORE_OR_AFTER, right: WORD, when: unit_of(LENGTH) >= unit_of(DAY_LIKE), scheme: timex2, makes: EVENT_OFFSET, means: 'step(0, unit_of(LENGTH), then)'}
    - {name: offset-from-an-event, match: (MEASURED | UNITS) !from BEFORE_OR_AFTER, right: WORD, not_left: for | take | took, not_right: and | in | on | at | but, scheme: timex2, makes: EVENT_OFFSET, means: 'offset(BEFORE_OR_AFTER, mod(BOUND, LENGTH or several(UNITS)), event)'}
    - {name: earlier-or-later, match: (MEASURED | UNITS) (!(before | after | prior | previous | following) EARLIER_OR_LATER | EARLIER_OR_LATER !(WORD | DIGITS | DAY_LIKE | TIME | PART)), not_left: 'for (!(LENGTH | BOUND) | !(ANY{1,3} (earlier | later | following | before)))', not_right: than, makes: DATE, means: 'offset(EARLIER_OR_LATER, mod(BOUND, LENGTH or several(UNITS)), then)'}
    - {name: so-long-on, left: BREAK | PUNCTUATION | and | but | now, match: MEASURED on, right: '","', makes: DATE, means: 'offset(1, mod(BOUND, LENGTH), then)'}
    - {name: in-so-long, left: in, match: 'MEASURED ((~ "''"? ~ s | ~ "''")? time)?', not_right: of | "-" | (AND | TO) NUMBER, scheme: timex2, makes: DURATION, means: 'if_future(offset(1, mod(BOUND, LENGTH)), anchored(mod(BOUND, LENGTH), starting, story))'}
    - {name: the-past-or-coming-length, match: '(the | these)? (most? STRETCH (LENGTH | FEW? UNITS) | NUMBER STRETCH UNITS) (or (so | two))? | (the? (LENGTH | UNITS) | the UNIT) (ahead !of | to come)', not_left: (WILL | MODAL | that | which | to) !(!last ANY), not_right: of (DAY_LIKE | the UNIT), makes: DURATION, means: 'anchored(LENGTH or duration(1, UNIT) or duration(NUMBER, UNITS), STRETCH or starting)'}
    - {name: stretch-before-or-after, match: '(the NUMBER? | !following) STRETCH_THEN (LENGTH | UNITS)', not_left: PAST_VERB !the, makes: DURATION, means: 'anchored(LENGTH or duration(NUMBER, UNITS), STRETCH_THEN, then)'}
    - {name: the-first-or-last-length-of, match: 'the? (opening=first | last | final) LENGTH of (whole=DAY_LIKE | the UNIT)', makes: DURATION, means: 'anchored(LENGTH, opening and starting or ending, whole or step(0, UNIT))', nested: [whole]}
    - {name: the-first-length, match: 'the? (first | final | remaining | initial | same) LENGTH period?', makes: DURATION, means: 'anchored(LENGTH, starting, story)'}
    - {name: length-up-to-an-event, left: after | following, match: MEASURED, makes: DURATION, means: 'anchored(mod(BOUND, LENGTH), ending, story)'}
    - {name: every, match: '(every | each_one=each) (single | (first | third | fourth | last) !UNIT)? what=(UNIT | !second SHORT_UNIT:lower | LENGTH | NAMED_DATE | PART) (or so)?', makes: SET, means: 'every(what, each_one and each or every)'}
    - {name: every-other, match: every (other | second) (UNIT | NAMED_DATE), makes: SET, means: 'every(duration(2, UNIT or recurs_in(NAMED_DATE)), every)'}
    - {name: times-per-unit, match: '(one_time=once | twice | NUMBER times) "-"? (LENGTH | (per | every | each | a "-") (UNIT | LENGTH) | SET)', makes: SET, means: 'times(NUMBER or one_time and 1 or 2, SET or every(LENGTH or duration(1, UNIT)))'}
    - {name: rate, match: 'per "-"? UNIT', makes: SET, means: 'every(duration(1, UNIT))'}
    - {name: rate-with-an-article, left: 'MEASURE | LENGTH | NUMBER PLURAL? | times | (dozens | hundreds | thousands | millions) of WORD | (MEASURE | NUMBER PLURAL) of (!FUNCTION_WORD WORD){1,2}', match: LENGTH, when: number_of(LENGTH) == 1, makes: SET, means: every(LENGTH)}
    - {name: habitual-day, match: WEEKDAYS | NAMED_DATE NAMED_TIMES | weekends, not_left: NUMBER, makes: SET, means: 'every(WEEKDAYS or NAMED_DATE and of(NAMED_TIMES, NAMED_DATE) or some(weekend))'}
    - {name: length-without-its-unit, match: NUMBER, right: '"-"? (AND | TO) LENGTH !ago', not_left: ANY_MONTH | LABEL, when: NUMBER < number_of(LENGTH), makes: DURATION, means: 'duration(NUMBER, unit_of(LENGTH))'}
    - {name: offset-without-its-unit, match: NUMBER, right: (AND | TO) LENGTH ago, when: NUMBER < number_of(LENGTH), makes: DATE, means: 'offset(-1, duration(NUMBER, unit_of(LENGTH)))'}
    - {name: day-before-its-month, match: 'the? DAY_OF_MONTH', right: MORE_MEMBERS (AND | TO | "/") DATE, not_left: 'ANY_MONTH | LABEL | DIGITS ~ ("." | "," | ":" | "/")', when: unit_of(DATE) == day, makes: DATE, means: day(DAY_OF_MONTH)}
    - {name: day-after-its-month, left: 'start=DATE MORE_MEMBERS (AND | TO | "/" | "," !(DIGITS !("-" | "," | AND)))', match: 'DAY_OF_MONTH ("," whole=DATE)?', not_right: 'PLURAL_NOUN | ~ ":"', when: unit_of(start) == day and recurs_in(start) > month and (absent(whole) or unit_of(whole) == year), makes: DATE, means: 'of(day(DAY_OF_MONTH), whole)'}
    - {name: year-without-its-century, left: DATE ~ ("-" | "/") ~, match: TWO_DIGITS, when: unit_of(DATE) == year, makes: DATE, means: short_year(TWO_DIGITS)}
    - {name: age, match: 'MEASURED ("-"? old | of age)', scheme: timex2, makes: DURATION, means: 'mod(BOUND, LENGTH)'}
    - {name: length, match: 'MEASURED ("-" long)? | (a | the) (period of MEASURED | LENGTH period)', makes: DURATION, means: 'anchored(mod(BOUND, LENGTH), starting, story)'}
    - {name: bare-plural, match: '(those | these | long)? UNITS', not_left: '(number | lots | lot | couple) of | WORD:capital !UNITS:lower | working | opening | office', not_right: of (DAY_LIKE | the (UNIT | PART)), when: UNITS != quarter, makes: DURATION, means: 'anchored(several(UNITS), starting, story)'}
    - {name: all-of-a-unit, match: '(all | the (whole | entire)) (UNIT | PART) long?', not_left: of | for, not_right: of | ~ s, makes: DURATION, means: 'anchored(duration(1, UNIT or PART), starting, story)'}
    - {name: a-day-of-some-kind, match: '(INDEFINITE | the | another)? (very | really | such a)? MOOD{1,2} UNIT', not_right: PLURAL | ~ s, when: UNIT >= day and UNIT != weekend and UNIT != quarter, scheme: timex3, makes: DURATION, means: 'duration(1, UNIT)'}
    - {name: named-date, match: NAMED_DATE, makes: DATE, means: NAMED_DATE}
  chains:
    - {name: period-that-ends-on-a-date, match: 'the? (latest | current | full)? UNIT', right: '(","? ENDED on? | to) DATE', when: UNIT >= week and unit_of(DATE) < UNIT, makes: DATE, means: 'step(0, UNIT, ENDED < 0 and lean(-1, DATE) or DATE)'}
    - {name: weekend-of-a-week, match: 'the? UNIT of? DATE', when: UNIT == weekend and unit_of(DATE) == week, makes: DATE, means: 'of(some(weekend), DATE)'}
    - {name: further-day-of-a-set, left: 'SET (("," | AND | TO) DATE){0,5} ("," | ","? AND | TO)', match: 'habitual=DATE PART?', when: recurs_in(habitual) == week, makes: SET, means: 'every(of(PART, habitual))'}
    - {name: hour-in-a-part-of-a-day, match: 'TIME ((in | on) the | at) PART (of DATE)? | TIME (on | ",")? DATE PART', when: absent(DATE) or unit_of(DATE) == day, makes: TIME, means: 'of(TIME, PART, DATE)'}
    - {name: day-and-its-part, match: 'DATE (~ "-" ~)? PART | !(morning | evening | afternoon | night) PART DATE', when: unit_of(DATE) == day or recurs_in(DATE) == year and unit_of(DATE) <= season, makes: DATE, means: 'of(PART, DATE)'}
    - {name: day-and-hour, match: 'DATE ("," | "@")? TIME | TIME ","? DATE', when: unit_of(DATE) <= day, makes: TIME, means: 'of(TIME, DATE)'}
    - {name: part-of-a-whole, match: 'the? part=(PART | DATE) of (the | POSSESSIVE)? whole=DATE', when: unit_of(part) < unit_of(whole) and (unit_of(part) >= day or unit_of(whole) <= day), makes: DATE, means: 'of(part, whole)'}
    - {name: part-and-whole, match: part=DATE whole=DATE, when: unit_of(part) < unit_of(whole) and unit_of(whole) == (recurs_in(part) or year) and (recurs_in(part) or unit_of(part) >= month), makes: DATE, means: 'of(part, whole)'}
    - {name: small-hours-of-a-day, match: the (early | small | wee) UNITS of DATE, when: UNITS == hour and unit_of(DATE) == day, not_right: PART, makes: DATE, means: 'mod(start, of(part(morning), DATE))'}
    - {name: date-and-its-weekday, match: 'head=DATE (","? named=DATE | "(" named=DATE ")")', not_right: WORD, when: recurs_in(named) == week and unit_of(head) == day and recurs_in(head) != week}
    - {name: year-and-its-part, match: 'whole=DATE (~ "''"? ~ s)? part=DATE', when: unit_of(whole) == year and unit_of(part) > month and unit_of(part) < year, makes: DATE, means: 'of(part, whole)'}
    - {name: ranked-in-a-month, match: part=DATE in whole=DATE, when: recurs_in(part) == month and unit_of(whole) == month or unit_of(part) == quarter and unit_of(whole) == year, makes: DATE, means: 'of(part, whole)'}
    - {name: part-of-the-current-unit, match: part=DATE of (the | POSSESSIVE) UNIT, when: unit_of(part) < UNIT, makes: DATE, means: 'of(part, step(0, UNIT))'}
    - {name: week-of-a-day, match: the UNIT of DATE, when: UNIT == week or UNIT == weekend, makes: DATE, means: 'step(0, UNIT, DATE)'}
    - {name: part-of-every, match: part=DATE of SET | SET part=(PART | TIME), makes: SET, means: 'at(part, SET)'}
  edges:
    - {name: edge-of-a-time, match: '(the? EDGE of the? | (the !((early | late) "-"))? EARLY_OR_LATE ("-" | (in | on) the?)?) what=(DATE | PART)', when: unit_of(what), makes: DATE, means: 'mod(EDGE or EARLY_OR_LATE, what)'}
    - {name: end-before-its-period, match: '(year "-"? end | end ~ "-") what=DATE', when: unit_of(what) >= month, makes: DATE, means: 'mod(end, what)'}
    - {name: end-without-its-hyphen, left: at | by | until | since | for | from, match: end DATE, when: unit_of(DATE) >= month, makes: DATE, means: 'mod(end, DATE)'}
    - {name: half-of-a-period, match: 'the? (opening=first | second | latter) half of the? DATE', makes: DATE, means: 'mod(opening and start or end, DATE)'}
    - {name: turn-of-a-period, match: the turn of the UNIT, when: UNIT >= year, makes: DATE, means: 'mod(start, if_future(step(1, UNIT), step(0, UNIT)))'}
    - {name: edge-of-the-current-unit, match: '(the? EDGE of the? | EARLY_OR_LATE ("-" | in the)) UNIT | UNIT (~ "''"? ~ s | "-")? end', when: UNIT >= day, makes: DATE, means: 'mod(EDGE or EARLY_OR_LATE or end, step(0, UNIT, UNIT == day and topic or now))'}
    - {name: earlier-or-later-in, match: '(earlier | later) ((in the? | on)? DATE | in the UNIT)', when: absent(DATE) or absent(recurs_in(DATE)) or unit_of(DATE) > day, makes: DATE, means: 'DATE or step(0, UNIT, topic)'}
    - {name: rest-of, match: 'the? (rest | remainder) of (DATE | the UNIT)', makes: DATE, means: 'DATE or step(0, UNIT, UNIT > year and topic or now)'}
    - {name: all-of-a-season, match: 'all head=DATE long?', right: NO_NOUN, when: unit_of(head) == season}
    - {name: the-quarter, match: the quarter, not_right: of !("$" | DIGITS | MEASURE) | "-" | final | finals, makes: DATE, means: period(quarter)}
    - {name: the-current-unit, match: 'the (entire | whole | full)? UNIT', not_right: 'of | "-" | when | that | he | she | they | i | we | DATE | WORD:capital | (before | after) DATE', when: UNIT >= day and UNIT <= year and UNIT != quarter and UNIT != weekend, makes: DATE, means: 'step(0, UNIT, topic)'}
    - {name: the-weekend, match: '((the | a | another) MOOD?)? UNIT', when: UNIT == weekend, makes: DATE, means: some(weekend)}
    - {name: generic-part-of-the-day, left: at | by, match: PART, scheme: timex2, makes: DATE, means: generic(PART)}
    - {name: part-of-the-day-as-a-kind, match: PART, right: '!PRESENT_VERB PLURAL:lower', not_left: the | DATE, scheme: timex2, makes: DATE, means: generic(PART)}
    - {name: part-of-some-day, match: '(INDEFINITE | one) MOOD{0,2} PART', right: in DATE, when: unit_of(DATE) > day, makes: DATE, means: 'of(PART, DATE)'}
    - {name: the-part-of-the-day, match: 'the? PART | INDEFINITE PART !(!FUNCTION_WORD WORD)', makes: DATE, means: PART}
    - {name: overnight, match: overnight, right: NO_NOUN, makes: DATE, means: part(night)}
  extents:
    - {name: around-a-time, match: (about | around | approximately | roughly | circa | ca. | c.) head=(TIME | DATE), when: unit_of(head) < day_part or unit_of(head) >= month, scheme: timex2, means: 'mod(approx, head)'}
    - {name: before-or-after-as-a-prefix, match: (early=pre | post) ~ "-" ~ head=DATE, means: 'mod(early and before or after, head)'}
    - {name: with-its-event, match: 'the? head=EVENT_OFFSET (the | a | an | POSSESSIVE)? (!(FUNCTION_WORD | PAST_VERB) WORD){1,3}', makes: DATE}
    - {name: before-its-event, match: head=EVENT_OFFSET, makes: DATE}
    - {name: determiner-of-a-head-noun, match: (the | a | owner=POSSESSIVE) head=(DATE | DURATION), right: NO_NOUN | ENDED | PRESENT_VERB | MODAL | ADVERB, not_right: '~ "-" | ~ "''"? ~ s | ''"'' WORD', when: absent(owner) and (unit_of(head) != day or recurs_in(head) == week) or unit_of(head) == quarter}
    - {name: stressed, match: (just | only) head=(DATE | DURATION), scheme: timex2}
    - {name: with-its-activity, match: 'the? head=DURATION of (the | POSSESSIVE)? (!(FUNCTION_WORD | PAST_VERB) WORD){1,2}', scheme: timex2}
    - {name: bare-adjective, match: head=BARE, makes: DATE}
  links:
    - {name: period-up-to-a-date, left: in | for | over, match: head=DATE, right: to DATE, when: absent(recurs_in(head)) and unit_of(head) >= week and unit_of(DATE) < year}
    - {name: range, match: head=(DATE | TIME), right: (TO | "/") (DATE | hour=TIME), when: absent(hour) or unit_of(head) < day or (recurs_in(hour) or year) != day, link: range}
    - {name: range-between, left: between, match: head=(DATE | TIME), right: and (DATE | TIME), link: range}
    - {name: list, match: head=(DATE | TIME), right: '(","? AND | ",") other=(DATE | TIME)', when: unit_of(head) == unit_of(other), link: list}
cues:
  - {name: full-stop, match: 'BREAK | "!" | "?" | ";" | "."', not_left: ABBREVIATION, not_right: '~ (DIGITS | WORD:lower)', signals: sentence}
  - {name: due-to, match: due to, not_left: '(BE | WAS) (!CAUSAL_ADVERB ADVERB){0,2} | PUNCTUATION', signals: ignore}
  - {name: that-is, match: that is, left: PUNCTUATION, right: '","', signals: ignore}
  - {name: planned, match: '(BE | WAS | HAVE been)? ADVERBS (PLANNED | planned for) (to (be ADVERBS PAST_VERB)?)? | (BE | WAS) (planned | to (be PAST_VERB)?) | to be PAST_VERB', not_left: as | than, not_right: to (a | an | the), signals: future}
  - {name: intention, left: INTENDED, match: to ADVERBS DATED_ACT, signals: future}
  - {name: birthday-not-reached, match: would have (turned | celebrated | been DIGITS), signals: present}
  - {name: deed-that-is-done, match: (ANSWERING_FOR (of | with | over | for) | (after | since) GERUND), not_left: '(WILL | MODAL | SCHEDULING) (!PUNCTUATION ANY){1,9}', signals: past}
  - {name: future, match: '(WILL | !(could (not | see | hear | be (reached | located | found | seen | heard))) MODAL | may:lower) (ADVERBS (be | get) ADVERBS (PAST_VERB | SAID))?', not_right: ADVERBS have ADVERBS (PAST_VERB | SAID | SAME_IN_THE_PAST | been | had) | not (say | comment), signals: future}
  - {name: pluperfect, match: 'had ADVERBS (been ADVERBS)? (PAST_VERB | SAID) | had been', signals: flashback}
  - {name: reporting, match: SAID, signals: report}
  - {name: present-passive, match: 'BE ADVERBS being? PAST_VERB', not_left: DIGITS !(!am ANY), signals: neutral}
  - {name: adjective-in-ed, match: (the | a | an | POSSESSIVE) PAST_VERB, signals: ignore}
  - {name: past, match: 'PAST_VERB | WAS | had | HAVE been | could not | couldn''t | (WORD:title | he | she) SAME_IN_THE_PAST | the !PLURAL WORD SAME_IN_THE_PAST (a | an | the | POSSESSIVE)', signals: past}
  - {name: timetable-present, match: ON_SCHEDULE | BE running for, not_right: PAST_VERB | WAS, signals: future}
  - {name: present-tense, match: PRESENT_VERB | BE | (PLURAL | i | we | they) DATED_ACT, not_left: DIGITS !(!am ANY) | WAS ADVERBS !(!available ANY), signals: present}
  - {name: third-person-present, left: (he | she | it) ADVERBS, match: 'PLURAL:lower', not_left: PREPOSITION it, signals: present}
  - {name: new-clause, match: 'SUBORDINATOR | ":" | "," and', signals: clause}
  - {name: coordinated-clause, match: 'and | ","', right: '(on | in)? (WEEKDAY | MONTH)', not_left: WEEKDAY | MONTH | DIGITS, signals: clause}
  - {name: since, left: 'since (the | (the | POSSESSIVE) (!(PUNCTUATION | MODAL) ANY){1,3} (in | on))?', signals: past}
  - {name: date-that-was-given-up, left: '(originally | initially | previously | had been) (SCHEDULING | PLANNED) (!PUNCTUATION ANY){0,4}', signals: neutral}
  - {name: date-that-may-have-passed, left: 'WAS ADVERBS (due | scheduled | slated | expected) (on | in | for | by)?', right: 'the? (ANY_MONTH | DAY_DIGITS | ORDINAL)', signals: present}
  - {name: date-that-was-missed, left: '(missed | skipped | defaulted | omitted) (!"," ANY){1,9} due (on | in)?', signals: past}
  - {name: date-that-is-set, left: 'SCHEDULING (!(PUNCTUATION | SUBORDINATOR) ANY){0,5} (for | to | until | till | through | (date | deadline) of | redemption on) | (gave | give | gives) (!PUNCTUATION ANY){1,3} until | INTENDED to (!PUNCTUATION ANY){1,6} (until | through) | (is | remains) in (effect | force) through | (for (delivery | shipment | completion | release | publication) | maturing) (in | on | by | between | from) (EARLY_OR_LATE "-"?)?', signals: future}
  - {name: deadline, left: 'to !(the | INDEFINITE | POSSESSIVE | DIGITS) WORD:lower (!PUNCTUATION ANY){0,6} by (the | (NAMED_HOUR | DIGITS MERIDIEM) on)?', not_left: '(PAST_EVENT | rose | fell | grew | risen | fallen | grown) ANY{0,3} to ANY{1,7} by the?', signals: future}
  - {name: until-a-weekday, left: until | till, right: '(DIGITS | "." | ":" | a | p | m | MERIDIEM | ZONE | noon | midnight){0,6} WEEKDAY', not_left: '(not | t | never | WENT_ON | had been) (!PUNCTUATION ANY){0,6} (until | till) | until:title', signals: future}
  - {name: end-of-a-term, left: '((BE | HAVE) ADVERBS PAST_VERB | to (keep | run | stay | remain | last | continue)) (!(PUNCTUATION | SUBORDINATOR | WAS) ANY){0,6} (until | till | through) the? | now (and | until | till | through | to) the?', not_left: '(HAVE ADVERBS WENT_ON | not | t) (!PUNCTUATION ANY){0,8} (until | till | through) the?', not_right: '(!PUNCTUATION ANY){1,6} "," when', signals: present}
  - {name: end-of-what-is-running, left: until | till | through, right: '(the? EDGE of | DAY_DIGITS)? ANY_MONTH', not_left: '(PAST_VERB | WAS | had | from | ANY_MONTH | DIGITS) (!("." | SUBORDINATOR) ANY){1,14}', not_right: '(the? EDGE of | DAY_DIGITS)? ANY_MONTH (!"." ANY){0,12} (!SAID PAST_VERB | WAS | had)', signals: present}
  - {name: ended, left: 'ended (in | on)?', signals: past}
  - {name: period-that-has-ended, right: '","? (that | which)? ended', signals: past}
  - {name: period-of-a-forecast, left: _FORECAST_FOR, right: 'the FISCAL? UNIT (ending | beginning | starting)', signals: future}
  - {name: end-of-a-forecast, left: '_FORECAST_FOR the FISCAL? UNIT (ending | beginning | starting) (in | on)?', signals: future}
  - {name: ending, left: '(ending | that ends | which ends | beginning | starting | effective | payable) (in | on)?', right: ANY_MONTH | DIGITS | WEEKDAY, not_left: '(!SAID PAST_VERB | WAS | had) (!PUNCTUATION ANY){0,8} (ending | beginning | starting | effective) (in | on)?', not_right: '(!("." | SUBORDINATOR | WILL | be | to | and) ANY){1,6} (WAS | !(SAID | _FORESAW) PAST_VERB)', signals: future}
  - {name: date-of-a-past-event, right: '(~ "''"? ~ s (!FUNCTION_WORD WORD)?)? PAST_EVENT', signals: past}
  - {name: month-of-a-record, left: the | INDEFINITE | POSSESSIVE | PREPOSITION | above | below, right: 'ANY_MONTH DAY_DIGITS? (~ "''"? ~ s)? (!FUNCTION_WORD WORD)? ON_RECORD', not_left: in | on | for | by | until | (for | await | awaiting | of) the, signals: past}
  - {name: date-of-an-outcome, right: '~ "''"? ~ s (!FUNCTION_WORD WORD)? OUTCOME', not_left: '(WILL | MODAL | PLANNED | ahead | before | for) (!PUNCTUATION ANY){1,9}', not_right: '(!"." ANY){2,9} (WILL | MODAL | PLANNED)', signals: past}
  - {name: past-event-and-its-date, left: '(the | POSSESSIVE | ~ s | (over | after | following) INDEFINITE) (!FUNCTION_WORD WORD)? PAST_EVENT (on | in | of)?', not_left: '(WILL | PLANNED) (!PUNCTUATION ANY){2,9}', signals: past}
  - {name: event-that-is-behind, left: '(after | following) ((the | INDEFINITE | POSSESSIVE) (!FUNCTION_WORD WORD){1,2} | one) (on | in | of)', not_left: '(WILL | MODAL | PLANNED | SCHEDULING | to | until) (!"." ANY){4,12}', not_right: '(!"." ANY){1,9} (WILL | MODAL | PLANNED)', signals: past}
  - {name: term-of-comparison, left: 'compared (with | to) | (up | down | unchanged) (DIGITS ANY{0,4})? from', right: WEEKDAY | ANY_MONTH, signals: past}
  - {name: figure-to-compare-with, left: '(than | as) (in | on) | (against | versus | from | compared (with | to)) (!PUNCTUATION ANY){0,4} DIGITS (("." | ",") DIGITS){0,2} ("%" | !FUNCTION_WORD WORD){0,2} in', right: '(EARLY_OR_LATE "-"?)? ANY_MONTH | WEEKDAY', not_left: '(WILL | MODAL | PLANNED | rather) (!"." ANY){2,14}', signals: past}
  - {name: date-of-a-forecast, left: (projected | forecast | predicted | estimated | anticipated) in, right: ANY_MONTH, not_left: (BE | WAS | be | been) ADVERBS ANY in, signals: past}
  - {name: ahead-of-an-event, left: ahead of | in advance of | (awaited | awaiting | await) | (tickets | prepare | prepared | preparing | preparations | fit | time) for, not_left: 'had (!PUNCTUATION ANY){1,9} | (well | far | slightly | MEASURE) ahead of', signals: present}
  - {name: month-of-a-contract, right: MORE_DATES (delivery | shipment | expiration | expiry | deadline | futures), signals: future}
  - {name: month-of-a-traded-contract, left: '!(in | on) ANY | BREAK', right: 'ANY_MONTH MORE_DATES (!(FUNCTION_WORD | PAST_VERB | SAID | SAME_IN_THE_PAST) WORD){0,2} (delivery | futures | (contract | contracts | bonds) (PRICE_MOVE | was (up | down)))', signals: future}
  - {name: opening-hours, left: '((opening | office | business | visiting) hours | hours (":" | are) | weekdays | usually | normally | always | routinely | typically | (i | we | they | he | she) used to) (!"." ANY){0,6}', signals: habit}
  - {name: in-brackets, left: '"(" (!")" ANY){0,12}', signals: aside}
  - {name: background-date, left: '(since | dating (back? to | from) | compared (with | to) | versus | against | unlike) the? | (like | to) (that | those | the one) of | (than | as) (in | on)? | (from | with | than) (!"." ANY){1,6} in', signals: aside}
  - {name: month-that-is-aimed-at, left: '(for | by:lower | before:lower) (the end of | end "-"? | EARLY_OR_LATE "-"?)?', right: '(the? (EDGE of | DAY_DIGITS ORDINAL_MARK? of?) | EARLY_OR_LATE "-"?)? ANY_MONTH', not_left: '(EARNINGS | OUTCOME | data | index) (!"." ANY){0,4} for ANY{0,3}', signals: loose}
  - {name: month-of-a-fixture, left: the | INDEFINITE | POSSESSIVE, right: 'ANY_MONTH DAY_DIGITS? WORD? FIXTURE', signals: loose}
  - {name: fixture-and-its-month, left: '(in | at | for | to | of) (the | POSSESSIVE) (!FUNCTION_WORD ANY){0,3} FIXTURE (in | on)', right: ANY_MONTH, not_left: '(PAST_VERB | WAS) (in | at) (!FIXTURE ANY){1,4} FIXTURE ANY', not_right: ANY_MONTH (WAS | PAST_VERB), signals: loose}
  - {name: month-that-names-a-thing, left: the | INDEFINITE | POSSESSIVE, right: 'ANY_MONTH DAY_DIGITS? MORE_DATES !(WORD? FIXTURE | FUNCTION_WORD) WORD:lower', signals: aside}
  - {name: period-of-a-result, right: '(~ "''"? ~ s)? (!FUNCTION_WORD WORD)? RESULT', signals: aside}
  - {name: result-and-its-period, left: 'RESULT (!(SUBORDINATOR | WILL) ANY){0,12} for (the | its)? | (figures | data) (for | to) the? | (report | post) (!(SUBORDINATOR | WILL) ANY){1,12} in (the | its)?', right: 'the? FISCAL? ORDINAL | ANY_MONTH', signals: aside}
  - {name: month-that-owns-a-thing, left: ANY, right: 'ANY_MONTH ~ "''"? ~ s !(WORD? FIXTURE) ANY', signals: aside}
  - {name: participle-in-apposition, left: '"," (who | which)? WAS? (first | originally)? !SAID PAST_VERB (in | on)?', not_right: '!((!PUNCTUATION ANY){1,6} ",") ANY', signals: aside}
  - {name: date-that-names-a-thing, left: the | a | an | POSSESSIVE, right: 'YEAR_DIGITS !(~ s) | ANY_MONTH (DAY_DIGITS ","?)? YEAR_DIGITS', signals: aside}
