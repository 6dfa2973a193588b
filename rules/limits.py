"""Bounds far above real use. Whatever passes one is refused by name, in files and in the editor alike."""

FILE_BYTES = 5_000_000
FILE_SIZE = f"{FILE_BYTES // 10**6} MB"
SLAG_BOXES = 1_000
SLAG_REACH = 1_000
CRAFT_SIZE = 20_000
NESTING = 8
FLEET_SHIPS = 1_000
NAME_LENGTH = 200
NOTES_LENGTH = 20_000
PDF_PAGES = 2_000
LIST_LENGTH = 200
POINTS = 1_000_000_000
