"""What a Turkey Races pack may hold."""
