"""Following a known board through frames, and seeing the pieces on it. A photo is a stream of one frame.

`motion` says when the table is at rest, and `tracker` then shows it from overhead, in the light of the
board's own picture. `pieces` finds what stands there, and `throws` the dice.

Unless a threshold says otherwise, it was set on the tests' scenes, on rendered and real clips of Ludo
boards, and on photos of one.
"""
