"""What could not be read in a picture, and what to check."""

from solver.messages import Catalogue, _, ngettext


class Say(Catalogue):
    area = "screenshots"

    no_values = _(
        "These tiles show no values, so we cannot tell which are blanks. To mark one, tap it and press Blank."
    )
    random_board = _("The premium squares match no game that we know, so we assume a random Wordfeud board.")
    too_many_bytes = _("{picture} is larger than {most} MB.")
    not_a_picture = _("{picture} is not a whole PNG, JPEG or WebP picture, or an iPhone's HEIC.")
    too_many_pixels = _("{picture} has more than {most:g} megapixels.")
    too_small = _("{picture} is too small or too narrow to show a puzzle.")
    too_wide = _("{picture} is more than {most:,} pixels wide.")
    too_many_scans = _(
        "{picture} is an unusual JPEG, of more than {most} scans. Take a screenshot of it, and send that."
    )
    damaged = _("{picture} is damaged or cut off. Choose it again.")
    no_whole_board = _(
        "No board is in view from its first guess to its last. Choose a picture that shows a whole board."
    )
    orange = _(
        "We took orange to mean the right place. If it means the wrong place in your game, tap those tiles."
    )
    boards_missing = _(
        "Some boards may be missing, because the picture has so many letters. Send it in smaller parts."
    )
    boards_left_out = _(
        "We left out {left_out} of {count} boards, which were cut off or belong to another game."
    )
    no_guess = _("That picture shows no guess yet. Make a guess in your game first.")
    different_games = _(
        "The pictures have no guess in common, so they seem to be of different games. Choose pictures of one"
        " game that overlap."
    )
    letter_of_guess = _("Letter {place} of guess {turn}")
    impossible_colours = _(
        "No word gives the colours of board {board} up to guess {turn}. Check those colours."
    )
    joined_blind = _(
        "We joined pictures with no row in common to make {boards}. Check that no guess is missing, and "
        "that the pictures are of one game."
    )
    taken_to_overlap = _(
        "We assumed that the pictures overlap at {boards}. If those are different boards with the same "
        "colours, add a picture that shows them together."
    )
    twins = _("The colours of boards {first} and {second} are the same, so they may be one board seen twice.")
    game_too_large = _("A game can have up to {boards} boards and {guesses} guesses.")
    nothing_seen = _(
        "No puzzle was found there. A picture should show a whole 15×15 board, the guesses of a game like "
        "Wordle, or letters round a centre."
    )
    picture_unused = _("Picture {number} is not part of this game, and was not used.")
    number_of_pictures = _("Send from 1 to {most} pictures, not {count:,}.")
    picture = _("Picture {number}")
    that_file = _("That file")
    foreign_letter = _("{tile} looks like {letter}, which this dictionary lacks.")
    could_be = _("{tile} could be {other} rather than {letter}.")
    hard_to_read = _("{tile} is hard to read.")
    unreadable_alphabet = _("Pictures cannot be read in that dictionary's alphabet.")
    language_found = _("These words are {language}, so we used the dictionary “{dictionary}”.")
    language_likely = _("These words look {language}. If they are, choose the dictionary “{dictionary}”.")
    language_lacking = _(
        "Few of these words are in any of this site's dictionaries. If the game is in a language that the "
        "site lacks, our suggestions will not be words in your game."
    )
    may_have_tile = _("{square} may have a tile.")
    not_joined = _("{square} is not joined to the other tiles.")
    tile_of_rack = _("Tile {place} of the rack")
    no_rack = _("No rack was found. Type your tiles.")
    no_blanks_left = _("{tile} looks like a blank, but the {tiles} tiles have no more of those.")
    may_not_be_blank = _("{tile} may not be a blank.")
    may_be_blank = _("{tile} may be a blank.")
    one_too_many = _("{tile} is one {face} too many for the {tiles} tiles.")
    many_too_many = ngettext(
        "{count} tile was read as {face}, but the {tiles} tiles have {most}. Check them, or choose a "
        "dictionary in the game's language.",
        "{count} tiles were read as {face}, but the {tiles} tiles have {most}. Check them, or choose a "
        "dictionary in the game's language.",
    )
    may_be_empty = _("{square} may be empty.")
    blank_could_be = _("The blank on {tile} was taken for {letter}. It could also be {others: or }.")
    blank_unknown = _("We cannot tell which letter the blank on {tile} stands for.")
    edge_cut_off = _("Some squares are outside the photo. Add any tiles that are on them.")
    check_scores = _("Check the scores. We read {own} for you, and {other} for your opponent.")
    other_tiles_left = _(
        "The picture gives the tiles left as {printed}, but we make it {left}. Check that no tile is missing."
    )
    how_to_photograph = _("Photograph a real board from above, in even light, with all four corners in view.")
    photo_unreadable = _(
        "Too many tiles of that photo are unclear. Take it again from above and closer, with no glare on the "
        "board."
    )
    corners_off_grid = _("The squares do not line up with those corners. Check each corner, and the tiles.")
    bad_corners = _("Give the four corners of the board's squares, in their order round the board.")
    blank = _("blank")
    letter = _("Letter {place}")
