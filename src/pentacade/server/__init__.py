"""`pentacade serve`: the settings, the ports, and the fronts run together on one host."""
