from puzzlesite.jobs import kinds
from puzzlesite.octordle.openers.searches import SEARCH

kinds.register(SEARCH)
