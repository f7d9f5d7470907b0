format: 1
classes:
  # What follows a number that is no time.
  MEASURE:
    words: >-
      %, €, $, £, per cento, percento, per mille, euro, dollari, lire, sterline, yen, franchi,
      marchi, mila, milioni, miliardi, milione, miliardo, mln, mld, centesimi, km, chilometri,
      metri, m, cm, mm, mq, ettari, miglia, kg, chili, grammi, tonnellate, quintali, litri, barili,
      gradi, watt, cc, cavalli, punti, voti, posti, unità, persone, abitanti, gol, reti, mb, gb,
      mhz, ghz
  # What precedes a number that is no time.
  LABEL:
    words: >-
      n., n°, nr., nr, num., numero, numeri, art., articolo, articoli, comma, legge, decreto,
      d.lgs., dpr, tel., tel, telefono, fax, cell., codice, cap, pag., pagina, pagine, volo, linea,
      modello, versione, km, chilometro, quota, stanza, aula, sala, civico, interno, €, $, £, euro,
      lire, risoluzione, direttiva, regolamento, sentenza, delibera, statale, provinciale, iso,
      canale
  STREET:
    words: >-
      via, viale, piazza, piazzale, piazzetta, corso, largo, vicolo, lungomare, ponte, galleria,
      parco, stadio, caserma, liceo, istituto, ospedale, quartiere
  # What is named after its hour: "la messa delle 10".
  _APPOINTMENT:
    words: >-
      messa, treno, volo, corriera, autobus, traghetto, telegiornale, tg, edizione, notiziario,
      bollettino, spettacolo, proiezione, replica, corsa, partita, riunione, conferenza stampa

  # What introduces a person's name.
  PERSON:
    words: >-
      signor, signora, signore, sig., dottor, dott., don, suor, onorevole, avvocato, moglie, marito,
      figlia, figlio, sorella, fratello, nipote, madre, padre, nonna, nonno, zia, zio, piccola,
      piccolo
  # What somebody was "allora".
  _OFFICE:
    words: >-
      presidente, vicepresidente, ministro, premier, sindaco, assessore, governatore, segretario,
      direttore, capo, amministratore, allenatore, vescovo, parroco, deputato, senatore

  # What introduces a title.
  WORK:
    words: >-
      film, libro, romanzo, racconto, volume, spettacolo, commedia, mostra, rassegna, concorso,
      album, brano, canzone, programma, trasmissione, titolo, intitolato, intitolata, presenta,
      rivista, settimanale, quotidiano, giornale
  NAME_WITH_TIME:
    words: >-
      sole 24 ore, sole-24 ore, sole 24ore, sole-24ore, corriere della sera, paese sera,
      mille e una notte, babbo natale, isola di pasqua, domenica in, domenica del corriere,
      domenica sportiva, fatto quotidiano, italia oggi, buona sera, buona notte, buon giorno,
      buon anno, buona giornata, buona serata, buon pomeriggio, buon natale, buona pasqua,
      buona domenica, buon fine settimana, buon weekend, felice anno, ora legale, ora solare,
      ora di punta, ore di punta, anno luce, anni luce, ordine del giorno, ordini del giorno,
      terra natale, città natale, paese natale, casa natale, abito da sera, abiti da sera,
      luce del giorno, prima serata, seconda serata, primavera araba, primavera di praga,
      non vedo l'ora, non vede l'ora, non vediamo l'ora, non vedono l'ora, a suo tempo, lunedì nero,
      giovedì nero, venerdì nero, giornata di campionato, giornate di campionato, minuto per minuto,
      di buon'ora, vita quotidiana, pane quotidiano, mano a mano, dall'oggi al domani,
      da un giorno all'altro, da un anno all'altro, da un'ora all'altra, il future, del future,
      sul future, al future, i future, dei future, contratto future, contratti future, tutt'ora,
      zero ore
  # What "di oggi" sets in our age, not on a day.
  OF_AN_AGE:
    words: >-
      mondo, società, economia, italia, europa, giovani, ragazzi, bambini, donne, uomini, uomo,
      cittadini, consumatori, generazioni, tecnologia, tecnologie, cultura, vita, realtà, città
  # Most plural nouns and adjectives: "alle 5 vittime" is no hour.
  PLURAL:
    endings: e, i, tà
    except: >-
      davanti, avanti, fuori, insieme, assieme, oltre, inoltre, quindi, quelli, quelle, questi,
      queste, quasi, forse, magari, ormai, lui, lei, noi, voi, qui, chiude, apre, parte, tranne
  SINGULAR:
    endings: ione, tore, ale, bile, mente
