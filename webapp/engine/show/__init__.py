"""What a seat is shown: its view, the timeline, and the words for both."""
