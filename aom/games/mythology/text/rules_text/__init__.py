"""English made from the data alone, so that what a modded piece says is what it does.

`naming` gives names and `pieces` gives rules text. The other modules serve those two.
"""
