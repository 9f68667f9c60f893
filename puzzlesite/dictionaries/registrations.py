from puzzlesite.dictionaries.imports import IMPORT
from puzzlesite.jobs import kinds

kinds.register(IMPORT)
