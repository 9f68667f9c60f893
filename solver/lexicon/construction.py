"""Daciuk's incremental construction of the minimal graph, from words in any order."""

import numpy as np

from solver.kernel import inline, kernel, popcount
from solver.lexicon.alphabet import END, MAX_LETTERS
from solver.lexicon.cells import HEAD, MAX_WORD_LENGTH, letters_from, words_from

FEW_WORDS = 24


@inline
def _rank(code: int) -> int:
    """END sorts before every letter."""
    return 0 if code == END else code + 1


@inline
def _precedes(codes: np.ndarray, a: int, b: int) -> bool:
    while codes[a] == codes[b] and codes[a] != END:
        a += 1
        b += 1
    return _rank(codes[a]) < _rank(codes[b])


@kernel
def sort_words(codes: np.ndarray, starts: np.ndarray) -> None:
    """Put the words' offsets in the words' order: a radix sort from the first letter."""
    spare = np.empty_like(starts)
    edges = np.empty(MAX_LETTERS + 2, np.int64)
    runs = [(0, len(starts), 0)]
    while runs:
        low, high, depth = runs.pop()
        if high - low <= FEW_WORDS:
            for i in range(low + 1, high):
                start, j = starts[i], i
                while j > low and _precedes(codes, start + depth, starts[j - 1] + depth):
                    starts[j] = starts[j - 1]
                    j -= 1
                starts[j] = start
            continue
        edges[:] = 0
        for i in range(low, high):
            edges[_rank(codes[starts[i] + depth]) + 1] += 1
        edges[0] = low
        for rank in range(MAX_LETTERS + 1):
            edges[rank + 1] += edges[rank]
            if rank and edges[rank + 1] - edges[rank] > 1:
                runs.append((edges[rank], edges[rank + 1], depth + 1))
        for i in range(low, high):
            rank = _rank(codes[starts[i] + depth])
            spare[edges[rank]] = starts[i]
            edges[rank] += 1
        for i in range(low, high):
            starts[i] = spare[i]


@inline
def _slot(cells: np.ndarray, state: int, register: np.ndarray) -> int:
    """Where the register holds a state equal to this one, or else the empty slot for it."""
    size = HEAD + popcount(letters_from(cells, state))
    mixed = 0
    for i in range(size):
        mixed = (mixed ^ cells[state + i]) * 0x2545F4914F6CDD1D
        mixed ^= mixed >> 29
    slot = mixed & (len(register) - 1)
    while register[slot]:
        same = 0
        while same < size and cells[register[slot] + same] == cells[state + same]:
            same += 1
        if same == size:
            break
        slot = (slot + 1) & (len(register) - 1)
    return slot


@kernel
def _grown(cells: np.ndarray, register: np.ndarray) -> np.ndarray:
    bigger = np.zeros(4 * len(register), np.uint32)
    for state in register:
        if state:
            bigger[_slot(cells, state, bigger)] = state
    return bigger


@kernel
def build_cells(codes: np.ndarray, starts: np.ndarray) -> tuple[np.ndarray, int, int]:
    """The graph of the sorted words, its number of states, and how many of them branch.

    Only the states along the last word are open. When the next word leaves that path, they are closed,
    deepest first, and each is replaced by an equal one if the register has it.
    """
    # The worst case is a trie. Pages that are never written take no memory.
    cells = np.empty((HEAD + 1) * (len(codes) + 1) + 1, np.uint32)
    register = np.zeros(1 << 12, np.uint32)
    letters = np.zeros(MAX_WORD_LENGTH + 1, np.int64)
    final = np.zeros(MAX_WORD_LENGTH + 1, np.int64)
    children = np.zeros((MAX_WORD_LENGTH + 1, MAX_LETTERS), np.uint32)
    used, states, branching, depth, last = 1, 0, 0, 0, 0
    for word in range(len(starts) + 1):
        shared, start = -1, 0  # After the last word, the root is closed too.
        if word < len(starts):
            shared, start = 0, starts[word]
            while shared < depth and codes[start + shared] == codes[last + shared]:
                shared += 1
        while depth > shared:
            arcs, words = popcount(letters[depth]), final[depth]
            for arc in range(arcs):
                cells[used + HEAD + arc] = children[depth, arc]
                words += words_from(cells, children[depth, arc])
            cells[used] = letters[depth] & 0xFFFFFFFF
            cells[used + 1] = letters[depth] >> 32 & 0xFFFFFFFF
            cells[used + 2] = words << 1 | final[depth]
            slot = _slot(cells, used, register)
            if not register[slot]:
                register[slot] = used
                used += HEAD + arcs
                states += 1
                branching += arcs > 1
            letters[depth] = final[depth] = 0
            depth -= 1
            if depth < 0:
                cells[0] = register[slot]
                return cells[:used].copy(), states, branching
            children[depth, popcount(letters[depth]) - 1] = register[slot]
            if 2 * states > len(register):
                register = _grown(cells, register)
        while codes[start + depth] != END:
            letters[depth] |= 1 << codes[start + depth]
            depth += 1
        final[depth], last = 1, start
    raise AssertionError("closing the root returns")
