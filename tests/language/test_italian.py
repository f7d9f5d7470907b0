"""Italian outside the news, by kind of wording, in TIMEX3 and the notation of rule examples.

Each line is dated Thursday 14 March 2019.
"""

import pytest

from fsttimex import Tagger
from fsttimex.workbench.examples import agrees, read_example, write_example

DATE = "2019-03-14"
KINDS = """
# Law
Il collaudo avviene entro <quarantacinque (45) giorni = P45D> dalla consegna.
La sospensione dura <una = P1W>, <tre = P3W> o <sei settimane = P6W>.
Lo storno richiede <tre giorni bancari = P3D>.
Firmato <il 3 aprile 2017>, vale dal <ventesimo giorno successivo = 2017-04-23> alla firma.
L'affitto parte dal <5 (cinque) giugno 2020 = 2020-06-05>.
Si richiamano la direttiva 2011/83, il regolamento (UE) 2015/848 e la norma UNI 1977.
# Mail and requests
Il sopralluogo si farà <il 27/3 = 2019-03-27> o <il 29.03 = 2019-03-29>.
Resterò in cantiere dal <19 = 2019-03-19> al <21 = 2019-03-21> e poi rientro.
Il colloquio è posticipato al <26 = 2019-03-26>.
Lo assunsero nel <marzo del 96 = 1996-03> e lo promossero nel <07/99 = 1999-07>.
Passerò <domani> alle <10h45 = 2019-03-15T10:45>.
Chiuderemo <domani> a <mezzanotte meno un quarto = 2019-03-15T23:45>.
Usciremo <domani sera a cinque minuti alle nove = 2019-03-15T20:55>.
Il fienile crollò <martedì sera 6 ottobre 2015 = 2015-10-06TEV>.
Il fienile crollò <il 6 ottobre 2015, martedì sera = 2015-10-06TEV>.
Si voterà <l'ultimo giovedì di aprile = 2019-04-25>.
La fiera di <Santo Stefano = 2019-12-26> si farà al coperto.
Il faro si accende <ogni 2 giugno alle 21 = XXXX-06-02T21:00>.
Serve la firma entro <EOW = 2019-W11>.
<17 4 2018 = 2018-04-17>
# Two days back
L'hanno fermato <l'altra sera = 2019-03-12TEV>, dopo il furto dell'<altra mattina = 2019-03-12TMO>.
# Machine stamps
Scritto: <ven lug 06, 2018 9:05 pm = 2018-07-06T21:05>
Data: <Tue, 3 Jul 2018 08:10:44 +0200 = 2018-07-03T08:10:44>
Aggiornato <2018-07-03T08:10:00-04:00 = 2018-07-03T08:10:00> dal server.
Le ore di <2017-11 = 2017-11> sono state pagate in <2018-W03 = 2018-W03>.
# Accounts
Il margine del <4Q17 = 2017-Q4> supera quello del <1S18 = 2018-H1>.
Nel <2014> l'utile superò quello dell'<esercizio precedente = FY2013>.
Il titolo perde il 2% <YTD = PXD>.
Presiedette il club nel <1971 = 1971>/<2 = 1972>.
# Science and medicine
Agitare per <20 s = PT20S> e lasciare in ghiaccio per <2 h = PT2H>.
Una bustina <quattro volte al dì = P1D>, oppure 1 g <q12h = PT12H>.
Ha chiuso la mezza in <1:31:07 = PT1H31M7S>.
Il volo dura <tre ore e tre quarti = PT3H45M>.
Restò a letto <due noiosissime settimane = P2W>.
# History
Il monastero sorse nel <743 = 0743> e bruciò nel <899 = 0899>.
Il pittore (<1612 = 1612>-<87 = 1687>) lavorò a Parma.
# Numbers that are no times
La macchina sbaglia nel 97 per cento dei casi.
Dopo le tre bordate la nave virò.
Per la frittata bastano dalle 2 alle 4 uova.
Il driver 3.12.18 non vede la stampante 10.12.11.20.
Il volo LH 1964 imbarca dall'uscita 12, lo schermo è un 1600 x 1200.
Segnò a 3:40 dalla sirena.
# Where an expression ends
Rimase con loro <sei ore = PT6H>.
Bastano <tre anni = P3Y>, dicono.
"""


@pytest.mark.parametrize("line", [each for each in KINDS.splitlines() if each and each[0] != "#"])
def test_kind_of_wording(line):
    text, expected = read_example(line)
    found = Tagger("it", scheme="timex3").annotate(text, DATE)
    assert agrees(expected, found), write_example(text, found)


@pytest.mark.parametrize(
    ("text", "direction"),
    [
        ("Riapre dopo sei mesi di restauri.", "ENDING"),
        ("Riapre dopo sei ore di restauri.", None),
        ("È in sella da sei mesi.", "ENDING"),
        ("La ferma va da sei mesi a due anni.", None),
    ],
)
def test_only_a_length_that_reaches_the_present_is_anchored(text, direction):
    assert Tagger("it").annotate(text, DATE)[0].anchor_dir == direction


def test_a_range_of_lengths_is_not_counted_from_the_present():
    tags = Tagger("it", scheme="timex3").annotate("Dura tra un mese e un anno.", DATE)
    assert [tag.value for tag in tags] == ["P1M", "P1Y"]
