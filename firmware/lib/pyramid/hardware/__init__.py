"""Board profiles and the drivers that make a platform for the game out of them."""
