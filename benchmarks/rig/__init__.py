"""What the server benchmarks share: a town, the servers that run it, and one client for all."""
