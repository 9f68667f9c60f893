"""Results that reach a club from its group chat, by an export of the chat or by a bot."""
