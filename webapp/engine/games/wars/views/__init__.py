"""What a seat may know, and what its screens are given."""
