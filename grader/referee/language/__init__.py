"""Every word that the referee knows: questions, results and score lines."""
