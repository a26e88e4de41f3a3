"""What any game of rooms and items needs: exits, scenery, inventories, maps and plans."""
