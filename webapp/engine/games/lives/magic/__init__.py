"""Using magic (IV), and its draw (III).

bag: neutral stones and bad days. casting: the draw, and Ka vision.
waits: the half hour, the further tries and burnout.
"""
