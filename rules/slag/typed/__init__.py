"""The typed grid: a ship as plain text, for forums and spreadsheets."""
