"""How phones reach the home server: certificates, a name, and the page that explains trust."""
