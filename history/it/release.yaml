# The built-in grammar that format 1 overlays were written for, without its examples. Never edit
# it: the loader takes from here what such an overlay needs and today's grammar no longer has.
format: 1
classes:
  MONTH: {trigger: 'true', words: {gennaio: month(1), febbraio: month(2), marzo: month(3), aprile: month(4), maggio: month(5), giugno: month(6), luglio: month(7), agosto: month(8), settembre: month(9), ottobre: month(10), novembre: month(11), dicembre: month(12)}}
  SHORT_MONTH: {words: {'gen, genn': month(1), 'feb, febb, febbr': month(2), mar: month(3), apr: month(4), 'mag, magg': month(5), giu: month(6), lug: month(7), ago: month(8), 'set, sett': month(9), ott: month(10), nov: month(11), dic: month(12)}}
  WEEKDAY: {trigger: 'true', words: {lunedì: weekday(1), martedì: weekday(2), mercoledì: weekday(3), giovedì: weekday(4), venerdì: weekday(5), sabato: weekday(6), domenica: weekday(7)}}
  SHORT_WEEKDAY: {words: {lun: weekday(1), mar: weekday(2), 'mer, merc': weekday(3), 'gio, giov': weekday(4), ven: weekday(5), sab: weekday(6), dom: weekday(7)}}
  SEASON: {trigger: 'true', words: {primavera: season(spring), estate: season(summer), autunno: season(autumn), inverno: season(winter)}}
  SEASON_ADJECTIVE: {trigger: 'true', words: {'primaverile, primaverili': season(spring), 'estivo, estiva, estivi, estive': season(summer), 'autunnale, autunnali': season(autumn), 'invernale, invernali': season(winter)}}
  DAY_PART: {trigger: 'true', words: {'mattina, mattino, mattinata': part(morning), 'alba, albeggiare': 'mod(start, part(morning))', pomeriggio: part(afternoon), 'sera, serata': part(evening), 'tramonto, imbrunire': 'mod(start, part(evening))', 'notte, nottata': part(night)}}
  NAMED_TIMES: {trigger: 'true', words: {'mattine, mattinate': part(morning), pomeriggi: part(afternoon), 'sere, serate': part(evening), notti: part(night), primavere: season(spring), estati: season(summer), autunni: season(autumn), inverni: season(winter)}}
  WEEKDAYS: {trigger: 'true', words: {sabati: weekday(6), domeniche: weekday(7)}}
  NAMED_HOUR: {trigger: 'true', words: {'mezzogiorno, mezzodì': clock(12), mezzanotte: clock(24)}}
  NAMED_DAY: {trigger: 'true', words: {'oggi, quest''oggi': 'nowadays(step(0, day))', ieri: 'step(-1, day)', domani: 'step(1, day)', 'dopodomani, dopo domani, domani l''altro': 'step(2, day)', 'altroieri, altro ieri, altrieri, altr''ieri, ieri l''altro, avantieri, ierlaltro': 'step(-2, day)', indomani: 'step(1, day, then)', 'stamattina, stamani, stamane': 'step(0, part(morning))', stasera: 'step(0, part(evening))', 'stanotte, questa notte': 'if_past(step(-1, part(night)), step(0, part(night)))', domattina: 'step(1, part(morning))', 'iersera, ierisera, ier sera': 'step(-1, part(evening))'}}
  HOLIDAY: {trigger: 'true', words: {'capodanno, primo dell''anno': 'of(day(1), month(1))', 'epifania, befana': 'of(day(6), month(1))', san valentino: 'of(day(14), month(2))', festa della donna: 'of(day(8), month(3))', festa del papà: 'of(day(19), month(3))', festa della liberazione: 'of(day(25), month(4))', 'festa del lavoro, festa dei lavoratori': 'of(day(1), month(5))', festa della mamma: 'of(nth(2, weekday(7)), month(5))', festa della repubblica: 'of(day(2), month(6))', ferragosto: 'of(day(15), month(8))', halloween: 'of(day(31), month(10))', giorno del ringraziamento: 'of(nth(4, weekday(4)), month(11))', 'ognissanti, festa di tutti i santi': 'of(day(1), month(11))', giorno dei morti: 'of(day(2), month(11))', 'festa dell''immacolata, giorno dell''immacolata, ponte dell''immacolata': 'of(day(8), month(12))', vigilia di natale: 'of(day(24), month(12))', notte di natale: 'of(part(night), day(24), month(12))', natale: 'of(day(25), month(12))', 'ultimo dell''anno, vigilia di capodanno': 'of(day(31), month(12))', notte di capodanno: 'of(part(night), day(31), month(12))', giovedì grasso: easter(-52), martedì grasso: easter(-47), mercoledì delle ceneri: easter(-46), domenica delle palme: easter(-7), giovedì santo: easter(-3), venerdì santo: easter(-2), 'sabato santo, vigilia di pasqua': easter(-1), 'pasqua, domenica di pasqua': easter(), 'pasquetta, lunedì di pasqua, lunedì dell''angelo': easter(1), pentecoste: easter(49), corpus domini: easter(60)}}
  SAINTS_DAY: {words: {san giuseppe: 'of(day(19), month(3))', san giovanni: 'of(day(24), month(6))', san lorenzo: 'of(day(10), month(8))', san martino: 'of(day(11), month(11))', sant'ambrogio: 'of(day(7), month(12))', santa lucia: 'of(day(13), month(12))', santo stefano: 'of(day(26), month(12))', san silvestro: 'of(day(31), month(12))'}}
  ERA: {words: {'a.c., a.c, ac, avanti cristo, a.e.v.': '-1', 'd.c., d.c, dopo cristo': '1'}}
  MERIDIEM: {words: {'am, a.m., a.m': '0', 'pm, p.m., p.m': '12'}}
  LOCAL_TIME: {words: 'ora locale, ore locali, locali, ora italiana, ore italiane, italiane, ora di new york'}
  ZONE: {words: {'utc, gmt, ora di greenwich': '0', cet: '1', cest: '2', edt: '-4', est: '-5', pdt: '-7', pst: '-8'}}
  FUNCTION_WORD: {words: 'il, lo, la, l'', i, gli, le, un, uno, una, di, d'', a, ad, da, in, con, su, per, tra, fra, del, dello, della, dell'', dei, degli, delle, al, allo, alla, all'', ai, agli, alle, dal, dallo, dalla, dall'', dai, dagli, dalle, nel, nello, nella, nell'', nei, negli, nelle, sul, sullo, sulla, sull'', sui, sugli, sulle, col, e, ed, o, ma, che, chi, cui, non, si, ci, vi, ne, se, mi, ti, è, ha, ho, hanno, sono, era, fu, come, anche, più, quando, mentre, dove, perché, però, dopo, prima, presso, verso, fino, sino, contro, senza, durante, circa, poi, invece, questo, questa, quello, quella, suo, sua, loro, tutti, tutte, ogni, già, ancora, sempre, infatti, oppure'}
  ARTICLE: {words: 'il, lo, la, l'', i, gli, le'}
  FUSED: {words: 'al, allo, alla, all'', ai, agli, alle, del, dello, della, dell'', dei, degli, delle, dal, dallo, dalla, dall'', dai, dagli, dalle, nel, nello, nella, nell'', nei, negli, nelle, sul, sullo, sulla, sull'', sui, sugli, sulle, col'}
  MASCULINE: {words: 'il, l'', al, all'', del, dell'', dal, dall'', nel, nell'', sul, sull'', col'}
  INDEFINITE: {words: 'un, uno, una, un'''}
  OF: {words: 'di, d'', del, dello, della, dell'', dei, degli, delle'}
  TO: {words: 'a, ad, al, allo, alla, all'', ai, agli, alle'}
  FROM: {words: 'da, dal, dallo, dalla, dall'', dai, dagli, dalle'}
  IN: {words: 'in, nel, nello, nella, nell'', nei, negli, nelle'}
  BETWEEN: {words: 'tra, fra'}
  AND: {words: 'e, ed, o, od, oppure'}
  WHOLE: {words: 'tutto, tutta'}
  POSSESSIVE: {words: 'suo, sua, suoi, sue, loro, mio, mia, miei, nostro, nostra, nostri, propri'}
  PUNCTUATION: {words: [',', ., ;, ':', '!', '?', ), (, '-', —, '"', », «, ']', …, '=', /]}
  QUOTE: {words: ['"', », «]}
  WHICH: {words: {'scorso, scorsa, passato, passata, appena trascorso, appena trascorsa, u.s.': '-1', 'appena concluso, appena conclusa, trascorso, trascorsa, ultimo scorso': '-1', 'questo, questa, quest'', corrente, in corso, attuale, c.a.': '0', 'prossimo, prossima, prox, venturo, ventura, entrante, a venire, p.v., che viene, che verrà': '1'}}
  WHICH_THEN: {words: {'precedente, antecedente': '-1', 'stesso, stessa, medesimo, medesima, quel, quello, quella, quell'', tale': '0', 'corrispondente, analogo, quello stesso, quella stessa': '0', 'successivo, successiva, seguente': '1'}}
  BEFORE_OR_AFTER: {words: {'prima, addietro': '-1', 'dopo, più tardi, appresso': '1'}}
  AGO: {words: 'fa, fa'', or sono, orsono'}
  ELAPSED: {words: 'passato, passata, passati, passate, trascorso, trascorsa, trascorsi, trascorse'}
  STRETCH: {words: {'ultimi, ultime, recenti': ending, 'scorsi, scorse, passati, passate': preceding, 'prossimi, prossime, a venire, venturi, futuri': following}}
  STRETCH_THEN: {words: {'precedenti, antecedenti': preceding, 'successivi, successive, seguenti, a seguire': following}}
  EDGE: {words: {'inizio, inizi, principio, avvio, primi, primi giorni, primissimi giorni, albori': start, 'primi mesi, primi anni, prime settimane, prime ore, prime luci': start, 'prima parte, prima decade, prima quindicina, primo scorcio': start, 'metà, cuore, seconda decade': mid, 'fine, termine, finire, scadere, ultimi giorni, ultimi mesi, ultimi anni': end, 'ultima parte, seconda parte, ultima decade, seconda quindicina, ultimo scorcio': end}}
  EARLY_OR_LATE: {words: {'primo, prima, primi, primissimo, primissima': start, 'pieno, piena': mid, 'tardo, tarda, tardi': end}}
  LATE_AFTER: {words: {presto: start, 'tardi, inoltrato, inoltrata, fonda': end}}
  BOUND: {words: {'circa, all''incirca, pressappoco, più o meno, suppergiù': approx, 'quasi, meno di, poco meno di, meno d'', neanche, nemmeno, neppure': less_than, 'oltre, più di, più d'', poco più di, poco più d''': more_than, 'almeno, non meno di, un minimo di, minimo': equal_or_more, 'al massimo, non più di, non oltre, un massimo di, massimo, fino a, fino ad': equal_or_less}}
  STRESS: {words: 'appena, ben, soli, sole, esattamente, altri, altre, ulteriori'}
  QUALITY: {words: 'consecutivi, consecutive, consecutivo, lavorativi, lavorative, interi, intere, intero, intera, esatti, esatte, esatto, esatta, abbondante, abbondanti, scarsi, scarse, consecutiva, pieni, piene, filati, filate, solari, di fila, lunghi, lunghe, lungo, lunga, solo, sola, soli, sole, altro, altra, altr'', intensi, intense, terribili, difficili, duri, dure, drammatici, drammatiche, interminabili, lunghissimi, lunghissime, splendidi, splendide, buoni, buone, brevi, tremendi, tremende, ininterrotti, ininterrotte, continuativi, continuative, effettivi, effettive, lavorativo, feriali'}
  DIGITS: {digits: 0..999999999999}
  TWO_DIGITS: {digits: 0..99, width: '2'}
  THREE_DIGITS: {digits: 0..999, width: '3'}
  SMALL_DIGITS: {digits: 0..99, width: 1..2, trigger: 'true'}
  DAY_DIGITS: {digits: 1..31, width: 1..2}
  MATCH_SETS: {digits: 1..5, width: '1'}
  MONTH_DIGITS: {digits: 1..12, width: 1..2}
  HOUR_DIGITS: {digits: 0..24, width: 1..2}
  PADDED_HOUR: {digits: 0..9, width: '2'}
  MINUTE_DIGITS: {digits: 0..59, width: '2'}
  YEAR_DIGITS: {digits: 1000..2199, width: '4', trigger: 'true'}
  RECENT_YEAR: {digits: 1900..2059, width: '4'}
  EARLY_YEAR: {digits: 100..999, width: '3', trigger: 'true'}
  LIKELY_SHORT_YEAR: {digits: 68..99, width: '2'}
  LATE_SHORT_YEAR: {digits: 32..99, width: '2'}
  NUMBER: {digits: 0..999999999999, spelled: 0..999999}
  DAY_NUMBER: {digits: 1..31, width: 1..2, spelled: 2..31}
  HOUR_NUMBER: {digits: 0..24, width: 1..2, spelled: 2..24}
  MINUTE_NUMBER: {digits: 1..59, width: 1..2, spelled: 2..59}
  YEAR_WORD: {spelled: 1001..2199, trigger: 'true'}
  DECADE_NUMBER: {digits: 10..90, width: '2', spelled: 10..90}
  HUNDREDS_WORD: {spelled: 200..900}
  NUMERAL: {words: {zero: '0', 'un, uno, una, un''': '1', due: '2', tre: '3', 'quattro, quattr''': '4', 'cinque, cinqu''': '5', sei: '6', 'sette, sett''': '7', 'otto, ott''': '8', nove: '9', dieci: '10', undici: '11', dodici: '12', tredici: '13', quattordici: '14', quindici: '15', sedici: '16', diciassette: '17', 'diciotto, diciott''': '18', diciannove: '19', 'venti, vent''': '20', 'trenta, trent''': '30', 'quaranta, quarant''': '40', 'cinquanta, cinquant''': '50', 'sessanta, sessant''': '60', 'settanta, settant''': '70', 'ottanta, ottant''': '80', 'novanta, novant''': '90', 'cento, cent''': '100', 'mille, mill''': '1000'}}
  NUMERAL_STEM: {words: {mila: '1000'}}
  MULTIPLIER: {words: {mila: '1000', 'milione, milioni': '1000000', 'miliardo, miliardi': '1000000000'}}
  ROUGH_NUMBER: {words: {decina: '10', dozzina: '12', quindicina: '15', ventina: '20', trentina: '30', quarantina: '40', cinquantina: '50', sessantina: '60', settantina: '70', ottantina: '80', novantina: '90', centinaio: '100'}}
  FEW: {words: 'alcuni, alcune, qualche, pochi, poche, pochissimi, pochissime, diversi, diverse, molti, molte, moltissimi, parecchi, parecchie, vari, varie, svariati, svariate, numerosi, numerose, tanti, tante, troppi, troppe, lunghi, lunghe, decine di, decine d'', centinaia di, centinaia d'', migliaia di, migliaia d'', milioni di, milioni d'', una manciata di, altrettanti, altrettante, diverse decine di, miliardi di, innumerevoli'}
  HALF: {words: 'mezzo, mezza, mezz'''}
  ORDINAL: {words: {'primo, prima': '1', 'secondo, seconda': '2', 'terzo, terza': '3', 'quarto, quarta': '4', 'quinto, quinta': '5', 'sesto, sesta': '6', 'settimo, settima': '7', 'ottavo, ottava': '8', 'nono, nona': '9', 'decimo, decima': '10', undicesimo: '11', dodicesimo: '12', tredicesimo: '13', quattordicesimo: '14', quindicesimo: '15', sedicesimo: '16', diciassettesimo: '17', diciottesimo: '18', diciannovesimo: '19', ventesimo: '20', ventunesimo: '21'}}
  LAST: {words: {'ultimo, ultima': '-1', 'penultimo, penultima': '-2'}}
  ORDINAL_MARK: {words: [°, º, ª, ^, '*']}
  ROMAN: {words: {i: '1', ii: '2', iii: '3', iv: '4', v: '5', vi: '6', vii: '7', viii: '8', ix: '9', x: '10', xi: '11', xii: '12', xiii: '13', xiv: '14', xv: '15', xvi: '16', xvii: '17', xviii: '18', xix: '19', xx: '20', xxi: '21', xxii: '22', xxiv: '24', xxv: '25'}}
  MEASURE: {words: '%, €, $, £, per cento, percento, per mille, euro, dollari, lire, sterline, yen, franchi, marchi, mila, milioni, miliardi, milione, miliardo, mln, mld, centesimi, km, chilometri, metri, m, cm, mm, mq, ettari, miglia, kg, chili, grammi, tonnellate, quintali, litri, barili, gradi, watt, cc, cavalli, punti, voti, posti, unità, persone, abitanti, gol, reti, mb, gb, mhz, ghz'}
  LABEL: {words: 'n., n°, nr., nr, num., numero, numeri, art., articolo, articoli, comma, legge, decreto, d.lgs., dpr, tel., tel, telefono, fax, cell., codice, cap, pag., pagina, pagine, volo, linea, modello, versione, km, chilometro, quota, stanza, aula, sala, civico, interno, €, $, £, euro, lire, risoluzione, direttiva, regolamento, sentenza, delibera, statale, provinciale, iso, canale'}
  STREET: {words: 'via, viale, piazza, piazzale, piazzetta, corso, largo, vicolo, lungomare, ponte, galleria, parco, stadio, caserma, liceo, istituto, ospedale, quartiere'}
  _APPOINTMENT: {words: 'messa, treno, volo, corriera, autobus, traghetto, telegiornale, tg, edizione, notiziario, bollettino, spettacolo, proiezione, replica, corsa, partita, riunione, conferenza stampa'}
  PERSON: {words: 'signor, signora, signore, sig., dottor, dott., don, suor, onorevole, avvocato, moglie, marito, figlia, figlio, sorella, fratello, nipote, madre, padre, nonna, nonno, zia, zio, piccola, piccolo'}
  _OFFICE: {words: 'presidente, vicepresidente, ministro, premier, sindaco, assessore, governatore, segretario, direttore, capo, amministratore, allenatore, vescovo, parroco, deputato, senatore'}
  WORK: {words: 'film, libro, romanzo, racconto, volume, spettacolo, commedia, mostra, rassegna, concorso, album, brano, canzone, programma, trasmissione, titolo, intitolato, intitolata, presenta, rivista, settimanale, quotidiano, giornale'}
  NAME_WITH_TIME: {words: 'sole 24 ore, sole-24 ore, sole 24ore, sole-24ore, corriere della sera, paese sera, mille e una notte, babbo natale, isola di pasqua, domenica in, domenica del corriere, domenica sportiva, fatto quotidiano, italia oggi, buona sera, buona notte, buon giorno, buon anno, buona giornata, buona serata, buon pomeriggio, buon natale, buona pasqua, buona domenica, buon fine settimana, buon weekend, felice anno, ora legale, ora solare, ora di punta, ore di punta, anno luce, anni luce, ordine del giorno, ordini del giorno, terra natale, città natale, paese natale, casa natale, abito da sera, abiti da sera, luce del giorno, prima serata, seconda serata, primavera araba, primavera di praga, non vedo l''ora, non vede l''ora, non vediamo l''ora, non vedono l''ora, a suo tempo, lunedì nero, giovedì nero, venerdì nero, giornata di campionato, giornate di campionato, minuto per minuto, di buon''ora, vita quotidiana, pane quotidiano, mano a mano, dall''oggi al domani, da un giorno all''altro, da un anno all''altro, da un''ora all''altra, il future, del future, sul future, al future, i future, dei future, contratto future, contratti future, tutt''ora, zero ore'}
  OF_AN_AGE: {words: 'mondo, società, economia, italia, europa, giovani, ragazzi, bambini, donne, uomini, uomo, cittadini, consumatori, generazioni, tecnologia, tecnologie, cultura, vita, realtà, città'}
  PLURAL: {endings: 'e, i, tà', except: 'davanti, avanti, fuori, insieme, assieme, oltre, inoltre, quindi, quelli, quelle, questi, queste, quasi, forse, magari, ormai, lui, lei, noi, voi, qui, chiude, apre, parte, tranne'}
  SINGULAR: {endings: 'ione, tore, ale, bile, mente'}
  UNIT: {trigger: 'true', words: {minuto: minute, 'ora, oretta': hour, 'giorno, giornata': day, 'fine settimana, fine-settimana, finesettimana, weekend, week-end, week end': weekend, settimana: week, mese: month, bimestre: bimester, trimestre: quarter, quadrimestre: four_months, semestre: half_year, 'anno, annata': year, decennio: decade, secolo: century, millennio: millennium}}
  UNITS: {trigger: 'true', words: {secondi: second, minuti: minute, 'ore, orette': hour, 'giorni, giornate': day, 'fine settimana, fine-settimana, weekend, week-end, week end': weekend, settimane: week, mesi: month, bimestri: bimester, trimestri: quarter, quadrimestri: four_months, semestri: half_year, anni: year, decenni: decade, secoli: century, millenni: millennium}}
  SHORT_UNIT: {words: {sec: second, min: minute, h: hour, gg: day}}
  SPAN: {trigger: 'true', words: {'mezzora, mezzoretta': 'duration(30, minute)', mesetto: 'duration(1, month)', annetto: 'duration(1, year)', biennio: 'duration(2, year)', triennio: 'duration(3, year)', quadriennio: 'duration(4, year)', 'quinquennio, lustro': 'duration(5, year)', settennato: 'duration(7, year)', ventennio: 'duration(20, year)', trentennio: 'duration(30, year)', quarantennio: 'duration(40, year)', cinquantennio: 'duration(50, year)'}}
  SPAN_ADJECTIVE: {trigger: 'true', words: {'biennale, biennali': 'duration(2, year)', 'triennale, triennali': 'duration(3, year)', 'quadriennale, quadriennali': 'duration(4, year)', 'quinquennale, quinquennali': 'duration(5, year)', 'decennale, decennali': 'duration(10, year)', quindicennale: 'duration(15, year)', 'ventennale, ventennali': 'duration(20, year)', 'trentennale, trentennali': 'duration(30, year)', quarantennale: 'duration(40, year)', cinquantennale: 'duration(50, year)', 'pluriennale, pluriennali': several(year), 'pluridecennale, pluridecennali': several(decade), 'plurisecolare, plurisecolari': several(century)}}
  FREQUENCY: {trigger: 'true', words: {'giornaliero, giornaliera, giornalieri, giornaliere, giornalmente': every(day), 'quotidiano, quotidiana, quotidiani, quotidiane, quotidianamente': every(day), 'giorno dopo giorno, giorno per giorno, di giorno in giorno': every(day), giorni alterni: 'every(duration(2, day))', settimane alterne: 'every(duration(2, week))', anni alterni: 'every(duration(2, year))', 'settimanale, settimanali, settimanalmente, settimana dopo settimana': every(week), 'quindicinale, quindicinali': 'every(duration(15, day))', 'mensile, mensili, mensilmente, mese dopo mese, di mese in mese': every(month), 'bimestrale, bimestrali': 'every(duration(2, month))', 'trimestrale, trimestrali, trimestralmente': every(quarter), 'semestrale, semestrali, semestralmente': every(half_year), 'annuale, annuali, annualmente, annuo, annua, annui, annue': every(year), 'anno dopo anno, di anno in anno': every(year), 'domenicale, domenicali': every(weekday(7))}}
  PRESENT: {trigger: 'true', words: 'adesso, attualmente, finora, sinora, oggigiorno, oggidì, giorno d''oggi, giorni nostri, oggi come oggi, ora come ora, nostri giorni, momento attuale'}
  TENSE_ADJECTIVE: {trigger: 'true', words: {'recente, recenti, recentissimo, recentissima': reference(-1), 'attuale, attuali, odierni, odierne': reference(0), 'futuro, futura, futuri, future': reference(1)}}
  SOCIAL_YEAR: {trigger: 'true', words: 'stagione, anno scolastico, anno accademico, annata agraria, stagione sportiva, stagione teatrale, stagione invernale, stagione estiva, stagione agonistica, stagione turistica, stagione calcistica, stagione lirica, stagione sciistica, anno educativo, anno formativo, anno pastorale'}
  SHORT_SOCIAL_YEAR: {words: 'a.s., a.a.'}
  UNDATED_TIME: {words: 'ora di pranzo, ora di cena, ora del pranzo, ora della cena, periodo natalizio, periodo pasquale, anno scolastico, anno accademico'}
  TIMETABLE: {words: 'orario, orari, ore, feriali, festivi, apertura, aperto, aperta, fascia oraria, fasce orarie'}
  FISCAL_YEAR: {trigger: 'true', words: 'esercizio, anno fiscale, anno finanziario, esercizio finanziario, esercizio fiscale'}
  HAVE_OR_BE: {words: 'ho, hai, ha, abbiamo, avete, hanno, è, sono, siamo, siete, abbia, abbiano, sia, siano'}
  HAD_OR_WAS: {words: 'avevo, aveva, avevamo, avevano, ero, era, eravamo, erano, avesse, avessero, fosse, fossero'}
  WOULD_HAVE: {words: 'avrebbe, avrebbero, sarebbe, sarebbero, aver, avere, avendo, essersi, essendo'}
  PASSIVE: {words: 'essere, venire, viene, vengono, venga, vengano, va, vanno, resta, restano, rimane'}
  BEEN: {words: 'stato, stata, stati, state'}
  PARTICIPLE: {endings: 'ato, ata, ati, ate, uto, uta, uti, ute, ito, ita, iti, ite, atosi, atasi, atisi, atesi, utosi, utasi, utisi, utesi, oltosi, oltasi, oltisi, oltesi, usosi, usasi, usisi, usesi', except: 'sabato, mercato, senato, comitato, sindacato, avvocato, campionato, giornata, serata, mattinata, nottata, annata, estate, giornate, serate, minuto, minuti, istituto, partita, partite, partiti, visita, visite, vendita, vendite, crescita, perdita, perdite, uscita, credito, debito, reddito, sito, vita, data, dati, date, salute, seduta, risultato, risultati, fatturato, durata, puntata, limite, ospite, ospiti, subito, seguito, gratuito, gratuita, privato, privata, passato, passata', words: 'detto, fatto, fatta, fatti, fatte, preso, presa, presi, messo, messa, messi, chiesto, deciso, decisa, scritto, letto, visto, vista, visti, morto, morta, morti, nato, nata, nati, aperto, aperta, aperti, aperte, chiuso, chiusa, chiusi, chiuse, concluso, conclusa, conclusi, svolto, svolta, svolti, svolte, rimasto, rimasta, rimasti, vinto, perso, ucciso, uccisa, uccisi, sceso, scesa, scesi, scese, giunto, giunta, giunti, raggiunto, raggiunta, aggiunto, reso, resa, resi, risposto, proposto, disposto, offerto, scoperto, scoperta, promesso, ammesso, emesso, emessa, diffuso, diffusa, diffusi, successo, scomparso, scomparsa, apparso, eletto, eletta, scelto, ridotto, prodotto, condotto, introdotto, sospeso, sospesa, espresso, discusso, ripreso, corso, accolto, raccolto, assunto, respinto, esploso, esplosa, emerso, emersa, trascorso, dato, rotto, sconfitto, travolto, coinvolto, sorpreso, permesso, concesso, sottoscritto, dimesso, tolto, spento, spenta, deposto, esposto, imposto, spinto, costretto, costretta, diretto, distrutto, distrutta, escluso, esclusa, incluso, difeso, speso, appreso, trasmesso, trasmessa, commesso, smesso, mosso, rimosso, promosso, promossa, interrotto, interrotta, sofferto, coperto, sepolto, risolto, assolto, sciolto, rivolto, descritto, iscritto, diviso, inciso, sorto, accorto, estratto, richiesto, emersi, uccise, nate, rimaste, giunte, messe, prese, viste, rese, decise, perse, concluse, escluse, esplose, emerse, discusse, espresse, concesse, trascorse'}
  HAPPENED: {words: 'avvenuto, avvenuta, accaduto, accaduta, scoppiato, scoppiata, nato, nata, morto, morta, deceduto, deceduta, ucciso, uccisa, ferito, scomparso, trovato, trovata, ritrovato, ritrovata, arrestato, arrestata, arrestati, fermato, condannato, condannata, nominato, nominata, eletto, eletta, firmato, firmata, siglato, approvato, approvata, varato, varata, pubblicato, pubblicata, diffuso, diffusa, diffusi, giunto, arrivato, arrivata, rinviato a giudizio, rinviati a giudizio, presentato, presentata, adottato, adottata, lanciato, lanciata, inaugurato, inaugurata'}
  NOUN_OR_PARTICIPLE: {endings: 'corso, corsa, corsi, corse, messo, messa, messi, messe, posto, posta, posti, poste, dotto, dotta, dotti, dotte, ritto, ritta, ritti, preso, presa, presi, prese, iunto, iunta, iunti, iunte, volto, volta, volti, volte, ratto, ratta, ratti, ciso, cisa, cisi, cise, luso, lusa, lusi, luse, arso, arsa, arsi, erso, ersa, ersi, into, inta, inti, colto, colta, colti, ceso, cesa, cesi, etto, etta', except: 'diritto, diverso, diversa, diversi, quinto, quinta, perfetto, perfetta, corretto, progetto', words: 'morte, subito, seguito, seguita, seguiti, partita, partite, partiti, uscita, passato, passata, risultato, risultati, durata, fatturato, seduta, data, dati, date, stato, stata, stati, state'}
  PAST_VERB: {endings: 'ava, avano, avamo, eva, evano, evamo, ivano, ò, arono, irono, erono, ettero, sero, nnero, ì', except: 'però, ciò, può, perciò, così, sì, lì, brava, lava, cava, ottava, schiava, slava, leva, rileva, solleva, preleva, rilevano, trovano, arrivano, derivano, scrivano, lunedì, martedì, mercoledì, giovedì, venerdì, bensì, altresì, pressoché, bratislava, jugoslava, forlì, falò', words: 'fu, furono, ebbe, ebbero, fece, fecero, disse, venne, nacque, nacquero, vinse, divenne, scrisse, decise, rimase, mise, diede, diedero, vide, videro, giunse, ottenne, avvenne, cadde, tenne, raggiunse, perse, visse, volle, chiese, accadde, successe, rispose, propose, dispose, impose, aggiunse, scelse, sciolse, svolse, rivolse, accolse, raccolse, tolse, travolse, concluse, escluse, esplose, uccise, permise, promise, ammise, commise, dimise, emerse, scomparve, apparve, crebbe, conobbe, seppe, stette, dovette, ricevette, ruppe, interruppe, resse, diresse, elesse, condusse, produsse, ridusse, introdusse, distrusse, sconfisse, discusse, espresse, concesse, assunse, spinse, respinse, costrinse, convinse, dipinse, sorse, trascorse, mantenne, sostenne, intervenne, piovve, piacque, caddero, crebbero, seppero, smise, trasmise, emise, rimise, compose, depose, espose, oppose, nascose, ritenne, trattenne, rinvenne, pervenne, tacque, bevve, finse, pianse, sorrise, volse, colse, risolse, assolse, sconvolse, coinvolse, estinse, strinse, spense, trasse, inflisse, protesse, lesse, descrisse, sottoscrisse, iscrisse, sopravvisse, riconobbe, richiese, insorse, irruppe, apparvero, tradusse'}
  _IMPERFECT: {endings: 'ava, avano, avamo, eva, evano, evamo, ivano'}
  FUTURE_VERB: {endings: ['rà, ranno, remo, erò, irò, drò, vrò, rrò, trò, erete, irete', 'rtira, rira, nira, uira, ghera, rnera, rtera, ndera, rivera, ngera, lgera, udera, nciera'], except: 'tiranno, estremo, supremo, sanremo, però, superò, dichiarò, operò, liberò, considerò, recuperò, generò, sperò, ritirò, tirò, girò, ispirò, attirò, entrò, mostrò, dimostrò, incontrò, registrò', words: 'sarò, farò, darò, starò, sarete, avrete, potrete, sarà, avrà, farà, darà, starà, potrà, dovrà, andrà, verrà, vedrà, saprà, rimarrà, avverrà, resterà, inizierà, comincerà, giocherà, durerà'}
  PLANNED: {words: 'previsto, prevista, previsti, previste, atteso, attesa, attesi, attese, in programma, in calendario, in agenda, in cartellone, in arrivo, in scadenza, programmato, programmata, dovrebbe, dovrebbero, potrebbe, potrebbero, appuntamento, intende, intendono, prevede, prevedono'}
  SCHEDULING: {words: 'rinviato, rinviata, rinviati, rinviate, rinvio, rimandato, rimandata, slittato, slittata, slitta, spostato, spostata, posticipato, posticipata, prorogato, prorogata, proroga, fissato, fissata, fissati, fissate, aggiornato, aggiornata, anticipato, anticipata, differito'}
  CONVENING: {words: 'convocato, convocata, convocati, convocate, minacciato, indetto, indetta, indette, proclamato, annunciato, annunciata, organizzato, organizzata'}
  INTENDED: {words: 'deciso, stabilito, concordato, promesso, minacciato, chiesto, proposto, accettato, conta, contano, spera, sperano, intenzione'}
  DATED_ACT: {words: 'rivedersi, vedersi, incontrarsi, riunirsi, ritrovarsi, tenersi, svolgersi, presentarsi, dimettersi, partire, ripartire, tornare, rientrare, riprendere, riaprire, aprire, iniziare, cominciare, votare, scioperare, giocare, lanciare, effettuare, disputare, concludere, versare, riunire, incontrare, tenere'}
  ONGOING: {words: 'in cella, in carcere, in coma, in cassa integrazione, detenuto, detenuta, latitante, ricoverato, ricoverata, disoccupato, disoccupata, assente, disperso, dispersi, irreperibile, agli arresti, manca, mancano, senza stipendio, senza lavoro, invariato, invariati, in fuga'}
  FIXTURE: {words: 'festa, concerto, gara, partita, sfida, derby, trasferta, finale, elezioni, voto, referendum, gita, manifestazione, corteo, sciopero, assemblea, vertice, spettacolo, cerimonia, appuntamento, convegno, congresso, udienza, esame, esami, scadenza, comunali, regionali'}
  PAST_EVENT: {words: 'attentato, attentati, attacco, attacchi, strage, omicidio, delitto, rapina, furto, incidente, incendio, rogo, esplosione, crollo, terremoto, sisma, scossa, alluvione, frana, nubifragio, tragedia, scontri, arresto, arresti, morte, sconfitta, vittoria, successo, pareggio, dichiarazioni, parole, chiusura, calo, rialzo, ribasso, fixing, quotazioni, quotazione, scomparsa, blitz, sparatoria, aggressione, agguato, raid, bombardamento, naufragio, schianto, eruzione, sequestro, rapimento, massacro, disastro, infortunio, disordini'}
  OUTCOME: {words: 'annuncio, decisione, sentenza, verdetto, rapporto, discorso, risultato, risultati, dati, accordo, intesa, episodio, fatti, notizia, notizie, intervista, articolo, comunicato'}
  ON_RECORD: {words: 'delibera, decreto, ordinanza, circolare, lettera, accordo, intesa, sondaggio, rilevazione, dato, record, massimo, massimi, minimo, minimi, livello, livelli, stima, stime, acquisizione'}
  _WAITING: {words: 'atteso, aspettato, attendere, aspettare, impiegato, passati, passate, trascorsi, trascorse, voluti, volute, vorranno, serviranno, passeranno, durato, durata, durati, durate'}
  _STATE: {words: 'rappresenta, rappresentano, vive, vivono, abita, abitano, dipende, dipendono, esiste, esistono, possiede, produce, insegna, gestisce, appartiene, comprende'}
  IN_FORCE: {words: 'valido, valida, validi, valide, in vigore, in carica, visitabile, disponibile, disponibili'}
  ON_SCHEDULE: {words: 'scade, scadono, riapre, riaprono, inizia, iniziano, comincia, cominciano, scatta, scattano, debutta, riparla, entra in vigore, entrano in vigore, va in pensione, si vota'}
  PRESENT_VERB: {words: 'apre, aprono, chiude, chiudono, parte, partono, inizia, iniziano, comincia, cominciano, torna, tornano, arriva, arrivano, scade, scadono, scatta, scattano, riapre, riprende, riprendono, prosegue, proseguono, continua, tiene, tengono, svolge, svolgono, conclude, termina, finisce, gioca, giocano, ospita, presenta, propone, debutta, riunisce, vota, tocca, affronta, attende, deve, devono, può, possono, va, vanno, vado, viene, vengono, vengo, vediamo, sentiamo, esce, entra, replica, segue, resta, restano, rimane, sale, scende, prende, riparte, serve, offre, aumentano, aumenta, cambiano, cambia, diventa, diventano, prepara, preparano, rientra, rientrano, incontra, incontrano, inaugura, festeggia, celebra, approda, sbarca, riceve, decide, scioperano, sciopera, riaprono, ripartono, entrano, escono, terminano, finiscono, concludono, riuniscono, votano, affrontano, organizza, lascia, salta, torno, torniamo, partiamo, andiamo, riparto, ricomincia, ricominciano, aspetta, aspettano, fermiamo, facciamo'}
  ADVERB: {endings: mente, words: 'già, poi, anche, ancora, appena, mai, sempre, subito, invece, però, infatti, quindi, così, più, ben, pure, inoltre, comunque, ieri, oggi, ora, non, solo, tutti, ormai, dunque, infine'}
  SUBORDINATOR: {words: 'che, cui, quando, mentre, dove, perché, poiché, ma, se, sebbene, benché, quale, quali'}
  ABBREVIATION: {words: 'sig, dott, prof, avv, ing, on, sen, art, n, pag, ecc, mons, s, p, a, c, d, tel, st'}
define:
  FINER: TIME | PART | DATE
  ADVERBS: 'ADVERB{0,2}'
  DAY_OF_MONTH: DAY_NUMBER | ORDINAL
  ANY_WEEKDAY: 'WEEKDAY | SHORT_WEEKDAY (~ ".")?'
  NAMED: WEEKDAY | MONTH | SEASON | DAY_PART | HOLIDAY
  ZONE_AND_SHIFT: 'ZONE ((plus="+" | ~ "-") shift=SMALL_DIGITS)? | LOCAL_TIME'
  OF_YEAR: '(OF | "," | "-" | "/")? YEAR'
  DAY_AND_MONTH: '(ANY_WEEKDAY ","? | giorno)? !prima DAY_OF_MONTH (di | "-" | "/" | ~ "." !ANY_MONTH:capital)? ANY_MONTH'
  DAY_LIKE: DATE | NAMED_DATE
  MORE_MEMBERS: '(("," | AND | "-") DET? NUMBER){0,5}'
  MEMBER_LINK: '(AND | "-" | "/" | "," | (fino | sino)? TO) DET?'
  DET: ARTICLE | FUSED
  TIMEX: DATE | TIME | DURATION | SET
  ANY_UNIT: UNIT | UNITS
  ANY_MONTH: 'MONTH | SHORT_MONTH (~ ".")?'
  SLASH: ~ ("/" | "-" | ".") ~
  NO_NOUN: PUNCTUATION | FUNCTION_WORD | BREAK
  PLURAL_NOUN: 'MEASURE | UNITS | !(FUNCTION_WORD | PRESENT_VERB | PAST_VERB | PARTICIPLE | ADVERB | NAMED_DAY | WEEKDAY | DAY_PART | ZONE | LOCAL_TIME | SINGULAR | precise | esatte) PLURAL:lower'
  AT_HOUR: 'alle | dalle | ore | h:lower (~ ".")?'
  LISTED_HOUR: 'HOUR_DIGITS (~ ("." | ":") ~ MINUTE_DIGITS)?'
  DOTTED_HOUR: HOUR_DIGITS ~ "." ~ MINUTE_DIGITS
  AROUND_HOUR: (verso | entro | dopo | oltre | BETWEEN | sono | erano | per | passate | quasi) le | (prima | più tardi) delle
  COUNTED: ANY_UNIT | NAMED_TIMES | SHORT_UNIT !(~ "." ~ WORD)
stages:
  tokens:
    - {name: iso-date, match: 'YEAR_DIGITS SLASH MONTH_DIGITS SLASH DAY_DIGITS (~ t ~ HOUR_DIGITS ~ ":" ~ m=MINUTE_DIGITS (~ ":" ~ s=MINUTE_DIGITS)?)?', makes: DATE, means: 'of(clock(HOUR_DIGITS, m, s), day(DAY_DIGITS), month(MONTH_DIGITS), year(YEAR_DIGITS))'}
    - {name: numeric-date, match: '!(DIGITS ("-" DIGITS ("." | "/") | "." DIGITS ("-" | "/") | "/" DIGITS ("-" | "."))) a=DAY_DIGITS SLASH b=DAY_DIGITS SLASH (YEAR_DIGITS | "''"? TWO_DIGITS)', not_left: LABEL | DIGITS ~ "." ~, not_right: '~ ("." | ":" | "-" | "/") ~ TWO_DIGITS !(SLASH DIGITS)', makes: DATE, means: 'of(numeric_date(a, b), year(YEAR_DIGITS) or short_year(TWO_DIGITS))'}
    - {name: numeric-day-and-month, left: il | l' | dal | dall' | al | all' | del | dell' | WEEKDAY | SHORT_WEEKDAY, match: a=DAY_DIGITS ~ "/" ~ b=MONTH_DIGITS, not_right: MEASURE | dei | degli | delle, makes: DATE, means: 'numeric_date(a, b)'}
    - {name: numeric-month-and-year, left: da | a | dal | al | nel | scadenza, match: MONTH_DIGITS ~ "/" ~ RECENT_YEAR, makes: DATE, means: 'of(month(MONTH_DIGITS), year(RECENT_YEAR))'}
    - {name: social-year-with-years, match: '(SOCIAL_YEAR | SHORT_SOCIAL_YEAR | FISCAL_YEAR !(DIGITS !(~ "/" | ~ "-"))) (YEAR_DIGITS | "''"? TWO_DIGITS) (("/" | "-") "''"? (YEAR_DIGITS | TWO_DIGITS))?', makes: DATE, means: no_value()}
    - {name: pair-of-years, match: YEAR_DIGITS, right: '~ ("/" | "-") ~ (next=YEAR_DIGITS | "''"? TWO_DIGITS) !(SLASH DIGITS)', not_left: LABEL | DIGITS SLASH, when: absent(next) or next > YEAR_DIGITS, makes: YEAR, means: year(YEAR_DIGITS)}
    - {name: race-time, match: '(h=SMALL_DIGITS ~ h)? m=SMALL_DIGITS ~ "''" ~ s=MINUTE_DIGITS ~ (''"'' | "''" ~ "''") (~ cents=TWO_DIGITS)?', makes: DURATION, means: 'plus(h and duration(h, hour) or duration(m, minute), h and duration(m, minute), duration(s + (cents or 0) / 100, second))'}
    - {name: match-minute, left: 'al | all'' | dal | dall'' | del | dell'' | "," | "(" | ":" | e', match: SMALL_DIGITS ~ ("'" | ORDINAL_MARK minuto), not_right: ~ DIGITS, scheme: timex2, makes: DATE, means: no_value()}
    - {name: hour-with-minutes, left: '(AT_HOUR | AROUND_HOUR | le | delle | dalla | alla) (DIGITS (~ ("." | ":") ~ DIGITS)? ("-" | "/" | AND | ","))?', match: '(PADDED_HOUR | !PADDED_HOUR HOUR_DIGITS) ~ ("." | ":" | ",") ~ minutes=MINUTE_DIGITS (~ ":" ~ seconds=MINUTE_DIGITS)?', not_right: 'MEASURE | ~ ("." | "," | ":") ~ DIGITS', makes: CLOCK, means: 'clock(PADDED_HOUR, minutes, seconds) or either_half(clock(HOUR_DIGITS, minutes, seconds))'}
    - {name: bare-hour-with-minutes, match: 'HOUR_DIGITS ~ (":" | h) ~ minutes=MINUTE_DIGITS (~ ":" ~ seconds=MINUTE_DIGITS)?', not_left: 'DIGITS ~ ":" | LABEL', not_right: 'MEASURE | ~ ":" ~ DIGITS', makes: CLOCK, means: 'clock(HOUR_DIGITS, minutes, seconds)'}
    - {name: timetable-hour, left: 'TIMETABLE (":" | ",")? (LISTED_HOUR "-" LISTED_HOUR ("/" | e | "," | ";")){0,2}', match: LISTED_HOUR, right: '"-" LISTED_HOUR !(MEASURE | ANY_MONTH)', makes: CLOCK, means: 'clock(HOUR_DIGITS, MINUTE_DIGITS)'}
    - {name: timetable-closing-hour, left: 'TIMETABLE (":" | ",")? (LISTED_HOUR "-" LISTED_HOUR ("/" | e | "," | ";")){0,2} LISTED_HOUR "-" | DOTTED_HOUR "-" | HOUR_DIGITS "-" !(!DOTTED_HOUR ANY)', match: LISTED_HOUR, not_right: 'MEASURE | ANY_MONTH | ~ ("." | ",") ~ DIGITS', makes: CLOCK, means: 'clock(HOUR_DIGITS, MINUTE_DIGITS)'}
    - {name: hour-that-opens-a-dotted-range, match: '!(HOUR_DIGITS "-" HOUR_DIGITS !(~ "." ~ MINUTE_DIGITS)) LISTED_HOUR', right: '"-" (DOTTED_HOUR | HOUR_DIGITS) !(MEASURE | ANY_MONTH | ~ ("." | ",") ~ DIGITS)', not_left: 'DIGITS ~ ("." | "," | ":" | "/" | "-") | LABEL', makes: CLOCK, means: 'clock(HOUR_DIGITS, MINUTE_DIGITS)'}
    - {name: counted-in-thousands, match: 'a=DIGITS (~ "." ~ THREE_DIGITS | MULTIPLIER (di | d'')?)', right: UNITS, makes: NUMBER, means: a * (MULTIPLIER or 1000) + (THREE_DIGITS or 0)}
    - {name: decimal, match: 'a=DIGITS ~ ("," | ".") ~ (TWO_DIGITS | tenths=SMALL_DIGITS) (MULTIPLIER (di | d''))?', right: UNITS, makes: NUMBER, means: (a + (TWO_DIGITS / 100 or tenths / 10)) * (MULTIPLIER or 1)}
    - {name: ordinal-in-digits, match: SMALL_DIGITS ~ (ORDINAL_MARK | o | a | esimo | esima), makes: ORDINAL, means: SMALL_DIGITS}
    - {name: fixed-name, match: NAME_WITH_TIME, veto: 'true'}
    - {name: street-name, left: STREET, match: '(DAY_NUMBER | ROMAN | primo) ORDINAL_MARK? MONTH | NUMBER UNITS:title', veto: 'true'}
    - {name: personal-name, left: 'PERSON | !(FUNCTION_WORD | WEEKDAY | EDGE | WHICH | ORDINAL | NUMERAL | MONTH | PARTICIPLE) WORD:title (di:title | de:title)?', match: 'MONTH:title | HOLIDAY:title | SEASON:title | DAY_PART:title | WEEKDAY:title', not_left: '(BREAK | "." | "!" | "?") ANY', not_right: DIGITS | DAY_PART, veto: 'true'}
    - {name: given-name, left: '!(a | di | da | per | dopo | questa | prossima | scorsa | DET) WORD', match: 'natale:title | pasqua:title', right: '!FUNCTION_WORD WORD:title', veto: 'true'}
    - {name: proper-noun, left: WORD, match: 'NAMED_HOUR:title | DAY_PART:title | biennale:title | triennale:title | primavera:title', not_left: a | verso | di | in | WEEKDAY | NAMED_DAY, veto: 'true'}
    - {name: title-of-a-work, left: 'WORK (QUOTE ARTICLE?)?', match: 'NUMBER? (ANY_UNIT | MONTH | SEASON | DAY_PART | NAMED_DAY | WEEKDAY) | YEAR_DIGITS', not_left: 'WORK !(NAMED_DAY:title NO_NOUN | DAY_PART:title)', veto: 'true'}
    - {name: quoted-title, match: 'MONTH:title | SEASON:title | DAY_PART:title | NAMED_DAY:title | WEEKDAY:title | UNITS:title', right: QUOTE, not_left: DIGITS, veto: 'true'}
    - {name: short-quoted-title, left: 'QUOTE WORD:title (di | d'')', match: MONTH | SEASON | DAY_PART, right: QUOTE, veto: 'true'}
    - {name: quoted-title-with-an-article, left: '!(PARTICIPLE | PAST_VERB | PRESENT_VERB) (WORD:lower | ",") "«" ~', match: '(INDEFINITE:title | LAST:title | ARTICLE:title LAST?) (UNIT | SEASON | DAY_PART)', right: '(!(PUNCTUATION | HAVE_OR_BE) ANY){0,4} "»"', veto: 'true'}
    - {name: more-or-less-than-before, left: in, match: più | meno, right: di NUMBER ANY_UNIT (AGO | BEFORE_OR_AFTER), veto: 'true'}
    - {name: code, match: '!(RECENT_YEAR ~ "/" ~ (TWO_DIGITS | RECENT_YEAR) !(SLASH ANY)) DIGITS (~ ("." | "," | "/" | ":") ~ DIGITS){1,9} | DIGITS (~ ("-" | "/") ~ DIGITS){2,9} | DIGITS "=" DIGITS', not_right: ANY_MONTH, veto: 'true'}
    - {name: labelled-number, left: 'LABEL ":"?', match: DIGITS, not_right: ANY_MONTH | UNITS, veto: 'true'}
    - {name: number-in-a-word, left: WORD ~, match: DIGITS, not_left: 'MASCULINE | un'' | h:lower | ore | MONTH', not_right: ANY_MONTH | UNITS, veto: 'true'}
    - {name: number-with-a-suffix, left: AT_HOUR | AROUND_HOUR, match: DIGITS, right: ~ !(MERIDIEM | h | ZONE) WORD, veto: 'true'}
    - {name: hours-of-a-range-of-weekdays, left: '(WEEKDAY | SHORT_WEEKDAY "."?) ("-" | a | al | alla) (WEEKDAY | SHORT_WEEKDAY "."?) ":"?', match: 'HOUR_DIGITS "-" HOUR_DIGITS (("/" | "," | e) (WEEKDAY | SHORT_WEEKDAY "."?)? HOUR_DIGITS "-" HOUR_DIGITS){0,3}', not_right: 'ANY_MONTH | ~ ("." | ":") ~ DIGITS', veto: 'true'}
    - {name: quantity, match: NUMBER, right: '((TO | "-" | AND DET?) NUMBER (~ "," ~ DIGITS)?)? MEASURE', not_left: ANY_MONTH !(!RECENT_YEAR DIGITS) | nel | AT_HOUR, veto: 'true'}
  units:
    - {name: set-of-a-match, left: NUMERAL | ORDINAL | MATCH_SETS, match: 'set:lower', not_right: '"."? YEAR_DIGITS', veto: 'true'}
    - {name: age-in-apposition, left: 'WORD:title ("," | "(")?', match: NUMBER anni, not_left: FUNCTION_WORD, not_right: AGO | BEFORE_OR_AFTER, scheme: timex3, veto: 'true'}
    - {name: amount, match: '!(YEAR_DIGITS UNIT) NUMBER (~ "-" ~ | QUALITY | "(" NUMERAL ")")? COUNTED (e HALF)? QUALITY?', not_left: (il | dal | nel | ore | WEEKDAY !(NUMBER UNITS) | SHORT_WEEKDAY) !NUMERAL | (alle | dalle | le) !(NUMBER !ora), not_right: locale | italiana | locali | italiane | di (pranzo | cena), makes: LENGTH, means: 'duration(NUMBER + (HALF and 0.5 or 0), COUNTED)'}
    - {name: hours-and-bare-minutes, match: NUMBER (ora | ore) e MINUTE_NUMBER, right: NO_NOUN, not_right: '~ ("." | "," | ":") ~ DIGITS', when: MINUTE_NUMBER > 4, makes: LENGTH, means: 'plus(duration(NUMBER, hour), duration(MINUTE_NUMBER, minute))'}
    - {name: lustres, match: NUMBER lustri, makes: LENGTH, means: 'duration(NUMBER * 5, year)'}
    - {name: unit-before-its-number, left: 'a | ad | di | e | "," | entro', match: '!(ore | h) (UNITS | SHORT_UNIT "."?) NUMBER', right: 'FROM | di (reclusione | arresto | carcere) | (e | ",")? (mesi | giorni) NUMBER', makes: TERM, means: 'duration(NUMBER, UNITS or SHORT_UNIT)'}
    - {name: one-second, match: 'un secondo (e HALF)?', right: PUNCTUATION | BREAK | dopo | prima | di | e | AGO, makes: LENGTH, means: 'duration(HALF and 1.5 or 1, second)'}
    - {name: hundredths, match: NUMBER (centesimi | tenths=decimi) (di secondo), makes: LENGTH, means: 'duration(NUMBER / (tenths and 10 or 100), second)'}
    - {name: one-part-of-the-day, left: in | per, match: '(una | un) QUALITY? DAY_PART', right: NO_NOUN | QUALITY, not_right: OF, makes: LENGTH, means: 'duration(1, DAY_PART)'}
    - {name: half-a-unit, match: 'INDEFINITE? HALF (UNIT | secondo)', makes: LENGTH, means: 'duration(0.5, UNIT or second)'}
    - {name: quarters-of-a-unit, match: 'NUMBER? (quarto | quarti) (d'' | di) UNIT', makes: LENGTH, means: 'duration((NUMBER or 1) / 4, UNIT)'}
    - {name: rough-amount, match: INDEFINITE (ROUGH_NUMBER | paio) (di | d') UNITS, makes: LENGTH, means: 'mod(approx, duration(ROUGH_NUMBER or 2, UNITS))'}
    - {name: vague-amount, match: 'FEW QUALITY? (ANY_UNIT | NAMED_TIMES | secondo)', makes: LENGTH, means: several(ANY_UNIT or NAMED_TIMES or second)}
    - {name: named-length, match: 'INDEFINITE? SPAN', makes: LENGTH, means: SPAN}
    - {name: hour-of-the-clock, left: '(AT_HOUR | AROUND_HOUR) ((HOUR_NUMBER | CLOCK) ("-" | "/" | AND le?))?', match: 'HOUR_NUMBER ((e | less=meno) (MINUTE_NUMBER (minuti | min)? | HALF | quarters=NUMBER? quarter=(quarto | quarti)))?', not_right: '!LOCAL_TIME PLURAL_NOUN | ANY_MONTH', makes: CLOCK, means: 'either_half(clock(HOUR_NUMBER, (less and -1 or 1) * (MINUTE_NUMBER or HALF and 30 or quarter and 15 * (quarters or 1))))'}
    - {name: hour-after-ore, left: ore, match: HOUR_NUMBER, not_left: NUMBER ore, not_right: MEASURE | UNITS | ANY_MONTH, makes: CLOCK, means: either_half(clock(HOUR_NUMBER))}
    - {name: hour-and-meridiem, match: (HOUR_NUMBER | CLOCK) MERIDIEM, not_left: i | ai | dei | dai | da | di, makes: CLOCK, means: 'meridiem(MERIDIEM, CLOCK or clock(HOUR_NUMBER))'}
    - {name: hour-after-an-article, left: le | delle, match: 'HOUR_NUMBER (e (MINUTE_NUMBER | HALF))?', right: '(di | del | della) (DAY_PART | NAMED_DAY | WEEKDAY | DAY_DIGITS) | in punto | LOCAL_TIME | in WORD:title ")"', makes: CLOCK, means: 'either_half(clock(HOUR_NUMBER, MINUTE_NUMBER or HALF and 30))'}
    - {name: hour-of-an-event, left: _APPOINTMENT delle, match: HOUR_NUMBER, right: NO_NOUN | PRESENT_VERB | PAST_VERB | FUTURE_VERB, makes: CLOCK, means: either_half(clock(HOUR_NUMBER))}
    - {name: one-o-clock, left: all' | dall' | (verso | entro | dopo | è | era | quasi | circa | BETWEEN) l' | prima dell', match: '~ una (e (MINUTE_NUMBER | HALF | quarter=(un quarto)))?', not_right: e l' | e dall' | e all' | o | parte, makes: CLOCK, means: 'either_half(clock(1, MINUTE_NUMBER or HALF and 30 or quarter and 15))'}
    - {name: named-hour, match: 'NAMED_HOUR (e (MINUTE_NUMBER | HALF | quarter=(un quarto)))?', not_right: UNITS, makes: CLOCK, means: 'clock(number_of(NAMED_HOUR), MINUTE_NUMBER or HALF and 30 or quarter and 15)'}
    - {name: year-with-era, match: DIGITS ERA, makes: YEAR, means: 'era(ERA, year(DIGITS))'}
    - {name: winter-across-two-years, match: 'inverno OF? YEAR ~ ("-" | "/") ~ "''"? DIGITS', makes: DATE, means: 'of(season(winter), year(number_of(YEAR) + 1))'}
    - {name: century-in-a-list, match: 'rank=(ORDINAL | ROMAN:capital)', right: '(AND | "-" | TO) DET? (ORDINAL | ROMAN:capital) (secolo | secoli | sec ".") ERA?', makes: DATE, means: 'era(ERA or 1, nth(rank, century))'}
    - {name: centuries-before-their-ranks, left: 'secoli (ROMAN:upper ("," | "-" | AND)){0,4}', match: 'ROMAN:upper', makes: DATE, means: 'nth(ROMAN, century)'}
    - {name: decade, match: anni (DECADE_NUMBER | "'" DECADE_NUMBER | year=(YEAR_DIGITS | YEAR_WORD)), not_left: di | NUMBER, not_right: ANY_UNIT, makes: DATE, means: decade(DECADE_NUMBER or year)}
    - {name: decade-without-anni, left: 'anni ("''"? DECADE_NUMBER ","){0,3} "''"? DECADE_NUMBER (AND | "-" | "/" | "," | TO) DET?', match: '"''"? DECADE_NUMBER', not_right: PLURAL_NOUN, makes: DATE, means: decade(DECADE_NUMBER)}
    - {name: century-by-its-hundreds, left: MASCULINE | primo | tardo | fine | inizio | metà | di | e | BETWEEN, match: 'HUNDREDS_WORD:capital | "''"? ~ THREE_DIGITS', not_right: MEASURE | UNITS | ERA, makes: DATE, means: 'nth((HUNDREDS_WORD or THREE_DIGITS) / 100 + 11, century)'}
    - {name: century-by-its-rank, match: '(rank=(ORDINAL | ROMAN ORDINAL_MARK?) (secolo | sec "." | big=millennio) | secolo roman=ROMAN:upper) ERA?', makes: DATE, means: 'era(ERA or 1, nth(rank or roman, big and millennium or century))'}
    - {name: year-with-apostrophe, match: '"''" ~ TWO_DIGITS', not_left: DIGITS ~, not_right: ~ "'" | MEASURE, makes: YEAR, means: short_year(TWO_DIGITS)}
    - {name: year-after-an-article, left: 'MASCULINE lontano? | ANY_MONTH ","? | SEASON | anno | HOLIDAY | FISCAL_YEAR | EDGE | UNIT | tutto | periodo | mesi | YEAR "-"', match: number=(YEAR_DIGITS | YEAR_WORD), not_right: UNITS, makes: YEAR, means: year(number)}
    - {name: short-year-after-a-preposition, left: nel | nell' | dal | dall' | del | dell' | ANY_MONTH | FISCAL_YEAR | bilancio | semestre | trimestre, match: LATE_SHORT_YEAR, right: NO_NOUN | PRESENT_VERB | PAST_VERB | FUTURE_VERB, not_right: (TO | contro DET) !LIKELY_SHORT_YEAR NUMBER, makes: YEAR, means: short_year(LATE_SHORT_YEAR)}
    - {name: short-year-after-an-article, left: (BETWEEN | dopo | con | entro | per | LIKELY_SHORT_YEAR e) (il | l') | (fino | LIKELY_SHORT_YEAR) (al | all'), match: LIKELY_SHORT_YEAR, right: '!OF NO_NOUN | PRESENT_VERB | PAST_VERB | FUTURE_VERB', not_right: '(TO | AND DET?) !LIKELY_SHORT_YEAR NUMBER | ~ ("," | ".") ~ DIGITS', makes: YEAR, means: short_year(LIKELY_SHORT_YEAR)}
    - {name: short-year-after-a-date, left: DAY_DIGITS ANY_MONTH, match: TWO_DIGITS, not_right: 'WORD | ~ ("." | "," | ":") ~ DIGITS', makes: YEAR, means: short_year(TWO_DIGITS)}
    - {name: early-year, left: nel | nell' | anno, match: EARLY_YEAR, right: NO_NOUN | PAST_VERB, makes: YEAR, means: year(EARLY_YEAR)}
    - {name: bare-year, match: RECENT_YEAR, right: NO_NOUN | FUTURE_VERB | PRESENT_VERB | PAST_VERB | PARTICIPLE | PLANNED | ADVERB, not_left: 'BOUND | i | ai | dei | nei | dai | sui | le | alle | delle | DIGITS | DIGITS "-" | !FUNCTION_WORD WORD:title', makes: YEAR, means: year(RECENT_YEAR)}
  dates:
    - {name: the-september-attacks, left: '(attentati | attacchi | attentato | stragi) (!FUNCTION_WORD WORD)? dell''', match: DAY_DIGITS settembre, not_right: 'OF? YEAR | WHICH', when: DAY_DIGITS == 11, makes: DATE, means: 'of(day(11), month(9), year(2001))'}
    - {name: day-and-month, match: '(giornata (di | del | dell''))? DAY_AND_MONTH OF_YEAR?', makes: DATE, means: 'of(ANY_WEEKDAY, day(DAY_OF_MONTH), ANY_MONTH, OF_YEAR)'}
    - {name: last-or-next-day-and-month, match: 'WEEKDAY? WHICH DAY_AND_MONTH | DAY_AND_MONTH !(questo | questa | quest'') WHICH', makes: DATE, means: 'step(WHICH, of(day(DAY_OF_MONTH), ANY_MONTH))'}
    - {name: weekday-and-day, match: '(WEEKDAY DAY_NUMBER | !mar SHORT_WEEKDAY (~ ".")? DAY_DIGITS) WHICH?', not_right: PLURAL_NOUN, makes: DATE, means: 'of(WEEKDAY or SHORT_WEEKDAY, day(DAY_NUMBER or DAY_DIGITS))'}
    - {name: weekday-and-numeric-date, match: '(ANY_WEEKDAY ","? | giorno) DATE', when: unit_of(DATE) == day, makes: DATE, means: DATE}
    - {name: day-of-the-month, left: il | l' | dal | dall', match: 'giorno? DAY_DIGITS', right: '"." !DIGITS | "," !DIGITS | BREAK | AT_HOUR | FUTURE_VERB | PAST_VERB | HAVE_OR_BE | si | ci | WHICH NO_NOUN', makes: DATE, means: day(DAY_DIGITS)}
    - {name: day-as-a-deadline, left: (per | entro) (il | l') | fino (al | all'), match: 'giorno? DAY_DIGITS', right: '!(OF | TO | AND | per | "-" | "/" | "," ~ DIGITS | "." ~ DIGITS) NO_NOUN', makes: DATE, means: day(DAY_DIGITS)}
    - {name: day-of-a-part, left: DAY_PART (del | dell'), match: DAY_DIGITS, right: NO_NOUN | PAST_VERB | FUTURE_VERB, not_right: 'OF | SLASH DIGITS | ~ ("," | ":") ~ DIGITS | (AND | TO) DET? DIGITS', makes: DATE, means: day(DAY_DIGITS)}
    - {name: day-of-a-month, left: MASCULINE, match: 'giorno? !prima DAY_OF_MONTH', right: 'OF (WHICH | WHICH_THEN | ogni | ciascun)? mese', makes: DATE, means: day(DAY_OF_MONTH)}
    - {name: day-of-the-current-month, left: MASCULINE, match: DAY_OF_MONTH (c.m. | corrente mese), makes: DATE, means: 'of(day(DAY_OF_MONTH), step(0, month))'}
    - {name: the-month-of, left: il, match: mese (di | d') MONTH, makes: DATE, means: MONTH}
    - {name: the-day-of-a-weekday, left: la | nella | della | dalla | alla, match: giornata di WEEKDAY, not_right: DIGITS | WHICH, scheme: timex2, makes: DATE, means: WEEKDAY}
    - {name: named-time-of-a-year, match: '((mese | giorno) (di | d'' | dell''))? what=(MONTH | SEASON | HOLIDAY | SHORT_MONTH (~ ".")?) OF_YEAR', makes: DATE, means: 'of(what, OF_YEAR)'}
    - {name: so-many-in-a-row, match: ORDINAL UNIT (consecutivo | consecutiva | di fila | di seguito), when: UNIT >= day, makes: DATE, means: 'step(0, UNIT, topic)'}
    - {name: the-same-period, match: (stesso | medesimo | analogo | corrispondente | pari) periodo | periodo corrispondente, makes: DATE, means: period(month)}
    - {name: division-of-the-year, match: 'rank=(ORDINAL | ROMAN:capital) UNIT fiscale?', not_left: INDEFINITE, when: UNIT > month and UNIT < year, makes: DATE, means: 'nth(rank, UNIT)'}
    - {name: ranked-in-a-period, match: rank=(ORDINAL | LAST) what=(UNIT | WEEKDAY), right: 'OF (WHICH | ogni)? (MONTH | YEAR | UNIT) | YEAR', makes: DATE, means: 'nth(rank, what)'}
    - {name: numbered-week, match: settimana SMALL_DIGITS, right: NO_NOUN, makes: DATE, means: week(SMALL_DIGITS)}
    - {name: fiscal-year, match: 'intero? FISCAL_YEAR YEAR | WHICH FISCAL_YEAR | FISCAL_YEAR (WHICH | WHICH_THEN) | WHICH_THEN FISCAL_YEAR', scheme: timex2, makes: DATE, means: 'fiscal(YEAR or step(WHICH, year) or step(WHICH_THEN, year, then))'}
    - {name: social-year, match: WHICH SOCIAL_YEAR | SOCIAL_YEAR WHICH | UNDATED_TIME | (corrente | prossimo | scorso) SHORT_SOCIAL_YEAR, scheme: timex2, makes: DATE, means: no_value()}
    - {name: the-one-under-discussion, match: UNIT, right: in esame | in questione | considerato | di riferimento, makes: DATE, means: 'step(0, UNIT, then)'}
    - {name: lately, left: negli | questi | degli, match: ultimi tempi, makes: DATE, means: reference(-1)}
    - {name: today-in-figures, left: è | sono | conta | contano | vale, match: oggi, right: BOUND | NUMBER, makes: DATE, means: reference(0)}
    - {name: today-with-a-state, match: oggi, right: 'non? _STATE', not_left: OF | FROM, makes: DATE, means: reference(0)}
    - {name: today-as-the-present, left: ancora | ad | fino a | d', match: oggi, makes: DATE, means: reference(0)}
    - {name: today-or-tomorrow-as-an-age, left: OF_AN_AGE (di | d' | del), match: oggi | ahead=domani, not_right: DAY_PART | AT_HOUR, makes: DATE, means: reference(ahead and 1 or 0)}
    - {name: present, match: PRESENT | questo (momento | istante) | questi tempi | tutt' oggi, makes: DATE, means: reference(0)}
    - {name: present-at-the-moment, left: al | per il | allo, match: momento | stato attuale, not_right: OF | in cui | opportuno | giusto, makes: DATE, means: reference(0)}
    - {name: from-now-on, left: d' | da, match: (ora | adesso) in (poi | avanti), scheme: timex3, makes: DATE, means: reference(1)}
    - {name: now, match: ora, not_left: l' | all' | dell' | dall' | nell' | ogni | ultima | prima | mezza | a che | qualsiasi | quest' | tarda | prossima | stessa | un' | qualche | CLOCK | (è | era) !(ora !(di | che)), not_right: 'locale | italiana | di (pranzo | cena) | esatta | tarda | è "?"', makes: ADJECTIVE, means: reference(0)}
    - {name: recently, match: 'più? (recentemente | di recente) | ultimamente | (poco | qualche | molto | tanto)? tempo (fa | addietro) | poco fa', makes: ADJECTIVE, means: reference(-1)}
    - {name: fixed-phrase-for-a-tense, match: a questo punto, scheme: timex3, makes: ADJECTIVE, means: reference(0)}
    - {name: once, match: un tempo, right: '(non | si | ci | c'' | qui | lì | tutto){0,2} (HAD_OR_WAS | !FUTURE_VERB PAST_VERB | PARTICIPLE)', not_left: in | per | con | di | da, makes: ADJECTIVE, means: reference(-1)}
    - {name: once-upon-a-time, left: BREAK | PUNCTUATION | che | dove | ma, match: una volta, right: '(ARTICLE WORD{1,2})? (non | si | ci | c''){0,2} (HAD_OR_WAS !PARTICIPLE | _IMPERFECT)', makes: ADJECTIVE, means: reference(-1)}
    - {name: some-day, left: BREAK | PUNCTUATION | SUBORDINATOR | e | forse | FUTURE_VERB, match: LENGTH, right: '(non | si | ci | ARTICLE WORD{1,2})? (FUTURE_VERB | potrebbe | potrebbero)', when: unit_of(LENGTH) == day and number_of(LENGTH) == 1, makes: DATE, means: reference(1)}
    - {name: the-other-day, left: l', match: altro giorno | altra DAY_PART, makes: DATE, means: 'step(-2, DAY_PART) or reference(-1)'}
    - {name: past-or-future, left: in | DET | INDEFINITE, match: '(prossimo | recente | immediato | lontano | POSSESSIVE)? (futuro | gone=passato) prossimo?', right: NO_NOUN | HAVE_OR_BE | HAD_OR_WAS | FUTURE_VERB | PAST_VERB | PRESENT_VERB | PLANNED, makes: DATE, means: reference(gone and -1 or 1)}
    - {name: tense-adjective, match: 'più? TENSE_ADJECTIVE', not_left: UNITS, not_right: UNITS, scheme: timex2, makes: ADJECTIVE, means: TENSE_ADJECTIVE}
    - {name: season-just-over, match: SEASON appena (trascorso | trascorsa | concluso | conclusa | passato | passata | finita), makes: DATE, means: 'lean(-1, SEASON)'}
    - {name: last-or-next-named-time, match: '!NAMED_DAY WHICH (mese (di | d''))? NAMED | (mese (di | d''))? NAMED !(questo | questa | quest'') WHICH', not_left: INDEFINITE, not_right: ANY_UNIT, makes: DATE, means: 'step(WHICH, NAMED)'}
    - {name: last-or-next-of-a-list, left: '(WEEKDAY | MONTH) (AND | ",") DET?', match: what=(WEEKDAY | MONTH) (ahead=(prossimi | prossime) | scorsi | scorse), makes: DATE, means: 'step(ahead and 1 or -1, what)'}
    - {name: last-or-next-of-a-list-of-days, left: 'DAY_DIGITS (AND | "," | "-" | TO) DET?', match: 'WEEKDAY? DAY_DIGITS MONTH (ahead=prossimi | scorsi)', makes: DATE, means: 'step(ahead and 1 or -1, of(day(DAY_DIGITS), MONTH))'}
    - {name: part-of-today, match: (DAY_PART | giornata) (odierna | odierno), makes: DATE, means: 'step(0, DAY_PART or day)'}
    - {name: the-new-one, left: DET, match: nuovo UNIT, not_right: '!(FUNCTION_WORD | FUTURE_VERB | PRESENT_VERB | PAST_VERB) WORD', when: UNIT == year, makes: DATE, means: 'step(0, year, of(day(1), month(1)))'}
    - {name: week-of-a-holiday, match: UNIT di HOLIDAY, when: UNIT == week or UNIT == weekend, makes: DATE, means: 'step(0, UNIT, offset(-1, duration(1, day), HOLIDAY))'}
    - {name: last-or-next-unit, match: WHICH UNIT | UNIT !(questo | questa | quest') WHICH, not_right: ANY_UNIT, when: UNIT >= day, makes: DATE, means: 'step(WHICH, UNIT)'}
    - {name: the-one-before-or-after, match: 'WHICH_THEN (mese (di | d''))? what=(UNIT | NAMED) | what=(UNIT | NAMED) !(quel | quello | quella | quell'' | tale) WHICH_THEN', makes: DATE, means: 'step(WHICH_THEN, what, then)'}
    - {name: the-day-after, left: DET, match: what=(UNIT | NAMED) BEFORE_OR_AFTER, not_right: INDEFINITE | aver | essere | che, makes: DATE, means: 'step(BEFORE_OR_AFTER, what, then)'}
    - {name: the-one-after-next, match: what=(UNIT | WEEKDAY) dopo (il | la) (prossimo | prossima), makes: DATE, means: 'step(2, what)'}
    - {name: at-the-time, left: all' | dell', match: epoca, not_right: 'OF | in cui | !(FUNCTION_WORD | PAST_VERB | HAD_OR_WAS | PARTICIPLE) WORD:lower', makes: DATE, means: period()}
    - {name: the-eve, left: alla | la | della | dalla, match: vigilia, not_right: OF (HOLIDAY | DAY_DIGITS ANY_MONTH), makes: DATE, means: 'step(-1, day, then)'}
    - {name: that-time, match: (quella | tale | stessa | questa) data | (quel | tale) (momento | tempo) | quell' epoca, makes: DATE, means: period()}
    - {name: that-period, match: (quel | tale | questo) periodo | (quei | quegli | quelle) UNITS | quei tempi, scheme: timex2, makes: DATE, means: no_value()}
    - {name: then, left: da | di | ad | già | anche | solo | l' | dell' | all' | dall' | HAD_OR_WAS | PAST_VERB | che, match: allora, not_right: '"?" | PRESENT_VERB', makes: ADJECTIVE, means: period()}
    - {name: then-in-the-past, match: allora, right: 'non? (si | ci | c'')? (HAD_OR_WAS | !FUTURE_VERB PAST_VERB) | _OFFICE', not_left: e | ma, makes: ADJECTIVE, means: period()}
    - {name: short-weekday, match: '!mar SHORT_WEEKDAY', right: DAY_PART, makes: NAMED_DATE, means: SHORT_WEEKDAY}
    - {name: year, match: '(anno | lontano)? YEAR', makes: DATE, means: YEAR}
    - {name: saints-day, match: (giorno | festa | what=DAY_PART) di SAINTS_DAY, makes: DATE, means: 'of(what, SAINTS_DAY)'}
    - {name: daytime-of-a-day, match: giornata (di | d') what=(NAMED_DAY | WEEKDAY), scheme: timex3, makes: DATE, means: 'of(part(daytime), what)'}
    - {name: named-time, match: '!PRESENT ((mese | mesi | giorno | giornata) (di | d'' | dell''))? what=(MONTH | WEEKDAY | HOLIDAY | NAMED_DAY | SEASON)', makes: NAMED_DATE, means: what}
    - {name: part-of-the-day, match: 'EARLY_OR_LATE? DAY_PART LATE_AFTER?', makes: PART, means: 'mod(EARLY_OR_LATE or LATE_AFTER, DAY_PART)'}
    - {name: clock-time, match: '(ore | h:lower (~ ".")?)? CLOCK (in punto | precise | esatte | rough=circa)? (ZONE_AND_SHIFT | "(" ZONE_AND_SHIFT ")")?', makes: TIME, means: 'mod(rough and approx, of(CLOCK, zone(ZONE + (shift and (plus and shift or 0 - shift) or 0))))'}
    - {name: compound-length, match: 'a=LENGTH ("," b=LENGTH)? e? c=LENGTH', makes: LENGTH, means: 'plus(a, b, c)'}
    - {name: hours-and-a-quarter, match: LENGTH e (un quarto | three=(tre quarti)), when: unit_of(LENGTH) == hour, makes: LENGTH, means: 'plus(LENGTH, duration(three and 45 or 15, minute))'}
    - {name: of-today, match: (odierno | odierna), makes: ADJECTIVE, means: 'nowadays(step(0, day))'}
    - {name: periodical, left: '(DET | INDEFINITE | POSSESSIVE | FEW | NUMBER) (nuovo | grande | grandi | vari | noto | popolare | maggiori | principali | ORDINAL)?', match: quotidiano | quotidiani | settimanale | settimanali | mensile | trimestrale | semestrale | decennale | ventennale | trentennale | cinquantennale, veto: 'true'}
    - {name: time-adjective, match: what=(FREQUENCY | SPAN_ADJECTIVE | SEASON_ADJECTIVE), makes: ADJECTIVE, means: what}
  offsets:
    - {name: ago, match: '!fino BOUND? STRESS? (LENGTH | UNITS) circa? AGO', scheme: timex2, makes: DATE, means: 'offset(-1, mod(BOUND, LENGTH or several(UNITS)))'}
    - {name: ago-as-a-duration, match: '!fino BOUND? STRESS? (LENGTH | UNITS) (AGO | BEFORE_OR_AFTER !(DET | di | che | DAY_LIKE))', scheme: timex3, makes: DURATION, means: 'measured(offset(BEFORE_OR_AFTER or -1, mod(BOUND, LENGTH or several(UNITS)), BEFORE_OR_AFTER and then or now))'}
    - {name: offset-from-a-date, match: 'BOUND? STRESS? LENGTH (BEFORE_OR_AFTER (OF | ARTICLE)? | FROM) anchor=DAY_LIKE', not_left: di | per | a !(LENGTH BEFORE_OR_AFTER), not_right: TO DAY_LIKE, when: BEFORE_OR_AFTER or unit_of(anchor) == day, scheme: timex2, makes: DATE, means: 'offset(BEFORE_OR_AFTER or 1, mod(BOUND, LENGTH), anchor)', nested: [anchor]}
    - {name: the-eve-of-a-date, match: vigilia OF anchor=DAY_LIKE, when: unit_of(anchor) == day, makes: DATE, means: 'offset(-1, duration(1, day), anchor)', nested: [anchor]}
    - {name: offset-in-apposition, left: 'DAY_LIKE ("," | "(")', match: 'BOUND? STRESS? LENGTH BEFORE_OR_AFTER', right: OF | ARTICLE, when: unit_of(LENGTH) >= unit_of(DAY_LIKE), scheme: timex2, makes: DATE, means: 'step(0, unit_of(LENGTH), then)'}
    - {name: offset-from-an-event, match: 'BOUND? STRESS? LENGTH BEFORE_OR_AFTER', right: OF | che | aver | essere | article=(il | lo | la | l'), not_left: '(BREAK | ".") !(BOUND? STRESS? LENGTH BEFORE_OR_AFTER !ARTICLE WORD) | per | _WAITING BOUND?', when: absent(article) or BEFORE_OR_AFTER > 0, scheme: timex2, makes: DATE, means: 'number_of(LENGTH) and offset(BEFORE_OR_AFTER, mod(BOUND, LENGTH), event) or some(unit_of(LENGTH))'}
    - {name: earlier-or-later, match: '!fino BOUND? STRESS? (LENGTH | UNITS) BEFORE_OR_AFTER', not_left: 'per | _WAITING BOUND? !(BOUND? LENGTH prima !(di | che)) | DET !LENGTH', scheme: timex2, makes: DATE, means: 'offset(BEFORE_OR_AFTER, mod(BOUND, LENGTH or several(UNITS)), then)'}
    - {name: in-so-long, left: BETWEEN, match: 'BOUND? LENGTH', not_right: 'AND DET? (LENGTH | NUMBER)', scheme: timex2, makes: DATE, means: 'offset(1, mod(BOUND, LENGTH))'}
    - {name: since-some-time, left: da, match: 'BOUND? (LENGTH | UNITS)', when: UNITS or absent(number_of(LENGTH)), scheme: timex2, makes: DATE, means: 'offset(-1, LENGTH or several(UNITS))'}
    - {name: for-so-long-now, left: 'da ormai? (NUMBER (o | ",")){0,2} | (è | sono) ADVERB? ELAPSED ADVERB?', match: 'BOUND? STRESS? LENGTH circa?', not_right: TO (LENGTH | NUMBER), makes: DURATION, means: 'anchored(mod(BOUND, LENGTH), ending)'}
    - {name: so-long-after-an-event, left: a, match: 'BOUND? STRESS? LENGTH', right: '(di distanza)? FROM', when: unit_of(LENGTH) >= hour, makes: DURATION, means: 'anchored(mod(BOUND, LENGTH), ending)'}
    - {name: a-year-of-some-kind, left: è | stato | stata | sarà | come, match: 'LENGTH !(FUNCTION_WORD | AGO | PARTICIPLE) WORD:lower', when: number_of(LENGTH) == 1 and unit_of(LENGTH) >= day, scheme: timex2, makes: DATE, means: 'step(0, unit_of(LENGTH), topic)'}
    - {name: time-limit, left: entro, match: 'BOUND? LENGTH', makes: DURATION, means: 'anchored(mod(BOUND, LENGTH), starting)'}
    - {name: further-length, match: 'BOUND? (altri | altre | ulteriori) LENGTH', makes: DURATION, means: 'anchored(mod(BOUND, LENGTH), starting)'}
    - {name: length-up-to-an-event, left: dopo, match: 'BOUND? STRESS? LENGTH', right: di | d', when: unit_of(LENGTH) >= month, makes: DURATION, means: 'anchored(mod(BOUND, LENGTH), ending, topic)'}
    - {name: last-period-of-accounts, match: 'quest''? (ultimo | ultima) UNIT', when: UNIT > month and UNIT < year, makes: DATE, means: 'step(-1, UNIT)'}
    - {name: the-coming-length, match: (prossimi | prossime | prossimo | prossima) (LENGTH | ora) | LENGTH (prossimi | prossime | a venire), makes: DURATION, means: 'anchored(LENGTH or duration(1, hour), starting)'}
    - {name: the-past-length, match: '(questi | queste)? (ultimi | ultime | scorsi | scorse | passati | questi | queste | ultimo) LENGTH | LENGTH (scorsi | scorse) | quest''? (ultimo | ultima) UNIT', not_left: '(HAVE_OR_BE | HAD_OR_WAS) ADVERB? !(!ELAPSED ANY)', makes: DURATION, means: 'anchored(LENGTH or duration(1, UNIT), ending)'}
    - {name: second-coming-or-past-length, left: 'STRETCH NUMBER (AND | "-" | "/" | ",")', match: LENGTH, makes: DURATION, means: 'anchored(LENGTH, STRETCH == following and starting or ending)'}
    - {name: the-first-or-last-length-of, match: (first=(primi | prime) | ultimi | ultime) LENGTH (OF (DAY_LIKE | UNIT) | DAY_LIKE), when: absent(DAY_LIKE) or unit_of(DAY_LIKE) > unit_of(LENGTH), makes: DURATION, means: 'anchored(LENGTH, first and starting or ending, DAY_LIKE or step(0, UNIT))'}
    - {name: the-first-length, match: (primi | prime | prima | primo | restanti | POSSESSIVE) LENGTH | (primi | prime) UNITS, not_right: 'OF? (DAY_LIKE | UNIT | PART)', makes: DURATION, means: LENGTH or several(UNITS)}
    - {name: these-days, match: questi giorni | queste ore, makes: DATE, means: reference(0)}
    - {name: vague-stretch, match: '(questi | queste)? STRETCH UNITS | UNITS STRETCH | (questi | queste) UNITS', not_right: OF (DAY_LIKE | UNIT), makes: DURATION, means: 'anchored(several(UNITS), STRETCH or ending)'}
    - {name: stretch-before-or-after, match: '(UNITS | LENGTH) immediatamente? STRETCH_THEN | STRETCH_THEN (UNITS | LENGTH)', makes: DURATION, means: 'anchored(LENGTH or several(UNITS), STRETCH_THEN, then)'}
    - {name: every, match: 'quasi? (ogni | ciascun | ciascuna | tutti (i | gli) | tutte le) ((ORDINAL | LAST | primi | ultimi) !ANY_UNIT)? what=(ANY_UNIT | LENGTH | NAMED_DATE | NAMED_TIMES | WEEKDAYS | PART | DATE) (del mese)?', makes: SET, means: 'every(what, every)'}
    - {name: times-per-unit, match: NUMBER (volta | volte) (TO | l' | la | il | per | ogni) (UNIT | LENGTH), makes: SET, means: 'times(NUMBER, every(LENGTH or duration(1, UNIT)))'}
    - {name: rate, left: 'al | all'' | alla | MEASURE (l'' | la | il | a | ~ "/") | (LENGTH | (NUMBER | MEASURE) PLURAL?) (l'' | a) | NUMERAL PLURAL la', match: UNIT, not_left: (fino | sino | rispetto) ANY, not_right: degli | dei | delle | (di | del | della | dell') !MEASURE | in cui, makes: SET, means: 'every(duration(1, UNIT))'}
    - {name: rate-of-something, left: MEASURE (al | all' | alla), match: UNIT, right: di !(ANY_MONTH | DATE | NAMED_DATE), makes: SET, means: 'every(duration(1, UNIT))'}
    - {name: habitual-day, left: 'il | la | al | alla | dal | dalla | del | della | nei | i | le | (aperto | aperta | aperti | aperte) da (NAMED_DATE a)?', match: 'what=(NAMED_DATE | WEEKDAYS) PART?', not_right: OF (DAY_LIKE | UNIT) | in cui, when: recurs_in(what) == week, makes: SET, means: 'every(of(PART, what))'}
    - {name: habitual-weekends, left: nei | i | dei, match: UNITS, when: UNITS == weekend, makes: SET, means: every(some(weekend))}
    - {name: offset-without-its-unit, match: NUMBER, right: (o | "-") LENGTH AGO, when: NUMBER < number_of(LENGTH), scheme: timex2, makes: DATE, means: 'offset(-1, duration(NUMBER, unit_of(LENGTH)))'}
    - {name: length-without-its-unit, match: 'BOUND? NUMBER', right: '(("," NUMBER){1,3} MEMBER_LINK | !"," MEMBER_LINK) BOUND? LENGTH', not_left: ANY_UNIT, when: NUMBER < number_of(LENGTH), makes: DURATION, means: 'mod(BOUND, duration(NUMBER, unit_of(LENGTH)))'}
    - {name: age-in-a-list, left: 'di (SMALL_DIGITS ","){0,3} | ","', match: SMALL_DIGITS, right: '("," SMALL_DIGITS){0,3} e LENGTH', when: unit_of(LENGTH) == year, scheme: timex2, makes: DURATION, means: 'duration(SMALL_DIGITS, year)'}
    - {name: coming-or-past-length-without-its-unit, match: STRETCH NUMBER, right: '(AND | "-" | "/" | ",") LENGTH', when: NUMBER < number_of(LENGTH), makes: DURATION, means: 'anchored(duration(NUMBER, unit_of(LENGTH)), STRETCH == following and starting or ending)'}
    - {name: age-without-its-unit, left: 'LENGTH (!"." ANY){1,6} WORD:title (","? di | ",")', match: SMALL_DIGITS, right: '"," !DIGITS | "." !DIGITS | BREAK | e !DIGITS', when: unit_of(LENGTH) == year, scheme: timex2, makes: DURATION, means: 'duration(SMALL_DIGITS, year)'}
    - {name: day-without-its-month, left: 'MASCULINE | giorni | "," | AND | "-" | "(" | ":" | BREAK', match: DAY_OF_MONTH, right: MORE_MEMBERS MEMBER_LINK DATE, when: unit_of(DATE) == day, makes: DATE, means: day(DAY_OF_MONTH)}
    - {name: year-without-its-century, left: DATE (~ ("-" | "/") ~ | "-" !(TWO_DIGITS !PUNCTUATION)), match: TWO_DIGITS, when: unit_of(DATE) == year, makes: DATE, means: short_year(TWO_DIGITS)}
    - {name: over-the-years, left: negli | nei, match: UNITS, right: PUNCTUATION | BREAK | HAVE_OR_BE | si, when: UNITS >= year, makes: DURATION, means: several(UNITS)}
    - {name: length, match: '!(fino (a | ad) LENGTH (AGO | BEFORE_OR_AFTER)) (un periodo di)? BOUND? STRESS? LENGTH rough=circa?', makes: DURATION, means: 'mod(BOUND or rough and approx, LENGTH)'}
    - {name: bare-plural, left: 'per | dopo | da | di | sono | erano | ci (vorranno | vogliono | vollero) | volerci | serviranno | durata | durato | durare | (passare | aspettare | attendere) ancora? (dei | degli | delle)? | passati | trascorsi | (corso | passare | andare) OF', match: 'first=UNITS ((e | ed) UNITS)? QUALITY?', not_left: (numero | paio | metri) ANY, not_right: DIGITS, makes: DURATION, means: several(first)}
    - {name: term-of-a-sentence, match: 'a=TERM ((e | ",")? b=TERM)? (e c=TERM)?', makes: DURATION, means: 'plus(a, b, c)'}
    - {name: age-after-anni, left: di, match: anni NUMBER, makes: DURATION, means: 'duration(NUMBER, year)'}
    - {name: generic-month-or-season, left: il | sul | d' | di solito (a | in) | ogni anno (a | in), match: NAMED_DATE, not_left: WHOLE il | (per | durante | entro) il | EDGE d', not_right: OF (WHICH | WHICH_THEN | DATE | UNIT | LENGTH) | PART, when: unit_of(NAMED_DATE) > week, makes: DATE, means: generic(NAMED_DATE)}
    - {name: named-date, match: NAMED_DATE, makes: DATE, means: NAMED_DATE}
  chains:
    - {name: week-of-a-day, match: UNIT (del | dell') DATE, when: (UNIT == week or UNIT == weekend) and unit_of(DATE) == day, makes: DATE, means: 'step(0, UNIT, DATE)'}
    - {name: further-day-of-a-set, left: 'SET (("," | AND) DATE){0,5} ("," | AND)', match: 'habitual=DATE PART?', when: recurs_in(habitual) == week, makes: SET, means: 'every(of(PART, habitual))'}
    - {name: hour-in-a-part-of-a-day, match: 'TIME OF? (PART (OF? DATE)? | DATE PART)', not_right: OF DATE, when: absent(DATE) or unit_of(DATE) == day, makes: TIME, means: 'of(TIME, PART, DATE)'}
    - {name: day-and-its-part, match: DATE PART, when: unit_of(DATE) == day, makes: DATE, means: 'of(PART, DATE)'}
    - {name: day-and-hour, match: 'DATE ("," | "-")? TIME', when: unit_of(DATE) <= day, makes: TIME, means: 'of(TIME, DATE)'}
    - {name: day-in-apposition, match: 'a=DATE ("," b=DATE | b=DATE:lower)', when: unit_of(a) == day and unit_of(b) == day and absent(recurs_in(a)) and recurs_in(b) == week, makes: DATE, means: a}
    - {name: part-of-a-whole, match: part=FINER OF whole=DATE, not_right: OF DATE, when: unit_of(part) < unit_of(whole) and (unit_of(part) >= day or unit_of(whole) <= day), makes: DATE, means: 'of(part, whole)'}
    - {name: part-of-the-current-unit, match: part=DATE (del | dell' | della) UNIT, when: unit_of(part) < UNIT, makes: DATE, means: 'of(part, step(0, UNIT))'}
    - {name: part-of-a-stated-year, match: part=DATE whole=DATE, when: unit_of(part) >= month and unit_of(part) < year and unit_of(whole) == year, makes: DATE, means: 'of(part, whole)'}
    - {name: part-of-every, match: part=(DATE | TIME) OF SET | SET part=PART, makes: SET, means: 'at(part, SET)'}
  edges:
    - {name: half-of-a-year, match: (rank=ORDINAL metà | rank=ORDINAL parte) OF (DATE | anno), when: absent(DATE) or unit_of(DATE) == year, makes: DATE, means: 'of(nth(rank, half_year), DATE or step(0, year))'}
    - {name: half-of-another-period, match: (first=prima | seconda) metà OF (DATE | UNIT), makes: DATE, means: 'mod(first and start or end, DATE or step(0, UNIT))'}
    - {name: edge-of-a-time, match: 'EDGE (OF? what=PART | OF what=DATE | bare=DATE) | EARLY_OR_LATE what=DATE', when: unit_of(bare) > day or unit_of(what) != day, makes: DATE, means: 'mod(EDGE or EARLY_OR_LATE, what or bare)'}
    - {name: early-or-late-after-a-time, match: DATE LATE_AFTER, when: unit_of(DATE) == day_part or unit_of(DATE) > day and LATE_AFTER == end, makes: DATE, means: 'mod(LATE_AFTER, DATE)'}
    - {name: edge-of-the-current-unit, match: '!(fine "-"? settimana) EDGE (del | dell'' | della | d'' | di)? UNIT | (opening=apertura | chiusura) (d'' | di) UNIT', when: UNIT >= day, makes: DATE, means: 'mod(EDGE or opening and start or end, step(0, UNIT))'}
    - {name: longer-chain, match: part=FINER OF whole=DATE, when: unit_of(part) < unit_of(whole) and (unit_of(part) >= day or unit_of(whole) <= day), makes: DATE, means: 'of(part, whole)'}
    - {name: small-hours-of-a-day, match: prime ore (di | del | dell') DATE, when: unit_of(DATE) == day, makes: DATE, means: 'mod(start, of(part(morning), DATE))'}
    - {name: rest-of, match: (resto | corso) (del | dell' | della) UNIT | resto OF DATE, when: DATE or UNIT >= day, makes: DATE, means: 'DATE or step(0, UNIT, UNIT == day and topic or now)'}
    - {name: the-daytime, left: la | nella | della | in, match: giornata, not_right: 'WORD:title | internazionale | mondiale | nazionale | di campionato', scheme: timex3, makes: DATE, means: part(daytime)}
    - {name: the-current-unit, left: nel | nell' | nella | in | durante DET | per (il | l' | la) | entro DET | WHOLE DET | la | della | del | dell' | (chiudere | chiude | chiuso | chiuderà | aperto | iniziato) (il | l'), match: '(intero | intera)? UNIT', not_left: ORDINAL, not_right: 'OF | in cui | che | internazionale | mondiale | nazionale | WORD:title', when: UNIT >= day and UNIT <= year, makes: DATE, means: 'step(0, UNIT, topic)'}
    - {name: ranked-unit-with-a-complement, left: DET, match: 'ORDINAL !giornata UNIT (consecutivo | consecutiva | di fila)?', right: OF, not_right: OF DATE, when: UNIT >= day and UNIT <= year, scheme: timex2, makes: DATE, means: some(UNIT)}
    - {name: unit-with-a-complement, left: DET, match: UNIT, right: (del | dello | della | dell' | dei | degli | delle) | in cui, not_left: ORDINAL | ordine del, when: UNIT >= day and UNIT <= year, scheme: timex2, makes: DATE, means: 'UNIT == day and step(0, day, topic) or some(UNIT)'}
    - {name: generic-part-of-the-day, left: di, match: PART | giorno, not_left: (prima | fino) ANY, not_right: in giorno, makes: DATE, means: generic(PART or part(daytime))}
    - {name: the-part-of-the-day, left: DET | in | a | verso, match: '(intero | intera)? PART', makes: DATE, means: PART}
  extents:
    - {name: around-a-time, match: '(verso | (intorno | attorno) TO | circa) ARTICLE? head=(TIME | DATE) | (intorno | attorno) TO head=DURATION', means: 'mod(approx, head)'}
    - {name: article-or-fused-preposition, match: '(WHOLE? DET | DET (intero | intera) | un | una) head=TIMEX', scheme: timex2}
    - {name: article, match: 'WHOLE? ARTICLE head=TIMEX', scheme: timex3}
    - {name: fixed-phrase, match: '(per il? | al | in | a) head=(DATE | ADJECTIVE)', when: is_reference(head), scheme: timex3}
    - {name: fixed-rate, match: TO head=SET, scheme: timex3}
  links:
    - {name: range, match: head=(DATE | TIME), right: '("-"{1,2} | "/" | until=(fino | sino) TO? | TO) (DATE | hour=TIME)', when: until or absent(hour) or unit_of(head) < day_part, link: range}
    - {name: range-with-fused-prepositions, match: head=(DATE | TIME), right: '!DATE:title other=(DATE | TIME)', not_left: di, when: unit_of(head) == unit_of(other), scheme: timex2, link: range}
    - {name: range-between, left: BETWEEN, match: head=(DATE | TIME), right: e (DATE | TIME), link: range}
    - {name: list, match: head=(DATE | TIME), right: '(AND | ",") FUSED? other=(DATE | TIME)', when: unit_of(head) == unit_of(other), link: list}
cues:
  - {name: full-stop, match: 'BREAK | "!" | "?" | ";" | "."', not_left: ABBREVIATION, not_right: '~ (DIGITS | WORD:lower)', signals: sentence}
  - {name: headline-end, match: 'ARTICLE:title', not_left: PUNCTUATION | BREAK, signals: sentence}
  - {name: planned, match: '(HAVE_OR_BE | FUTURE_VERB)? ADVERBS BEEN? PLANNED (ADVERBS (PASSIVE | WOULD_HAVE) PARTICIPLE)?', not_left: HAD_OR_WAS ADVERBS | come | del, signals: future}
  - {name: intention, match: 'INTENDED di (voler | poter)? DATED_ACT | di voler | "," da DATED_ACT', signals: future}
  - {name: birthday-not-reached, match: WOULD_HAVE (compiuto | compiuti | festeggiato), signals: present}
  - {name: future, match: 'FUTURE_VERB (ADVERBS PASSIVE? PARTICIPLE)?', signals: future}
  - {name: pluperfect, match: 'HAD_OR_WAS ADVERBS BEEN? PARTICIPLE', signals: flashback}
  - {name: present-passive, match: PASSIVE ADVERBS PARTICIPLE | (è | sono) (aperto | aperta | aperti | aperte | chiuso | chiusa), not_left: si | dopo, signals: present}
  - {name: past, match: '(HAVE_OR_BE | WOULD_HAVE) ADVERBS BEEN? (PARTICIPLE | NOUN_OR_PARTICIPLE) | si (è | sono) | !FUTURE_VERB PAST_VERB | HAD_OR_WAS | dopo (essere | esser) ADVERBS BEEN? PARTICIPLE', signals: past}
  - {name: participle-before-a-date, match: PARTICIPLE, right: '(DET | a | ad | in)? (WEEKDAY | MONTH | DAY_DIGITS | mese | giornata | (EARLY_OR_LATE? DAY_PART) | EDGE)', not_left: DET | INDEFINITE | POSSESSIVE, signals: past}
  - {name: deed-and-its-date, match: HAPPENED, right: '(!PUNCTUATION ANY){1,4} (WEEKDAY | MONTH) (PUNCTUATION | BREAK | PRESENT_VERB | PLANNED)', not_left: DET | INDEFINITE, signals: past}
  - {name: timetable-present, match: ON_SCHEDULE, not_left: DET | INDEFINITE | da | in, signals: future}
  - {name: present-tense, match: PRESENT_VERB | è | sono | che si !(HAVE_OR_BE | HAD_OR_WAS | PAST_VERB | FUTURE_VERB) WORD, not_left: DET | da | in | si !PRESENT_VERB, signals: present}
  - {name: new-clause, match: 'SUBORDINATOR | ":" | "," e', signals: clause}
  - {name: coordinated-clause, match: 'e | ed | ","', right: '(DET | a | ad | da | in)? (WEEKDAY | MONTH | DAY_DIGITS)', not_left: WEEKDAY | MONTH | DIGITS, signals: clause}
  - {name: deadline, left: '(entro | al più tardi) DET? | (in vista | in attesa | in previsione) OF (WORD{1,2} OF)?', not_left: '(!FUTURE_VERB PAST_VERB | HAD_OR_WAS) (!PUNCTUATION ANY){0,4} entro DET?', signals: future}
  - {name: starting-date, left: a partire FROM, not_left: '((HAVE_OR_BE ADVERBS BEEN? | ",") !PLANNED PARTICIPLE | PAST_VERB | HAD_OR_WAS) (!PUNCTUATION ANY){0,6} a partire FROM', not_right: '(!"." ANY){1,8} (HAVE_OR_BE ADVERBS BEEN? PARTICIPLE | !FUTURE_VERB PAST_VERB | si (è | sono))', signals: future}
  - {name: date-that-was-given-up, left: '(inizialmente | originariamente | in origine) (SCHEDULING | CONVENING | PLANNED) (!PUNCTUATION ANY){0,3}', signals: neutral}
  - {name: date-that-may-have-passed, left: '(era | erano) ADVERBS (SCHEDULING | PLANNED) (per | a | ad | in)? ARTICLE?', right: 'DAY_DIGITS? MONTH', signals: neutral}
  - {name: date-that-is-set, left: 'SCHEDULING (!(PUNCTUATION | SUBORDINATOR) ANY){0,6} (TO | per ARTICLE?) | (fissato | fissata) (!PUNCTUATION ANY){0,3} (il | l'') | (tempo | BEEN PARTICIPLE (!PUNCTUATION ANY){0,3}) (fino | sino) TO | da qui TO | (con | in | per) (scadenza | pagamento | consegna) (DET | a | ad)? | CONVENING (!(PUNCTUATION | SUBORDINATOR) ANY){0,6} per ARTICLE?', signals: future}
  - {name: date-of-birth, left: '(nato | nata | nati | classe) ((a | ad | in) WORD:capital{1,3})? DET?', signals: past}
  - {name: date-of-a-past-event, left: 'PAST_EVENT (!(FUNCTION_WORD | PUNCTUATION) WORD)? OF | (BREAK | ".") PAST_EVENT nella', signals: past}
  - {name: date-of-an-outcome, left: 'OUTCOME (!(FUNCTION_WORD | PUNCTUATION) WORD)? OF', not_left: '(FUTURE_VERB | PLANNED | vista | prima | per) (!PUNCTUATION ANY){2,9}', not_right: '(!"." ANY){1,9} (FUTURE_VERB | PLANNED)', signals: past}
  - {name: event-that-is-behind, left: '(dopo ARTICLE | reduce FROM | reduci FROM) (!(FUNCTION_WORD | PUNCTUATION) WORD){1,2} OF', not_left: '(FUTURE_VERB | PLANNED | solo | subito | soltanto) (!"." ANY){4,12}', not_right: '(!PUNCTUATION ANY){1,5} ","? (!PUNCTUATION ANY){0,3} (FUTURE_VERB | PLANNED)', signals: past}
  - {name: point-in-the-past, left: '(rispetto | risale | risalgono | risalente | risalenti) TO | è (di | del | dal) | (ONGOING | non !FUTURE_VERB WORD WORD?) (!PUNCTUATION ANY){0,3} FROM', not_left: '(FUTURE_VERB | PLANNED | più | prima) (!PUNCTUATION ANY){0,6} FROM | (scadenza | termine | apertura | orario) è ANY', signals: past}
  - {name: figure-to-compare-with, left: '(contro | rispetto) (!PUNCTUATION ANY){1,3} DIGITS ("," DIGITS)? ("%" | per cento | !FUNCTION_WORD WORD){0,2} OF | ON_RECORD (!(FUNCTION_WORD | PUNCTUATION) WORD)? OF | (MEASURE | "%") (stimato | stimati | preventivato | preventivati) (a | ad | in)', right: MONTH | DAY_DIGITS MONTH, not_left: '(vista | attesa | attesi | atteso | prima) (!PUNCTUATION ANY){2,5}', signals: past}
  - {name: end-of-validity, left: (è | sono | resta | restano | rimane) ADVERBS IN_FORCE (fino | sino) TO, signals: future}
  - {name: end-of-what-is-running, left: (fino | sino) TO, right: '(DAY_DIGITS | EDGE OF? | tutto)? MONTH', not_left: '(PAST_VERB | HAD_OR_WAS | PARTICIPLE | si (è | sono)) (!"." ANY){2,14}', not_right: '(!"." ANY){1,12} (PAST_VERB | HAD_OR_WAS | HAVE_OR_BE ADVERBS PARTICIPLE)', signals: present}
  - {name: ahead-of-an-event, left: '(per | confermato | revocato | annullato | presentato | salta) ARTICLE (!FUNCTION_WORD WORD)? FIXTURE (!(FUNCTION_WORD | PUNCTUATION) WORD)? OF | (decorrenza | effetto | a decorrere) FROM?', signals: present}
  - {name: opening-hours, left: '(orario | orari | feriali | festivi | solitamente) (!("." | PLANNED) ANY){0,8} | sempre (!(PUNCTUATION | NAMED_DAY | WEEKDAY | PARTICIPLE | BEEN) ANY){0,4}', signals: habit}
  - {name: in-brackets, left: '"(" (!")" ANY){0,12}', signals: aside}
  - {name: background-date, left: '(dal | dall'' | dagli | da | risale TO | risalente TO | rispetto TO | confronti OF) | (come | a) (quello | quella | quelli | quelle) OF | come (nel | nell'') | (contro | rispetto) (!"." ANY){1,6} (di | del | dell'' | nel | nell'')', signals: aside}
  - {name: month-that-is-aimed-at, left: '(per ARTICLE? | prima OF | DET FIXTURE (!(FUNCTION_WORD | PUNCTUATION) WORD)? OF) (EDGE OF?)?', right: '(EDGE OF? | mese di | DAY_DIGITS)? MONTH', signals: loose}
  - {name: month-that-names-a-thing, left: 'DET !(FIXTURE | FUNCTION_WORD | mese | EDGE | DAY_PART) WORD:lower OF', right: MONTH | DAY_DIGITS MONTH, signals: aside}
  - {name: result-and-its-period, left: (conti | risultati | dati | bilancio | utile | utili | ricavi | perdita | fatturato) OF, signals: aside}
  - {name: participle-in-apposition, left: '"," PARTICIPLE DET?', not_right: '!((!PUNCTUATION ANY){1,6} ",") ANY', signals: aside}
