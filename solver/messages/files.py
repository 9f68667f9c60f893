"""Reading text and saved files."""

from solver.messages import Catalogue, _


class Say(Catalogue):
    area = "files"

    saved_cut_off = _("The {kind} file is cut off.")
    saved_other_kind = _("This is not a {kind} file.")
    saved_damaged = _("The {kind} file is damaged or cut off: its checksum is wrong.")
    saved_other_format = _(
        "This is a {found} file in format {found_version}, not a {kind} file in format {version}."
    )
    unknown_encoding = _("“{name}” is not a known encoding.")
    binary = _("The file is binary, not text.")
    not_text = _("The file is not {encoding} text.")
    cut_off_character = _("The file is cut off in the middle of a {encoding} character.")
    line_not_text = _("Line {line:,} of the file is not {encoding} text.")
