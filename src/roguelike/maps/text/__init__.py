"""Maps typed as text: drawings, plans, spreadsheets and boxes, with their header and legend."""
