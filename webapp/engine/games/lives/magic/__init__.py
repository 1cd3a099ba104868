"""Using magic (IV), and its draw (III).

bag: neutral stones, bad days and Ka vision. casting: the draw.
waits: the half hour, the further tries and burnout.
"""
