"""What can be built in each game: parts, rulings and stock designs. Internal."""
