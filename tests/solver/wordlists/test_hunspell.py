import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.lexicon import Language, Wordbook
from solver.wordlists.formats.hunspell import matching, rows
from tests.solver.wordlists.libhunspell import speller
from tests.solver.wordlists.reading import dropped, read, refusal, words
from tests.solver.wordlists.test_unpacking import zipped

PLURAL = "SFX S Y 1\nSFX S 0 s .\n"
# An .aff file and a .dic file's entries, with `;` for a line break, and the words that they make.
CASES = {
    "conditions and strips": (
        "SFX S Y 3;SFX S y ies [^aeiou]y;SFX S 0 s [aeiou]y;SFX S 0 s [^y]",
        "fly/S;day/S;cat/S;dog",
        "cat cats day days dog flies fly",
    ),
    "a rule with no condition": ("SFX S Y 1;SFX S 0 s", "cat/S", "cat cats"),
    "cross products": (
        "PFX R Y 1;PFX R 0 re .;PFX U N 1;PFX U 0 un .;SFX S Y 1;SFX S 0 s .;SFX D N 1;SFX D 0 ed .",
        "load/RUSD",
        "load loaded loads reload reloads unload",
    ),
    "two suffixes, and no third": (
        "SFX A Y 1;SFX A 0 er/B .;SFX B Y 1;SFX B 0 s/C .;SFX C Y 1;SFX C 0 x .",
        "sing/A",
        "sing singer singers",
    ),
    "a prefix that a suffix allows": (
        "PFX U Y 1;PFX U 0 un .;SFX A Y 1;SFX A 0 able/U .",
        "drink/A",
        "drink drinkable undrinkable",
    ),
    "a suffix that a prefix allows": (
        "PFX K Y 1;PFX K 0 kilo/S .;SFX S Y 1;SFX S 0 s .",
        "gram/K",
        "gram kilogram kilograms",
    ),
    "two prefixes": (
        "COMPLEXPREFIXES;PFX A Y 1;PFX A 0 re/B [cd]o;PFX B Y 1;PFX B 0 un .;SFX S Y 1;SFX S 0 s .",
        "do/AS;go/A",
        "do dos go redo redos unredo unredos",
    ),
    "NEEDAFFIX met by an empty suffix": (
        "FLAG long;NEEDAFFIX ();SFX S. Y 2;SFX S. 0 0 .;SFX S. 0 s .;SFX X. Y 1;SFX X. 0 aux .",
        "chat/S.();chev/X.()",
        "chat chats chevaux",
    ),
    "NEEDAFFIX on a suffix": (
        "NEEDAFFIX n;SFX A Y 1;SFX A 0 ist/nB .;SFX B Y 1;SFX B 0 ic .",
        "art/A",
        "art artistic",
    ),
    "CIRCUMFIX": (
        "CIRCUMFIX c;PFX G Y 1;PFX G 0 ge/c .;SFX T Y 2;SFX T en t/cG en;SFX T en e en",
        "sagen/T",
        "gesagt sage sagen",
    ),
    "FORBIDDENWORD, with its forms": (
        "FORBIDDENWORD !;SFX S Y 1;SFX S 0 s .;SFX E Y 1;SFX E 0 es .",
        "sheep/S;sheeps/!;gos/S!;gox;go/E;dog/S!;dogs",
        "dogs go goes gox sheep",
    ),
    "FORBIDWARN": ("WARN w;FORBIDWARN", "cat;dgo/w", "cat"),
    "ONLYINCOMPOUND": (
        "ONLYINCOMPOUND o;SFX S Y 2;SFX S 0 s/o .;SFX S 0 en .",
        "arbeit/S;ung/oS",
        "arbeit arbeiten",
    ),
    "FULLSTRIP": ("FULLSTRIP;SFX G Y 1;SFX G go went go", "go/G;forgo/G", "forgo forwent go went"),
    "no FULLSTRIP": ("SFX G Y 1;SFX G go went go", "go/G;forgo/G", "forgo forwent go"),
    "KEEPCASE, NOSUGGEST and WARN bar nothing": (
        "KEEPCASE k;NOSUGGEST n;WARN w",
        "km/k;darn/n;ye/w",
        "darn km ye",
    ),
    "ICONV and OCONV": (
        "ICONV 1;ICONV ij ĳ;OCONV 1;OCONV ĳ ij;SFX N Y 1;SFX N 0 en ĳ",
        "bĳ/N;rij",
        "bij bijen",
    ),
    "IGNORE": ("IGNORE -;SFX S Y 1;SFX S 0 -s t", "ca-t-/S", "cat cats"),
    "numbers as flags": (
        "FLAG num;SFX 1 Y 1;SFX 1 0 s .;SFX 12 Y 1;SFX 12 0 ty .",
        "cat/12;dog/7,1",
        "cat catty dog dogs",
    ),
    "long flags": ("FLAG long;SFX ab Y 1;SFX ab 0 s .", "cat/xaby;dog/xyab", "cat dog dogs"),
    "UTF-8 flags": ("FLAG UTF-8;SFX é Y 1;SFX é 0 s .", "cat/è;dog/é", "cat dog dogs"),
    "an invisible flag": ("FLAG UTF-8;SFX \xad Y 1;SFX \xad 0 s .", "cat/\xad", "cat cats"),
    "aliases": (
        "AF 2;AF A # one;AF B;SFX A Y 1;SFX A 0 er/2 .;SFX B Y 1;SFX B 0 s .",
        "sing/1;cat/2",
        "cat cats sing singer singers",
    ),
    "fields, comments and escaped slashes": (
        "SFX S Y 1 # plural;SFX S 0 s . is:plural",
        "\ta comment;cat/S po:noun;dog\tst:hound;emu po:noun;km\\/h/S;ice cream/S",
        "cat cats dog emu",
    ),
}
GERMAN_RULES = f"""SET UTF-8\nONLYINCOMPOUND o\n{PLURAL}SFX F Y 1\nSFX F 0 in .\nSFX E Y 1\nSFX E 0 e ."""
GERMAN_NOUNS = "Sofa/S Tisch/E Berlin/S Berliner/F Sprint/S Sprinter/F Milch"
GERMAN_OTHERS = "Goethe/S BMW Morphem/E Verzagtheit sprinten"


