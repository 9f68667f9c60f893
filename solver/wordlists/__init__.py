"""Reading the word lists that people bring, and the built-in one."""
