"""What the modes 1.0 and 1.1 do differently. modes.toml switches each part on."""