def pair(affixes, stems):
    entries = stems.split(";")
    return "\n".join([str(len(entries)), *entries, ""]), "SET UTF-8\n" + affixes.replace(";", "\n") + "\n"


def packed(stems, affixes):
    return zipped({"xx.dic": stems, "xx.aff": affixes})


@pytest.mark.parametrize(("affixes", "stems", "expected"), CASES.values(), ids=CASES)
def test_the_affix_file_makes_the_words(affixes, stems, expected):
    assert words(packed(*pair(affixes, stems))) == expected


def test_hunspell_accepts_the_words_of_those_cases(tmp_path):
    for name, (affixes, stems, expected) in CASES.items():
        with speller(*(text.encode() for text in pair(affixes, stems)), tmp_path) as accepts:
            assert all(map(accepts, expected.split())), name


def some(letters, most, least=0):
    return st.text(letters, min_size=least, max_size=most)


@st.composite
def dictionaries(draw):
    """Of two letters, so that rules often fit. A circumfix is put on suffixes only: see the next test."""
    lines = ["NEEDAFFIX n", "ONLYINCOMPOUND o", "CIRCUMFIX c"]
    full_strip = draw(st.booleans())
    lines += ["FULLSTRIP"] * full_strip
    for kind, flag, gives in (
        ("PFX", "P", "SSno"),
        ("PFX", "Q", "no"),
        ("SFX", "S", "TTQnoc"),
        ("SFX", "T", "TSQnoc"),
    ):
        lines.append(f"{kind} {flag} {draw(st.sampled_from('YYN'))} 2")
        for _rule in range(2):
            strip = draw(some("ab", 1))
            add = draw(some("ab", 2, len(strip) * full_strip))  # No step leaves an empty word.
            condition = "." if strip else draw(st.sampled_from([".", ".", "a", "[^a]", "[ab]b"]))
            lines.append(f"{kind} {flag} {strip or 0} {add or 0}/{draw(some(gives, 2))}x {condition}")
    stems = draw(st.lists(st.tuples(some("ab", 2, 1), some("PQSTSTn", 4)), min_size=1, max_size=2))
    return pair(";".join(lines), ";".join(["x/x", *(f"{stem}/{flags}x" for stem, flags in stems)]))


