import io
import zipfile

import pytest

from tests.solver.wordlists.reading import dropped, read, words


def zipped(stems, affixes):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("de_DE.dic", stems)
        archive.writestr("de_DE.aff", affixes)
    return packed.getvalue()


@pytest.mark.parametrize(
    ("affixes", "stems"),
    [
        ("FORBIDDENWORD d\nNEEDAFFIX h\nONLYINCOMPOUND o", "4\nhaus/S\nhauss/d\narbeits/Sh\nungs/o"),
        ("FLAG long\nFORBIDDENWORD Sd\nNEEDAFFIX hh", "4\nhaus/aSdb\nhauss/Sd\narbeits/aShh\nungs/hh"),
        ("FLAG num\nFORBIDDENWORD 1\nNEEDAFFIX 2", "4\nhaus/12\nhauss/1\narbeits/12,2\nungs/2"),
        ("AF 2\nAF S\nAF Sd\nFORBIDDENWORD d", "4\nhaus/1\nhauss/2\narbeits/2\nungs/2"),
    ],
)
def test_the_affix_file_rules_out_stems_that_are_no_words(affixes, stems):
    assert words(zipped(stems, affixes)) == "haus"
    assert dropped(zipped(stems, affixes))["bound"] == [(3, "hauss"), (4, "arbeits"), (5, "ungs")]
    assert "Without its .aff" not in " ".join(read(zipped(stems, affixes)).report.notes)


def test_a_dictionary_without_its_affix_file_is_warned_of():
    assert "Without its .aff" in " ".join(read("2\nhaus/S\nhauss/d").report.notes)
