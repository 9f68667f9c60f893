"""The web server: Uvicorn holds the connections, so that a slow client never holds a thread."""
