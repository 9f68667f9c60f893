#!/usr/bin/env python
from puzzlesite.cli import main

if __name__ == "__main__":
    main()
