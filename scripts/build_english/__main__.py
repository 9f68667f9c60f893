"""Rewrites solver/wordlists/english/english.tsv.xz."""

import lzma
from pathlib import Path

from wordfreq import zipf_frequency

from scripts.build_english import labels
from scripts.build_english.definitions import define
from scripts.build_english.inflection import Ending, Inflections
from scripts.build_english.scowl import read_levels
from scripts.build_english.wordnet import WordNet

levels = read_levels(Path("/usr/share/dict/scowl"))
zipfs = {w: zipf_frequency(w, "en") for w in levels}
wordnet = WordNet(Path("/usr/share/wordnet"))
inflections = Inflections(levels, zipfs, wordnet)
forms = {w: inflections.of(w) for w in levels}
bad = labels.words("offensive")
offensive = {w for w, f in forms.items() if w in bad or (f and f.base in bad)}
rows = ["word\tflags\tzipf\tlevel\tbase\tdefinition\n"]
for w, f in forms.items():
    flags = "c" * (levels[w] <= 50 and zipfs[w] >= 2 and w not in offensive)
    flags += "s" * bool(f and f.ending is Ending.S) + "p" * bool(f and f.ending is Ending.PAST)
    flags += "o" * (w in offensive)
    text = "" if w in offensive else define(w, wordnet, offensive)
    rows.append(f"{w}\t{flags}\t{zipfs[w]:g}\t{levels[w]}\t{f.base if f else ''}\t{text}\n")
Path("solver/wordlists/english/english.tsv.xz").write_bytes(lzma.compress("".join(rows).encode()))
