"""The main window: its tabs, menus and start screen, and how it starts and stops."""
