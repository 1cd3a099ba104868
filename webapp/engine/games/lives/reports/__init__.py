"""The app's own chapter: piecing together what phones reported apart.

accounts, scenes: which records tell of one challenge. links: a GM's word on that.
trails, placeholders: where each item has been. pairing: what the two have in common.
"""
