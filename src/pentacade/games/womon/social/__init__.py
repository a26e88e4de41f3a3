"""People: what they feel and do, and talking to them."""
