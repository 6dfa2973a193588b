"""The program's captains. They make a battle's choices, and hold no rule."""
