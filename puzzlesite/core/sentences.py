"""The site's own sentences that are stored beside the solver's, and so must be messages too."""

from solver.messages import Catalogue, _


class Say(Catalogue):
    area = "site"

    job_fault = _("The job failed because of a fault in the site.")
    job_given_up = _("The job was given up, because its worker died or froze {times} times while running it.")

    no_tile_values = _("This dictionary's language has no tile values, so only the bingo bonus scores.")
    borrowed_tiles = _("The {game} tiles for {language} are not known, so Scrabble's are used.")
    no_leave_values = _("This dictionary has no leave values yet, so equity ignores the tiles kept.")
    other_dictionary = _("There is no dictionary named {named} here, so {used} is used.")
    level_scores = _("The scores are not known, so level scores were assumed.")

    language_kept = _("A dictionary keeps its language, so this was read as {kept}, not {asked}.")
    use_another_slug = _("For another language, use another slug.")
    preview_of_doubts = _(
        "This is kept as a preview, because the file may not have been read as you meant. "
        "Check the notes that follow, and publish this version if it is right."
    )
    preview_of_few_words = _(
        "This is kept as a preview, because it would replace {old:,} words with only {new}. "
        "If that is what you mean, publish this version."
    )
    default_lacks_words = _(
        "“{name}” is the site's default for Octordle, and this version has no words of five letters. "
        "Choose another default before it is published."
    )
