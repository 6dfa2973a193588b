"""Drawings and record sheets: a design and its report become shapes, then PDF or SVG. Internal."""
