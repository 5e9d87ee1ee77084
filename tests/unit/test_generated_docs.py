import re
from xml.etree import ElementTree

from tests.support.running import scheddoctor
from tools.docs import DEMO, DEMO_RECORDING, generated_pages
from tools.report_picture import demo_picture


def test_generated_files_are_current():
    assert DEMO.read_bytes() == DEMO_RECORDING.read_bytes(), "Run `make docs`."
    outdated = [
        path.name
        for path, text in generated_pages().items()
        if not path.exists() or path.read_text(encoding="utf-8") != text
    ]
    assert outdated == [], "Run `make docs`."


def test_the_picture_shows_the_whole_demo_report_and_loads_nothing():
    picture = demo_picture()
    assert re.findall(r"https?://[^\"']*|url\((?!#)|@import|href", picture) == ["http://www.w3.org/2000/svg"]
    _title, *drawn = (text.text for text in ElementTree.fromstring(picture).iterfind(".//{*}text"))
    printed = scheddoctor("diagnose", "--demo", strict=True).stdout
    assert re.findall(r"\w", "".join(drawn)) == re.findall(r"\w", printed)