SPELLINGS = [f"{number:b}"[1:].translate(str.maketrans("01", "ab")) for number in range(2, 512)]


@settings(max_examples=150)
@given(dictionaries())
def test_any_rules_make_just_the_words_that_hunspell_accepts(tmp_path_factory, dictionary):
    with speller(*(text.encode() for text in dictionary), tmp_path_factory.getbasetemp()) as accepts:
        expected = sorted(filter(accepts, SPELLINGS))
    assert words(packed(*dictionary), min_length=1).split() == [*expected, "x"]


def test_half_a_circumfix_is_no_word():
    """As the manual has it. Hunspell 1.7.1 lets the prefix stand alone, which later versions do not."""
    rules = "CIRCUMFIX c;PFX G Y 1;PFX G 0 ge/c .;SFX T Y 1;SFX T 0 t/c ."
    assert words(packed(*pair(rules, "sag/GT"))) == "gesagt sag"


def test_stems_that_give_no_word_are_reported():
    file = packed(*pair("FORBIDDENWORD d;NEEDAFFIX h;ONLYINCOMPOUND o", "haus;hauss/d;arbeits/h;ungs/o"))
    assert dropped(file)["bound"] == [(3, "hauss"), (4, "arbeits"), (5, "ungs")]


def test_elided_forms_are_neither_made_nor_held_against_the_file():
    imported = read(packed(*pair("PFX L Y 3;PFX L 0 l' .;PFX L 0 d' .;PFX L 0 qu’ .", "eau/L")))
    assert (list(imported.wordbook.lexicon), imported.report.entries, imported.doubts) == (["eau"], 2, ())


def test_a_mark_that_a_second_suffix_strips_loses_no_word():
    assert words(packed(*pair("SFX A Y 1;SFX A 0 -/B .;SFX B Y 1;SFX B - s -", "cat/A"))) == "cat cats"


def test_a_form_knows_its_stem_unless_it_has_an_entry_of_its_own():
    rules = "PFX R Y 1;PFX R 0 re .;SFX S Y 2;SFX S ir s ir;SFX S ir ons ir"
    book = read(packed(*pair(rules, "courir/RS;cours")), language="french").wordbook
    assert {entry.word: (entry.base, entry.s_form) for entry in book.entries(list(book.lexicon))} == {
        "courir": ("", False),
        "courons": ("courir", True),
        "cours": ("", False),
        "recourir": ("", False),
        "recourons": ("recourir", True),
        "recours": ("recourir", True),
    }


def test_an_english_dictionary_takes_its_inflections_from_the_lender():
    lender = Wordbook.build(["sing", "singer"], Language.named("english"))
    file = packed(*pair("SFX R Y 1;SFX R 0 er .", "sing/R"))
    assert read(file, lender).wordbook.entry("singer").base == ""


def test_german_names_are_dropped_where_the_file_tells_them_from_nouns():
    compound_ends = [f"{noun.partition('/')[0].lower()}/o" for noun in GERMAN_NOUNS.split()]
    entries = [*GERMAN_NOUNS.split(), *GERMAN_OTHERS.split()]
    telling, silent = (
        packed("\n".join(["20", *entries, *more]), GERMAN_RULES) for more in (compound_ends, [])
    )
    everything = set(words(telling, language="german", capitalised="keep").split())
    lost = [everything - set(words(file, language="german").split()) for file in (telling, silent)]
    assert lost == [{"berlin", "berlins", "goethe", "goethes", "bmw"}, {"bmw"}]


