"""Every page of the tour, in another language."""

from html.parser import HTMLParser

import pytest

from tests.english import english_in

SPOKEN = {"aria-label", "title", "placeholder", "alt"}
# A browser or a script reads these, and a decimal comma would break them.
NUMERIC = {"x", "y", "x1", "x2", "cx", "cy", "d", "points", "value", "max", "min", "width", "data-seconds"}
# What the tour's players typed or named in English.
THEIR_OWN = {
    "Player one against Player two",
    "With Gran",
    "With Sam",
    "With Mum",
    "With friend",
    "With friend, Gran",
}


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.texts, self.numbers = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.texts += [value for name, value in attributes if name in SPOKEN and value]
        is_drawn = tag not in ("input", "button", "option")
        self.numbers += [value.count(",") for name, value in attributes if name in NUMERIC and is_drawn]

    def handle_data(self, data):
        if self.lasttag not in ("script", "pre", "textarea"):
            self.texts.append(data)


@pytest.mark.slow
def test_no_page_keeps_its_english_or_puts_a_decimal_comma_where_a_number_is_read(db, stored, monkeypatch):
    paths = [path for path in stored.pages() if not path.startswith(("/help/", "/admin/", "/api/"))]
    faults = {}
    for path in paths:
        monkeypatch.setitem(stored.admin.headers, "Accept-Language", "en")
        english = Page(stored.admin.browse("GET", path).text)
        monkeypatch.setitem(stored.admin.headers, "Accept-Language", "is")
        reply = stored.admin.browse("GET", path)
        translated = Page(reply.text)
        assert reply.headers["Content-Language"] == "is"
        assert english_in(english.texts, "is")
        assert translated.numbers == english.numbers, path
        if left := english_in([text for text in translated.texts if text.strip() not in THEIR_OWN], "is"):
            faults[path] = left
    assert faults == {}
