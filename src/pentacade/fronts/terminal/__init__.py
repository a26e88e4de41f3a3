"""The full-screen front. Screens are drawn by pure functions; prompt_toolkit shows them."""
