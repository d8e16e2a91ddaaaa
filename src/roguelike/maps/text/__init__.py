"""Maps typed as text: door drawings and walled plans, with their header and legend."""
