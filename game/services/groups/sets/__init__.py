"""Word sets: a row of challenges behind one link, and the report on them."""
