"""Octordle's assistant, reviews, share texts and openers."""

from solver.messages import Catalogue, _, ngettext


class Say(Catalogue):
    area = "octordle"

    should_be_grey = _("Should the {letter} in place {place} of {guess} (guess {turn}) be grey?")
    should_be_yellow = _("Should the {letter} in place {place} of {guess} (guess {turn}) be yellow?")
    should_be_green = _("Should the {letter} in place {place} of {guess} (guess {turn}) be green?")
    from_guess_list = _("None of the usual answers fits, so these are rarer words from the guess list.")
    no_word_fits = _("No word fits.")
    may_be_unlisted = _("The colours agree with each other, so the answer may be missing from our list.")
    known = _("Known: {pattern}.")
    still_to_place = _("Still to place: {letters}.")
    not_in_it = _("Not in it: {letters}.")
    solved_word_does_not_fit = _(
        "The word that solved this board does not fit its earlier colours. {question}"
    )
    no_word_fits_colours = _("No word fits these colours. {question}")
    no_words = _("That dictionary has no five-letter words.")
    too_many_words = ngettext(
        "That dictionary has {count:,} five-letter word; the most is {most:,}.",
        "That dictionary has {count:,} five-letter words; the most is {most:,}.",
    )
    answer_for_each_board = _("Give one answer for each board: {boards}, not {count:,}.")
    answer_unknown = _("Type the answer to board {board} in place of {mark}")
    no_guesses = _("Give at least one guess.")
    guesses_after_end = _("Guess {turn} solved the last board, but more guesses follow.")
    boards_range = _("The number of boards must be from {lowest:,} to {highest:,}, not {value:,}.")
    unknown_mode = _("The mode must be one of {choices}.")
    unknown_goal = _("The goal must be one of {choices}.")
    turn_limit_range = _("The number of turns must be from {lowest:,} to {highest:,}, not {value:,}.")
    not_a_chat = _(
        "This does not look like a WhatsApp chat, in which each message starts with its time and its sender, "
        "as in “14/03/2026, 08:01 - Sam:”. Export the chat, or copy several messages at once."
    )
    chat_too_long = _("The chat has more than {most:,} messages. Paste only its latest part.")
    no_result = _(
        "There is no Octordle result here, and no Wordle or Quordle result. A result starts with a line such "
        "as “Wordle 1,234 4/6” or “Daily Octordle #1234”. This site's own daily puzzles need no pasting: "
        "they are recorded as you play."
    )
    text_too_long = ngettext(
        "The text has {count:,} character; the most is {most:,}.",
        "The text has {count:,} characters; the most is {most:,}.",
    )
    mode_not_recorded = _("{name} cannot be recorded. Only these modes can: {modes}.")
    future_puzzle = _("{name} does not exist yet. The latest puzzle is #{latest}.")
    tiles_missing = ngettext(
        "{name} has {count} tiles that can be read, not {boards}. Copy the whole result again.",
        "{name} has {count} tiles that can be read, not {boards}. Copy the whole result again.",
    )
    tile_past_limit = _("{name} has {most} turns, but a tile says turn {turn}.")
    out_of_order = _("{name} is played in order, but has board {later} solved before board {earlier}.")
    two_on_one_turn = _("{name} has two boards solved on turn {turn}, but a guess can solve only one.")
    other_score = _("{name} says “Score: {printed}”, but its tiles score {score}.")
    may_be_cut_off = _("The text may be cut off.")
    right_by_luck = _("It was right, but its chance was {chance}.")
    riskier = _("The chance of losing the game was {risk} with this guess, and {least} with the best.")
    costs_little = _("It is nearly as good as the best guess: under a tenth of a turn slower on average.")
    costs_turns = _("On average, it takes about {turns:.1f} turns more than the best guess.")
    it_tells_nothing = _("It tells nothing new.")
    under_one_percent = _("under 1%")
    percent = _("{chance:.0%}")
    letter_in_place = _("{letter} in place {place}")
    copies_of_letter = ngettext("the letter {letter}", "the letter {letter} {count} times")
    unlisted_guess = _("{guess} is not in the word lists. Check its spelling.")
    hard_mode_on_board = _("Hard mode does not allow {guess}: a guess needs {hint} to suit board {board}.")
    hard_mode = _("Hard mode does not allow {guess}: a guess needs {hint}.")
    other_rows = ngettext(
        "{name} says {result}, but has {count} row of squares.",
        "{name} says {result}, but has {count} rows of squares.",
    )
    other_row_green = _("{name} says {result}, but row {row} is all green.")
    no_row_green = _("{name} says {result}, but no row is all green.")
    unsolved_board_green = _(
        "{name} says that board {board} was not solved, but there row {row} is all green."
    )
    solved_board_not_green = _(
        "{name} says that board {board} was solved on turn {turn}, but there no row is all green."
    )
    board_green_elsewhere = _(
        "{name} says that board {board} was solved on turn {turn}, but there row {row} is all green."
    )
    games_range = _("The number of games must be from {lowest:,} to {highest:,}, not {value:,}.")
    seed_range = _("The seed must be from {lowest:,} to {highest:,}, not {value:,}.")
    too_few_answers = ngettext(
        "The answer list has only {count} five-letter words.",
        "The answer list has only {count} five-letter words.",
    )
    on_board = _("Guess {turn} ({guess}) on board {board}: {problem}")
    not_five_letters = _("“{word}” needs five letters, not {count:,}.")
    not_letters = _("“{word}” is not made of letters alone.")
    too_many_turns = _("A game can have up to {most} turns, not {count:,}.")
    too_many_typed = ngettext(
        "That is {count:,} word; the most is {most}.", "That is {count:,} words; the most is {most}."
    )
    repeated_in_opener = _("The opener has {word} more than once.")
    colours_for_each_board = _(
        "Guess {turn} ({guess}) needs one entry of colours for each board: {boards}, not {count}."
    )
    colours_after_solved = _("guess {turn} solved that board, so it has no more colours.")
    colours_missing = _("that board is not solved, so it needs colours.")
    colours_unreadable = _("the colours must be five of G, Y and B (grey).")
    yellow_after_grey = _("no word gives those colours. A yellow {letter} never follows a grey one.")
    yellow_has_no_place = _("no word gives those colours. A yellow letter has no other place to go.")
    tells_nothing = _("tells nothing new")
    tells_little = _("tests only unlikely words")
    solves_and_leaves = _("{solving}; {narrowing}")
    pair_leaves_likely = _("leaves about {left:.1f} likely words on each board if you play {partner} next")
    pair_leaves = _("leaves about {left:.1f} words on each board if you play {partner} next")
    solves_it = _("solves it")
    solves = _("solves {boards}")
    may_solve_it = _("may solve it ({chance:.0%})")
    may_solve = _("may solve board {board} ({chance:.0%})")
    leaves_one_likely = _("leaves one likely word")
    leaves_one = _("leaves one word")
    leaves_about_likely = ngettext("leaves about one likely word", "leaves about {count:,} likely words")
    leaves_about = ngettext("leaves about one word", "leaves about {count:,} words")
    leaves_on = _("{leaves} on {boards}")
    each_board = _("each board")
    some_boards = ngettext("{count} board", "{count} boards")
    boards = _("boards {others} and {last}")
    board = _("board {board}")
    too_few_free_letters = _(
        "This opener needs {needed} different letters, and the answers have only {count} that are neither "
        "banned nor in a fixed word. Ask for fewer words."
    )
    too_few_letters = _(
        "This opener needs {needed} different letters, and the answers have only {count}. Ask for fewer "
        "words."
    )
    too_many_openers = _(
        "That guess list has too many five-word openers to count. Choose a shorter list, keep to familiar "
        "words or fix a word."
    )
    size_range = _("The number of words must be from {lowest:,} to {highest:,}, not {value:,}.")
    openers_range = _("The number of openers must be from {lowest:,} to {highest:,}, not {value:,}.")
    no_word_typed = _("Type at least one five-letter word.")
    fixed_unlisted = _("“{word}” is in neither the guess list nor the answer list.")
    all_fixed = _("The fixed words leave nothing to choose. Fix fewer, or ask for a longer opener.")
    fixed_and_banned = _("“{word}” is both fixed and banned.")
    too_many_pairs = _(
        "Pairing {guesses:,} guesses against {answers:,} answers would take too long; the most is {most:,} "
        "guesses. Choose a shorter list, keep to familiar words or ban some letters."
    )
    guesses_first_word_only = _("A search by guesses is for the first word alone. Ask for one word.")
    none_to_choose = _("No word of the guess list is left to choose from.")
    too_many_answers = _(
        "With this guess list, a search by guesses takes up to {most:,} answers, not {count:,}. Count only "
        "the likely answers, or choose a shorter list."
    )
    too_many_to_choose = _(
        "A search by words left or entropy chooses at most {most} words. Ask for fewer, fix one, or search "
        "for openers that use the commonest letters once each."
    )
    unknown_objective = _("The objective must be one of {choices}.")
    too_few_to_choose = _(
        "Too few words of the guess list are left to choose from: {count}, and this opener needs {needed}."
    )
