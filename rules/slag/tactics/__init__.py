"""How the program picks boxes for either player: by rules of thumb, with foresight, or perfectly."""
