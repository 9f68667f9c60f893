from puzzlesite.history import kinds
from puzzlesite.target import entries

kinds.register(entries.HELPER)
kinds.HELPERS["target"] = entries.remember
