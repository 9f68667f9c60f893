import unicodedata

import pytest

from solver.lexicon import LANGUAGES, Wordbook


@pytest.mark.parametrize(
    ("code", "written", "played"),
    [
        ("english", "Café ﬁancée Æon", "cafe fiancee aeon"),
        ("french", "Œuvre garçon Noël où", "oeuvre garcon noel ou"),
        ("spanish", "Añejó pingüino", "añejo pinguino"),
        ("german", "Größe GRÜẞE Ärger Café", "grösse grüsse ärger cafe"),
        ("icelandic", "ÞÁTTUR æði öl", "þáttur æði öl"),
        ("polish", "ŻÓŁĆ gęś", "żółć gęś"),
        ("catalan", "Plaça coŀlegi il.lusió raïm", "plaça col·legi il·lusio raim"),
        ("romanian", "Țară şi ÎNGER", "tara si inger"),
        ("hungarian", "ŐSZI fűz", "őszi fűz"),
        ("czech", "ŘEŘICHA kůň", "řeřicha kůň"),
        ("finnish", "YÖTÄ šakki", "yötä sakki"),
        ("slovene", "ČEŠNJA žába", "češnja žaba"),
        ("other", "Straße café İzmir", "straße café izmir"),
        ("icelandic", "a\u200b\u0301st\u00ad\ufeff", "ást"),
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_words_are_folded_as_each_language_plays_them(code, written, played, form):
    assert LANGUAGES[code].fold(unicodedata.normalize(form, written)) == played


@pytest.mark.parametrize(
    ("code", "ordered"),
    [
        ("icelandic", "az ál dý ðe eð zú þú æð öl"),
        ("spanish", "nube ñu ola"),
        ("polish", "luz ład zupa źle żal"),
    ],
)
def test_words_sort_in_the_order_of_their_language(code, ordered):
    assert list(Wordbook.build(sorted(ordered.split()), LANGUAGES[code]).lexicon) == ordered.split()


def test_each_bag_is_whole_and_spelled_in_its_alphabet():
    bags = {code: sum(count for count, _ in language.tiles.values()) for code, language in LANGUAGES.items()}
    unusual = {"french": 102, "german": 102, "dutch": 102, "italian": 120, "portuguese": 120, "other": 0}
    unusual |= {"finnish": 101}
    assert bags == dict.fromkeys(LANGUAGES, 100) | unusual
    for language in LANGUAGES.values():
        assert set("".join(language.tiles)) <= {*language.letters, "?"}
