import csv
import io
import json
from html.parser import HTMLParser
from pathlib import Path

from crowdwright.wedge import Entry
from crowdwright.wedge.figures import FIGURES, merit, ranking
from crowdwright.wedge.sheet import as_page
from crowdwright.wedge.tables import as_csv, as_json

CLEAN = dict.fromkeys(FIGURES, 0) | {"last_arrival_s": 20.0}
WORDS = '=1+1,"<script>alert(1)</script>'
HERE = Path("out")
ENTRIES = [
    Entry(1, 3, {WORDS: WORDS, "x": -2}, HERE / "takes/a.json", HERE / "takes/a.take", CLEAN, (WORDS,), None),
    Entry(None, 4, {WORDS: [1, WORDS], "x": 2}, HERE / "takes/b.json", None, {}, (), WORDS),
]


def test_faults_outweigh_time_unless_time_is_put_first():
    quick, slow, never = (CLEAN | more for more in ({"contacts": 1, "last_arrival_s": 5}, {}, {"last_arrival_s": None}))
    takes = [never, quick, slow]
    assert sorted(takes, key=lambda figures: merit(figures, ranking(()))) == [slow, never, quick]
    assert sorted(takes, key=lambda figures: merit(figures, ranking("Last-Arrival-s"))) == [quick, slow, never]


def test_users_words_stay_text_on_the_page():
    tags, texts, parser = set(), [], HTMLParser()
    parser.handle_starttag, parser.handle_data = lambda tag, _: tags.add(tag), texts.append
    parser.feed(as_page(WORDS, ENTRIES, ["AAAA", None], ranking(()), HERE).decode())
    assert "script" not in tags
    assert texts.count(WORDS) == 5
    assert "crowdwright run takes/b.json --cold" in texts


def test_users_words_stay_text_in_the_tables():
    good, bad = csv.DictReader(io.StringIO(as_csv(ENTRIES, ranking(()), HERE).decode()))
    assert (good[f"'{WORDS}"], good["x"], good["last_arrival_s"]) == (f"'{WORDS}", "-2", "20.0")
    assert (bad["rank"], bad["failure"]) == ("", f"'{WORDS}")
    takes = json.loads(as_json(ENTRIES, ranking(()), HERE))["takes"]
    assert [take["values"] for take in takes] == [entry.values for entry in ENTRIES]
