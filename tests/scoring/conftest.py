import re

import pytest


class Files:
    """Writes annotated files from text in which a tag is `[words|value]`."""

    TAG = re.compile(r"\[([^\[\]|]*)\|([^\[\]]*)\]")

    def __init__(self, folder):
        self.folder = folder

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode())
        return path

    def timeml(self, name, marked, docid="d1", date="2021-03-10"):
        body = self.TAG.sub(r'<TIMEX3 tid="t1" type="DATE" value="\2">\1</TIMEX3>', marked)
        created = f'<TIMEX3 tid="t0" type="DATE" value="{date}" functionInDocument="CREATION_TIME">'
        return self.write(
            name,
            f"<TimeML><DOCID>{docid}</DOCID><DCT>{created}{date}</TIMEX3></DCT>"
            f"<TEXT>{body}</TEXT></TimeML>",
        )

    def sgml(self, name, marked, docid="d1"):
        while self.TAG.search(marked):
            marked = self.TAG.sub(r'<TIMEX2 VAL="\2">\1</TIMEX2>', marked)
        return self.write(
            name, f'<DOC ID="{docid}" DATE="20210310">\n<TEXT>\n{marked}\n</TEXT>\n</DOC>\n'
        )

    def apf(self, name, tags, docid="d1"):
        """`tags` are (START, END, words, attributes)."""
        timexes = "".join(
            f'<timex2 ID="T{n}" {attributes}><timex2_mention ID="T{n}-1"><extent>'
            f'<charseq START="{start}" END="{end}">{words}</charseq>'
            "</extent></timex2_mention></timex2>"
            for n, (start, end, words, attributes) in enumerate(tags)
        )
        return self.write(
            name,
            f'<source_file URI="{docid}.sgm" SOURCE="unknown" TYPE="text">'
            f'<document DOCID="{docid}">{timexes}</document></source_file>',
        )


@pytest.fixture
def files(tmp_path):
    return Files(tmp_path)


@pytest.fixture
def score(command):
    return lambda ref, system, *options: command("score", "--ref", ref, "--sys", system, *options)
