"""The English of contracts, judgments, mail, filings, logs and case reports, in TIMEX3.

Each line is in the notation of rule examples and dated Thursday 14 March 2019. Only the tags that
have words are compared.
"""

import pytest

from fsttimex import Tagger
from fsttimex.workbench.examples import agrees, read_example, write_example

LINES = """
# Law
The buyer may withdraw within <fourteen (14) calendar days = P14D> of delivery.
Interest runs for <90 (ninety) banking days = P90D>.
The term is <two = P2Y>, <four = P4Y> or <six years = P6Y>.
Made <this 3rd day of June, 2011 = 2011-06-03>.
It turns on Directives 2001/83/EC and 2009/10, and on Regulation (EU) No 1215/2012.
See Case C-200/02 and application no. 2011/05.
See 515 U.S. 1901, 1904 (<1995 = 1995>); id., at 1910; §§ 1981, 1983 and 1988.
It was heard on <2 = 2004-05-02>, <9 = 2004-05-09> and <16 May 2004 = 2004-05-16>.
He was held on <7 July 2003>. On <that date = 2003-07-07> he saw no lawyer.
She got <four years and six months = P4Y6M>' imprisonment and a fine of EUR 2000.
The rule is in the Petition of Right <1628 = 1628>.
# Mail
We will push the launch from <4/17 = 2019-04-17> to <4/24 = 2019-04-24>.
The lease was signed in <07/96 = 1996-07>, or was it <Aug of 96 = 1996-08>?
I will be in Oslo <the 19th = 2019-03-19> through <the 22nd = 2019-03-22>.
How would <Tuesday the 26th = 2019-03-26> work?
We will load at <2:15p tomorrow = 2019-03-15T14:15>.
The talk will be <tomorrow> at <10h45 = 2019-03-15T10:45>.
We will leave <tomorrow> at <twenty past four = 2019-03-15T16:20>.
I will ring <tonight> around <8 = 2019-03-14T20:00>.
I need it by <COB tomorrow = 2019-03-15 END>, and the rest by <EOY = 2019 END>.
We will be away <next week end = 2019-W11-WE>.
The roof fell on <Sunday evening 9th July 2017 = 2017-07-09TEV>.
It will start on <April twenty third at three fifteen p m = 2019-04-23T15:15>.
The flag is raised <every 4 July at 6am = XXXX-07-04T06:00 SET>.
# Machine stamps
The <2016-11 = 2016-11> report came in <2017-W02 = 2017-W02>.
Last login: <Tue Aug 15 07:41:09 2017 = 2017-08-15T07:41:09>
Orders peaked in <week 48 of 2016 = 2016-W48>.
# Finance
Costs were level with <2Q16 = 2016-Q2> and <1H17 = 2017-H1>.
The stock has gained 12% <YTD = 2019>.
She chaired it in <1992 = 1992>/<3 = 1993>.
It lost money in <the fiscal year = FY2012> ended <March 31, 2012 = 2012-03-31>.
# Science and sport
Heat for <20 s = PT20S>, then give 5 mg <q12h = PT12H SET>.
Drops were given <3 hourly = PT3H SET>.
He ran the course in <2:41:18 = PT2H41M18S>.
The hike takes <one and three quarter hours = PT1H45M>.
We had <four freezing days = P4D> in Tromsø.
# History
The painter lived <1746 = 1746>-<98 = 1798>.
The abbey was founded in <910 = 0910>.
He owns a <nineteen seventy-two = 1972> tractor.
The <September 11 = 2018-09-11> attacks on the convoy killed two.
# No times
I bought $SEP and sold $JUN.
Firmware 3.10.21 answers at 10.12.11.20.
Post it to 1815 SE 9th Street, Suite 1990.
She is on LH 2014 to Munich.
The tank holds H2s, not H2o.
They led 21-14 with 3:05 remaining.
The image is 2048 x 1536.
Shall we go to trivia night?
"""


@pytest.mark.parametrize("line", [line for line in LINES.splitlines() if line and line[0] != "#"])
def test_genres(line):
    text, expected = read_example(line)
    found = [tag for tag in Tagger("en", scheme="timex3").annotate(text, "2019-03-14") if tag.text]
    assert agrees(expected, found), write_example(text, found)
