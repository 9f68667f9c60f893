"""The web server: Uvicorn holds the connections, and a few threads run Django on whole requests."""
