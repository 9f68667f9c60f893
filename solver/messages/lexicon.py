"""Letters, languages and finding words."""

from solver.messages import Catalogue, _, ngettext


class Say(Catalogue):
    area = "lexicon"

    too_many_letters = ngettext(
        "The words use {count} letter; the most is {most}.",
        "The words use {count} letters; the most is {most}.",
    )
    unfit_letter = _("{letter} cannot be a letter of the alphabet.")
    unknown_sort = _("The order must be one of {choices}.")
    first_rank_range = _("The result to start at must be from {lowest:,} to {highest:,}, not {value:,}.")
    last_rank_range = _("The result to end at must be from {lowest:,} to {highest:,}, not {value:,}.")
    anagram_and_rack = _("Give the letters of an anagram or letters to choose from, but not both.")
    too_many_typed = _("Give at most {most} letters.")
    least_length_range = _("The fewest letters must be from {lowest:,} to {highest:,}, not {value:,}.")
    greatest_length_range = _("The most letters must be from {lowest:,} to {highest:,}, not {value:,}.")
    words_to_judge = _("Give from 1 to {most} words, with spaces or commas between them.")
    outside_alphabet = _("{letter} is not in the alphabet.")
    line_break = _("A word cannot hold a line break.")
    word_too_long = ngettext(
        "A word has {count:,} letter; the most is {most}.",
        "A word has {count:,} letters; the most is {most}.",
    )
    unknown_language = _("The language must be one of {choices}.")
    english = _("English")
    icelandic = _("Icelandic")
    german = _("German")
    french = _("French")
    spanish = _("Spanish")
    polish = _("Polish")
    catalan = _("Catalan")
    dutch = _("Dutch")
    swedish = _("Swedish")
    norwegian = _("Norwegian")
    danish = _("Danish")
    italian = _("Italian")
    portuguese = _("Portuguese")
    turkish = _("Turkish")
    romanian = _("Romanian")
    hungarian = _("Hungarian")
    czech = _("Czech")
    finnish = _("Finnish")
    slovene = _("Slovene")
    other = _("Other")
    pattern_too_long = _("A pattern can have at most {most} letters.")
    unpaired_brackets = _("The square brackets do not pair up. Write a choice of letters like [abc].")
    empty_brackets = _("Put at least one letter between the square brackets.")
    not_in_pattern = _("{character} is not a letter. A pattern has letters, ?, *, [abc] and [^abc].")
    not_a_range = _("“{first}-{last}” is not a range of this dictionary's letters.")
    no_probability = _(
        "This dictionary's language has no Scrabble tiles, so no word is likelier to be drawn."
    )
    blanks_range = _("The number of blanks must be from {lowest:,} to {highest:,}, not {value:,}.")
    too_many_to_order = _(
        "That order takes up to {most:,} words. Narrow the search, for example to one length."
    )
    graph_not_a_node = _("The text graph is damaged or cut off: line {line:,} is not a node.")
    graph_bad_label = _("The text graph is damaged: a label on line {line:,} ends in “|”.")
    graph_lacks_node = _(
        "The text graph has a missing node: line {line:,} leads to node {node:,}, but the last is {last:,}. "
        "It may be cut off."
    )
    graph_has_cycle = _(
        "The text graph has a cycle: line {line:,} leads to node {node:,}, which leads back to it."
    )
    graph_words_too_long = _("The text graph holds words of more than {most} letters, which is the limit.")
    digit = _("“{character}” is a digit, not a letter.")
    foreign_letter = _("“{character}” is not in this dictionary's alphabet.")
    not_a_letter = _("{character} is not a letter.")
