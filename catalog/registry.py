"""The catalog's folders, one for each game."""

FOLDERS = (
    "slag",
    "terajoule",
    "tacship",
    "pentagon_war",
    "junction",
)
