"""Scrabble's positions, games and looking ahead."""

from solver.messages import Catalogue, _, ngettext


class Say(Catalogue):
    area = "scrabble"

    too_large_to_deal = _("A game has up to {players} players and {tiles} tiles.")
    words_unknown = ngettext(
        "{words: and } is not in this dictionary.", "{words: and } are not in this dictionary."
    )
    operation_not_a_number = _("“{name}” must be a number below 1,000, not {value}.")
    other_rules_asked = _("The position asks for {asked}, but is solved as {rules}.")
    unknown_operation = _("The operation {name} is not known, and was ignored.")
    misspelled_tiles = _("{faces} must be spelled with the tiles {proper}.")
    how_to_type_blanks = _("Type a tile as a capital, and a blank as a small letter.")
    too_few_blanks = ngettext(
        "The rack has only {count} blank, and the play needs {needed}.",
        "The rack has only {count} blank, and the play needs {needed}.",
    )
    no_blank = _("The rack has no blank.")
    too_few_of_tile = _("The rack has only {count} {tile}, and the play needs {needed}.")
    no_tile = _("The rack has no {tile}.")
    the_exchange = _("The exchange")
    bag_too_small = ngettext(
        "That exchange needs {count} tiles in the bag, which has {bag}.",
        "That exchange needs {count} tiles in the bag, which has {bag}.",
    )
    games_range = _("The number of games must be from {lowest:,} to {highest:,}, not {value:,}.")
    no_tiles_to_play = _("This dictionary's language has no tile set to play games with.")
    must_touch = _("The play must touch a tile that is already on the board.")
    must_cover_centre = _("The first play must cover the centre, {square}.")
    first_play_too_short = _("The first play needs at least two tiles.")
    how_to_write_a_play = _(
        "Write a play as its first square and its word: 8D WORD goes across, and D8 WORD goes down."
    )
    the_play = _("The play")
    how_to_write_a_blank = _("Write a blank as the letter that it stands for, as a small letter.")
    off_the_board = _("{word} runs off the board from {square}.")
    nothing_laid = _("The play adds no tile to the board.")
    too_many_laid = ngettext(
        "The play lays {count} tile; the most is {most}.", "The play lays {count} tiles; the most is {most}."
    )
    through_empty_square = _("The play goes through {square}, but no tile is there.")
    square_holds_another = _("{square} already holds {there}, not {face}.")
    surplus_blanks = _("The board and racks have {count} blanks, but the game has only {most}.")
    surplus_tiles = _("The board and racks have {count} {tile} tiles, but the game has only {most}.")
    not_a_square = _("{text} is not a square: columns are A to O, and rows 1 to 15.")
    position_size = _("A position has {squares} squares, and racks of up to {most} tiles.")
    too_many_racks = ngettext(
        "The position has {count} rack; the most is {most}.",
        "The position has {count} racks; the most is {most}.",
    )
    row = _("Row {row}")
    other_rack = _("An opponent's rack")
    the_rack = _("The rack")
    typed_rack_too_long = ngettext(
        "The rack {rack} has {count} tile; the most is {most}.",
        "The rack {rack} has {count} tiles; the most is {most}.",
    )
    position_too_long = ngettext(
        "The position has {count:,} character; the most is {most:,}.",
        "The position has {count:,} characters; the most is {most:,}.",
    )
    position_empty = _("The position is empty.")
    board_rows = _("The board needs {size} rows, not {count}.")
    row_squares = ngettext(
        "Row {row} has {count:,} squares, not {size}.", "Row {row} has {count:,} squares, not {size}."
    )
    blank_in_row = _("Row {row} has “?”: write a played blank as a lower-case letter.")
    scores_unreadable = _("The scores must be {players} numbers joined by /, not {text}.")
    scoreless_unreadable = _("The count of scoreless turns must be a number, not {text}.")
    unknown_on_board = _(
        "On the board, but not in this dictionary: {words}. Check the spelling against your game."
    )
    centre_empty = _("No tile is on the centre, {square}. Check where the words are.")
    not_joined = _("Not joined to the other tiles: {squares}. Check for a missing tile.")
    and_more = _("{names} and {count} more")
    no_rack_typed = _("Type the tiles on your rack, with ? for a blank.")
    rack_too_long = ngettext(
        "The rack has {count:,} tile; the most is {most}.",
        "The rack has {count:,} tiles; the most is {most}.",
    )
    too_many_blanks = ngettext(
        "The rack has {count} blank; the most is {most}.", "The rack has {count} blanks; the most is {most}."
    )
    this_filter = _("This filter")
    blank_in_filter = _("A blank on the board stands for a letter: type that letter.")
    filters_too_long = _("You can use up to {most} letters from the board in all.")
    unknown_ruleset = _("The game must be one of {choices}.")
    rules_with_tiles = _("{rules} with the {tiles} tiles")
    premium_rows = _("The premium squares need {size} rows, not {count}.")
    unknown_premium = _("Row {row} of the premium squares has {character}; use d, t, D or T.")
    premium_row_squares = ngettext(
        "Row {row} of the premium squares has {count} squares, not {size}.",
        "Row {row} of the premium squares has {count} squares, not {size}.",
    )
    digit_for_tile = _("{where} has {tile}, which is a digit, not a tile.")
    unknown_tile = _("{where} has {tile}, which is not one of the {tiles} tiles.")
    tiles_of_dictionary = _("dictionary's")
    too_many_plays = _("This rack has too many plays to list. Try it with fewer blanks.")
    other_number_of_players = _("The game has {players} players, not {count}.")
    turn_range = _("The turn must be from {lowest:,} to {highest:,}, not {value:,}.")
    only_last_taken_back = _("Only the last move can be taken back. An earlier one can be corrected.")
    over_before_it = _("The game would be over before it.")
    later_turn_would_not_fit = _("Then turn {turn}, {play}, would not fit. {problem}")
    later_turn_would_change = _("Then turn {turn}, {old}, would become {new}.")
    rack_not_whole = _(
        "Those racks do not add up: {rack} cannot be the rack of {player}, who has {count} left."
    )
    scores_follow_turns = _("The scores follow from the turns. Correct the turn that is wrong.")
    score_for_each_player = _("Give a score for each of the {count} players.")
    total_range = _("A score must be from {lowest:,} to {highest:,}, not {value:,}.")
    racks_have_too_many = _("Those racks do not add up: they have {tiles} too many.")
    tiles_left = _("The tiles left are {tiles}.")
    its_scores_unknown = _("The game's scores are not known.")
    no_deep_review = _("This game cannot have a deep review. {problem}")
    players_range = _("The number of players must be from {lowest:,} to {highest:,}, not {value:,}.")
    seat_range = _("The player's seat must be from {lowest:,} to {highest:,}, not {value:,}.")
    game_over = _("The game is over.")
    turn_of = _("It is the turn of {player}.")
    too_many_turns = _("That is past the limit of {most} turns.")
    exchange_size = _("An exchange is of 1 to {most} tiles.")
    challenge_too_late = _("Only the play just made can be challenged off.")
    no_challenges = _("This game has no challenges: a word that the dictionary lacks is refused.")
    nothing_to_challenge = _(
        "There is no play to challenge. A play can be challenged once, before the next move."
    )
    accept_or_challenge = _("The last play ends the game. Pass to accept it, or challenge it.")
    minutes_or_days = _("A clock has either minutes for the game or days for each move.")
    minutes_range = _("The minutes must be from {lowest:,} to {highest:,}, not {value:,}.")
    days_range = _("The days must be from {lowest:,} to {highest:,}, not {value:,}.")
    out_of_time = _("{player} has run out of time, so the game is over.")
    a_rack = _("A rack")
    rack_lacks = _("The rack {rack} lacks {tiles}.")
    save_as_utf8 = _("Save the record as UTF-8 text, and remove any #character-encoding line.")
    record_too_long = ngettext(
        "The record has {count:,} character; the most is {most:,}.",
        "The record has {count:,} characters; the most is {most:,}.",
    )
    line_not_text = _("Line {line} cannot be read: it is not text.")
    line_has_no_mark = _("Line {line} cannot be read: {text} starts with neither > nor #.")
    record_empty = _(
        "The record has no players and no turns. A turn looks like “>ann: AEINRST 8D RETAINS +66 66”."
    )
    no_nickname = _("Line {line} cannot be read: the player needs a nickname.")
    player_named_twice = _("Line {line} names player {player} a second time.")
    fifth_player = _("Line {line} brings in a fifth player; the most is {most}.")
    line_unreadable = _("Line {line} cannot be read: {text} should be like “>ann: ACT 8G CAT +10 10”.")
    too_many_lines = _("Line {line} is past the limit of {most:,} lines.")
    unknown_player = _("Line {line} is a turn by {player}, who is not one of the players.")
    other_rules_recorded = _("The record has #{pragma} {value}, but is read as {rules}.")
    place_range = _("Your place among the players must be from {lowest:,} to {highest:,}, not {value:,}.")
    on_line = _("Line {line}: {problem}")
    nothing_to_withdraw = _("there is no play to withdraw.")
    recorded_rack_lacks = _("the rack {rack} lacks {tiles}, which the turn uses.")
    wrong_total = _("{before} {score:+} is {added}, not {total}.")
    a_rack_line = _("A #rack line")
    score_range = _("The score must be from {lowest:,} to {highest:,}, not {value:,}.")
    how_to_write_a_move = _("Write a play such as 8D WORD, an exchange such as -QV or -2, or - for a pass.")
    not_in_line = _("The tiles must all be in one row, or in one column.")
    gap = _("The word has a gap at {square}.")
    square_needs_letter = _("{square} needs a letter, in lower case for a blank.")
    square_taken = _("{square} already holds a tile.")
    level_range = _("The level must be from {lowest:,} to {highest:,}, not {value:,}.")
    nothing_to_review = _("The game has no turns to review yet.")
    word_unknown = _("{word} is not in this dictionary.")
    on_turn = _("Turn {turn}: {problem}")
    partial_racks_on_lines = ngettext(
        "Partial racks on line {numbers}: the best play there is the best of the tiles known.",
        "Partial racks on lines {numbers}: the best play there is the best of the tiles known.",
    )
    partial_racks_on_turns = ngettext(
        "Partial racks on turn {numbers}: the best play there is the best of the tiles known.",
        "Partial racks on turns {numbers}: the best play there is the best of the tiles known.",
    )
    scores_unknown = _("The scores are not known, so the totals have only the points seen here.")
    other_score_recorded = _("{play} scores {score}, but the record gives it {recorded}.")
    illegal_play = _("{play} is not legal. {problem}")
    withdrawn = _("{play} was withdrawn.")
    not_an_endgame = ngettext(
        "The bag still has a tile, so this is not an endgame. Simulate it instead.",
        "The bag still has {count} tiles, so this is not an endgame. Simulate it instead.",
    )
    too_many_unseen = _("The bag is empty, but more tiles are unseen than the other rack can hold.")
    rack_empty = _("Your rack is empty.")
    endgame_needs_every_tile = _("An endgame needs your whole rack and every tile on the board.")
    other_player_out = _("The other player has no tiles left, so the game is over.")
    seconds_range = _("The time must be more than 0 seconds, and at most {most}.")
    no_tiles_to_look_ahead = _("This dictionary's language has no tile set to look ahead with.")
    not_two_players = _("Looking ahead is for two players, not {count}.")
    too_many_blanks_held = ngettext(
        "The racks have {count} blank, which is more than the set has.",
        "The racks have {count} blanks, which is more than the set has.",
    )
    last_turns_over = _("Both players have had their last turn, so the game is over.")
    turns_left_range = _("“{operation}”, the turns left, must be 1 or 2, not {value}.")
    candidates_range = _("The number of candidates must be from {lowest:,} to {highest:,}, not {value:,}.")
    rollouts_range = _("The number of rollouts must be from {lowest:,} to {highest:,}, not {value:,}.")
    plies_range = _(
        "The number of turns to look ahead must be from {lowest:,} to {highest:,}, not {value:,}."
    )
    seed_range = _("The seed must be from {lowest:,} to {highest:,}, not {value:,}.")
    too_many_added = ngettext(
        "There is {count:,} play to add; the most is {most}.",
        "There are {count:,} plays to add; the most is {most}.",
    )
    cannot_be_played = _("{play} cannot be played. {problem}")
    other_rack_impossible = _("Your opponent cannot hold those tiles.")
    last_move_unfit = _("The last move, {move}, does not fit this board, so we have not used it.")
    scores_most = _("No other play listed here scores more.")
    wins_less = _("it wins less often: {top:.1%}, not {best:.1%}")
    ends_about_worse = ngettext(
        "it leaves you about {count} point worse off", "it leaves you about {count} points worse off"
    )
    little_to_choose = _("there is little to choose between them")
    nothing_kept = _("nothing")
    keeps_worse = _("keeping {top} is worth about {points:.0f} points less than keeping {best}")
    opens_triple = _(
        "it leaves a triple word square open, so your opponent's reply averages {top:.0f}, not {best:.0f}"
    )
    opens_bingo = _(
        "it leaves room for a seven-tile word, so your opponent's reply averages {top:.0f}, not {best:.0f}"
    )
    gives_more_away = _("it gives more away: your opponent's reply averages {top:.0f}, not {best:.0f}")
    no_better = _("it is no better in the end")
    not_out_first = _("with it you finish {points} worse off, since you no longer use up your tiles first")
    seems_not_out_first = _(
        "with it you seem to finish {points} worse off, since you no longer use up your tiles first"
    )
    ends_worse = _("with it you finish {points} worse off against the best replies")
    seems_to_end_worse = _("with it you seem to finish {points} worse off against the best replies")
    top_score_but = _("The top-scoring play gets {score}, which is {more} more, but {drawback}.")
    too_few_rollouts = _("There must be a rollout for each of the {count} plays.")
    nothing_to_look_ahead_from = _("Your rack is empty, so there is no play to look ahead from.")
    too_many_to_search = _("These racks have too many plays to search.")
