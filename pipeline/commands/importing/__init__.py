"""`import`: a setter's boards, into a pack or onto a date."""