@pytest.mark.parametrize("encoding", ["iso8859-2", "utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(("line_break", "end"), [("\n", ""), ("\r\n", "\x1a"), ("\r", "\r\r")])
def test_the_pair_gives_the_same_words_however_it_was_saved(encoding, line_break, end):
    texts = ("2\nkot\nżółw/S", "SET ISO8859-2\nSFX S Y 1\nSFX S 0 ią w")
    saved = [(text.replace("\n", line_break) + end).encode(encoding) for text in texts]
    assert words(packed(*saved), language="other") == "kot żółw żółwią"


def test_an_affix_file_in_utf_8_may_have_single_bytes_in_flags_and_comments():
    affixes = b"# L\xe1szl\xf3\nSET UTF-8\nAF 1\nAF \xe1\nSFX \xe1 Y 1\nSFX \xe1 0 " + "ő .".encode()
    assert words(packed("1\nház/1", affixes), language="other") == "ház háző"


def test_the_affix_file_names_the_encoding_of_both():
    texts = ("1\nкот/S", "SET microsoft-cp1251 # Windows\nSFX S Y 1\nSFX S 0 ы .")
    assert words(packed(*(text.encode("cp1251") for text in texts)), language="other") == "кот коты"


@pytest.mark.parametrize(
    ("declared", "cause"), [("UTF-8", "Line 2 of the file is not utf-8"), ("RUNES", "“RUNES” is not a known")]
)
def test_a_wrongly_declared_encoding_is_refused_until_the_option_corrects_it(declared, cause):
    file = packed(b"1\nsp\xe4t/S\n", f"SET {declared}\nSFX S Y 1\nSFX S 0 er .")
    assert cause in refusal(file, language="german").message
    assert words(file, language="german", encoding="cp1252") == "spät später"


@pytest.mark.parametrize(
    "names",
    [("fr/FR.DIC", "fr/fr.aff"), ("words.dic", "rules.aff"), ("fr.dic", "fr.aff", "hyph_fr.dic", "icon.png")],
)
def test_the_pair_is_found_in_an_archive(names):
    files = dict.fromkeys(names, "other") | {names[0]: "1\ncat/S", names[1]: PLURAL}
    assert words(zipped(files)) == "cat cats"


def test_stems_without_their_affix_file_are_doubted_however_late_the_flags_come():
    imported = read("\n".join(["2200", *["cat"] * 2000, *["dog/S"] * 200]))
    assert list(imported.wordbook.lexicon) == ["cat", "dog"]
    assert ".aff file is missing" in imported.doubts[0]


@pytest.mark.parametrize("affixes", ["", "SET UTF-8\nSFX X Y 1\nSFX X 0 s ."])
def test_an_empty_affix_file_or_that_of_another_dictionary_is_doubted(affixes):
    assert "does not explain" in read(packed("2\ncat/S\ndog/S", affixes)).doubts[0]


def test_a_list_that_starts_with_a_number_and_has_a_stray_slash_is_no_dictionary_of_stems():
    imported = read("\n".join(["2", "and/or", *["cat"] * 100]))
    assert (list(imported.wordbook.lexicon), imported.doubts) == (["cat"], ())


def test_an_affix_file_alone_is_refused():
    assert "with its .dic file" in refusal(PLURAL).message


@pytest.mark.parametrize("affixes", ["SFX S Y 2\nSFX S 0 s .", "SFX S Y", "SFX S Y 1\nSFX T 0 s ."])
def test_a_damaged_affix_file_is_refused_with_its_line(affixes):
    assert "damaged at line 2" in refusal(packed("1\ncat/S", f"SET UTF-8\n{affixes}")).message


def test_too_many_forms_are_refused_before_any_is_spelled_out(monkeypatch):
    monkeypatch.delattr(rows.Dictionary, "_forms")
    sets = (("PFX P", ""), ("SFX S", "/T"), ("SFX T", ""))
    rules = [
        line
        for name, gives in sets
        for line in (f"{name} Y 510", *(f"{name} 0 {add}{gives} ." for add in SPELLINGS))
    ]
    assert "more than 10,000,000 words" in refusal(packed(*pair(";".join(rules), "cat/PS"))).message


def test_rules_that_make_work_and_no_words_are_refused(monkeypatch):
    monkeypatch.setattr(matching, "MAX_STEPS", 400)
    rules = ["SFX S Y 510", *(f"SFX S 0 {add}/T ." for add in SPELLINGS), "SFX T Y 1", "SFX T 0 s z"]
    assert "400 steps" in refusal(packed(*pair(";".join(rules), "cat/S"))).message
