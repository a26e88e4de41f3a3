"""What a Mob Quest pack may say."""
