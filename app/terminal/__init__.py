"""Practice in the terminal: what is drawn, what is asked, and where the fights are kept."""
