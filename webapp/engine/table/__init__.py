"""What the games played at a table share. Each of them imports this; it imports none of them."""
