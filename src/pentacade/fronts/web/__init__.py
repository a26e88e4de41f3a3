"""The site: the page that people play in, its sockets, and the API for bots."""
