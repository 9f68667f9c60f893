"""The drill: words that a player missed or chose, asked again at growing intervals."""
