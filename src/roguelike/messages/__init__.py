"""What happened, with every die. All wording of play lives here."""
