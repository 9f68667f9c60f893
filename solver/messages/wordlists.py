"""Importing and revising word lists."""

from solver.messages import Catalogue, _, ngettext


class Say(Catalogue):
    area = "wordlists"

    built_in = _("The built-in dictionary")
    only_affixes = _(
        "This is a Hunspell .aff file, which holds no words. Upload it in a zip with its .dic file."
    )
    prose = _(
        "The file reads like prose, not a word list. If it is one, set the format option: “definitions” "
        "takes the first word of each line, and “run” takes every word."
    )
    limits = _("A list may hold up to {words:,} words in {megabytes} MB.")
    too_many_lines = _("The file has more than {most:,} lines, which is the limit.")
    too_many_separators = _(
        "The file has more than {most:,} spaces, commas or brackets in one line, which is the limit."
    )
    too_long_unbroken = _(
        "The file has more than {most:,} bytes with no space, comma or line break, which is the limit."
    )
    only_one_column = _("The file has one column, and no column “{column}”. Leave the column option empty.")
    first_word_out_of_order = _(
        "“{word}” is out of order. If it is a heading and no word, set the column option to it."
    )
    every_word_taken = _(
        "Every word on each line was taken. For only the first, set the format option to definitions."
    )
    unknown_capitalised = _("Capitalised must be auto, keep or drop.")
    unknown_list = _("The list must be answers or allowed.")
    unknown_format = _("The format must be one of: {choices}.")
    least_length_range = _("The least length must be from {lowest:,} to {highest:,}, not {value:,}.")
    greatest_length_range = _("The greatest length must be from {lowest:,} to {highest:,}, not {value:,}.")
    too_many_words = _("The list has more than {most:,} words, which is the limit.")
    too_many_bytes = _("The list is larger than {most} MB when unpacked, which is the limit.")
    unknown_encoding = _("“{name}” is not a known text encoding. Try utf-8 or cp1252.")
    keep_capitalised = _("Set the capitalised option to keep.")
    set_language = _("Set the language option.")
    lower_min_length = _("Lower the min_length option.")
    raise_max_length = _("Raise the max_length option.")
    fetch_again = _("Fetch it again, save it as UTF-8, or set the encoding option.")
    empty = _("The file is empty.")
    only_comments = _("The file is empty, but for blank lines and comments.")
    text_graph = _("A text graph")
    kwg_graph = _("A .kwg word graph, as MAGPIE, macondo and wolges use")
    quackle_graph = _("Quackle's word graph")
    zyzzyva_graph = _("Zyzzyva's word graph")
    graph_cut_off = _("The word graph is cut off. Fetch or copy it again.")
    graph_points_outside = _(
        "The word graph is cut off or damaged: it points to entry {arc:,}, but its last is {last:,}."
    )
    graph_has_cycle = _("The word graph is damaged: it has a cycle, so its words never end.")
    graph_words_too_long = _("The word graph holds words of more than {most} letters, which is the limit.")
    graph_too_long = _("The word graph has more than {most:,} entries, which is the limit.")
    graph_miscounted = _("The word graph is damaged: it promises {promised:,} words, but holds {found:,}.")
    graph_has_other_tiles = _(
        "The word graph has a letter number {number}, which its alphabet lacks. Check its language."
    )
    graph_has_fewer_tiles = _(
        "The word graph uses only {count} letters, so it is not in {language}. Check its language."
    )
    backwards = _(
        "The words in this file are spelled backwards. Zyzzyva's files come in pairs: use the one whose "
        "name does not end in -R."
    )
    may_be_encrypted = _(
        "It is not a .kwg, .dawg or .dwg word graph that can be read. An encrypted list cannot be used."
    )
    gives_words = _("Words and their forms")
    gives_frequencies = _("How often words are used")
    gives_bases = _("Which words are forms of others")
    gives_offensive = _("Which words may offend")
    model_labelled = _("A short model-labelled list, which comes with the site")
    no_packaged_words = _(
        "Words can be added in one step for {choices}. For another language, upload a list."
    )
    install_hunspell = _(
        "The {language} spelling dictionary is not installed. On Debian or Ubuntu, run “sudo apt-get install "
        "{package}”. Elsewhere, put {name}.dic and {name}.aff in a folder that DICPATH names."
    )
    install_package = _("The {language} words are not installed. Run “{command}”.")
    packaged = _("The words of {source}")
    empty_list = _("The file holds no words: its list is empty.")
    none_kept = _("The file holds no words to keep. Its entries are like “{example}” ({reason:lower}).")
    heading = _("Title, heading or total")
    bound = _("Forbidden, or only a part of longer words, by the .aff file")
    phrase = _("More than one word")
    digits = _("Holds a digit")
    punctuation = _("Holds an apostrophe, a hyphen or another mark")
    capitalised = _("Capitalised, so taken for a name or an abbreviation")
    alphabet = _("Holds a letter outside the alphabet")
    too_short = _("Too short")
    too_long = _("Too long")
    repeated = _("Listed already")
    added_and_removed = _("“{word}” cannot be both added and removed.")
    no_revision = _("Give a word to add or to remove.")
    already_listed = _("Nothing would change: “{word}” is already in the dictionary.")
    not_listed = _("Nothing would change: “{word}” is not in the dictionary.")
    last_word = _("A dictionary must keep at least one word.")
    word_too_long = ngettext(
        "A word has {count:,} letter; the most is {most}.",
        "A word has {count:,} letters; the most is {most}.",
    )
    revised = _("The version before, with single words added or removed")
    most_dropped = _(
        "Most of the file was dropped: {lost:,} of its {entries:,} entries. The commonest are like "
        "“{example}” ({reason:lower})."
    )
    not_a_word_list = _(
        "This is not a word list: only {words:,} of its {entries:,} entries are words. Most are like "
        "“{example}”. For a table, set the column option."
    )
    nearly_all_capitalised = _(
        "Nearly all the list is capitalised, so capitals were not taken to mark names."
    )
    many_capitalised = _(
        "{capitalised:,} of the {words:,} words are capitalised, most of them throughout. Set the "
        "capitalised option to keep if they are ordinary words, or to drop if they are not."
    )
    many_names = _("Many entries were taken for names. If they are not, set capitalised to keep.")
    too_many_letters = ngettext(
        "The list's alphabet has {count:,} letter; the most is {most}.",
        "The list's alphabet has {count:,} letters; the most is {most}.",
    )
    other_alphabet = _(
        "Most of the list is outside the {language} alphabet, like “{example}”. Set the language option to "
        "its language or to other, or set the encoding option if the letters look wrong."
    )
    many_foreign = _("Many entries have letters outside the alphabet. Check the language and encoding.")
    tabs = _("tabs")
    semicolons = _("semicolons")
    commas = _("commas")
    bars = _("bars")
    dashes = _("dashes")
    colons = _("colons")
    equals_signs = _("equals signs")
    spaces = _("spaces")
    packed_too_deep = _("The file is packed too many times over. Upload the list itself.")
    archive_damaged = _("The {kind} file is cut off or damaged.")
    archive_locked = _("The {kind} file has a password or an unusual compression. Unpack it first.")
    too_many_members = _("The file has more than {most:,} files inside it, which is the limit.")
    office_file = _("This is a spreadsheet or a document. Save it as CSV or plain text.")
    archive_empty = _("The archive is empty.")
    choose_member = _("Set the member option to the one file of the archive to read: {choices}.")
    words_in = _("words in {column}")
    counts_in = _("counts in {column}")
    definitions_in = _("definitions in {column}")
    column = _("column {number}")
    no_such_column = _("The file has no column “{column}”. Set the column option to one of: {choices}.")
    no_word_column = _("No column holds words. If one does, set the column option to its number.")
    column_like = _("{column} ({example}, …)")
    several_columns = _(
        "The words could be in {columns: or }. Set the column option to the name or number of the right one,"
        " or to “all” if every one holds words."
    )
    json_cut_off = _("The JSON is cut off: it stops on line {line:,}.")
    json_damaged = _("The JSON is damaged at line {line:,}, column {column:,}: {problem}.")
    json_too_deep = _("The JSON is nested too deeply to be a word list.")
    lists_in_json = ngettext("The {names: and } list in JSON", "The {names: and } lists in JSON")
    json_array = _("A JSON array of words")
    json_keys = _("A JSON object whose keys are the words")
    json_records = _("JSON records")
    json_arrays_of_words = _("JSON arrays of words")
    json_arrays = _("JSON arrays")
    with_columns = _("{kind}, with {columns}")
    word_a_line = _("A word a line")
    run_of_words = _("Words separated by {separators: or }")
    definitions = _("A word and its definition on each line")
    lists_in_script = ngettext("The {names: and } list in a script", "The {names: and } lists in a script")
    named_list_in_script = _("The list “{name}” in a script")
    list_in_script = _("The list in a script")
    no_such_list = _("The file has no “{asked}” list, only “{found}”.")
    named_list_cut_off = _("The file is cut off in the middle of its {name} list.")
    list_cut_off = _("The file is cut off in the middle of its word list.")
    no_list_in_page = _("This is a web page, document or script with no “answers” or “allowed” list in it.")
    choose_list = _("Set the column option to the list to read: {choices}.")
    save_as_text = _("Save the words as plain text.")
    table = _("A table separated by {separator}, with {columns}")
    quote_not_closed = _("The file is cut off: the quote on line {line:,} is never closed.")
    too_many_conversions = _(
        "The file has more than {most:,} ICONV or OCONV lines in its .aff file, which is the limit."
    )
    too_many_affix_lines = _("The file has more than {most:,} lines in its .aff file, which is the limit.")
    affix_heading_damaged = _(
        "The .aff file is cut off or damaged at line {line:,}: it should start a set of rules, like "
        "“{keyword} A Y 2”."
    )
    affix_rules_missing = ngettext(
        "The .aff file is cut off or damaged at line {line:,}: it promises {count:,} rules for its flag, and"
        " {found:,} follow.",
        "The .aff file is cut off or damaged at line {line:,}: it promises {count:,} rules for its flag, and"
        " {found:,} follow.",
    )
    too_many_steps = _("The .aff file's rules take more than {most:,} steps, which is the limit.")
    no_affixes = _(
        "The .aff file is missing, so these are only stems: they lack their inflections, and some may be no "
        "words. Upload a zip of the .dic and .aff files."
    )
    flags_unexplained = _(
        "The .aff file does not explain the flags of most stems, so they lack their inflections. Check that "
        "it is whole, and that it belongs to this .dic file."
    )
    affixes_skipped = _(
        "Affixes with an apostrophe, a hyphen or another mark, as in l'eau and dog's, were passed over."
    )
    names_told_from_nouns = _(
        "Names were told from nouns by the way that the file lists them, which misses some places and takes "
        "a few nouns for names. To keep them all, set capitalised to keep."
    )
    hunspell_stems = _("A Hunspell dictionary, with its flags cut off")
    hunspell_expanded = _("A Hunspell dictionary, expanded by its .aff file")
    too_many_forms = _(
        "The .aff file makes more than {words:,} words or {megabytes} MB of these stems, which is the limit."
        " Upload a plain list of the language's words."
    )
