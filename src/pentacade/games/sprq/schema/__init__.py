"""What an SPRQ pack may say."""
