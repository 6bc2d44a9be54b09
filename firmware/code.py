# Pyramid Solitaire. The game is in lib/pyramid; `pyramid flash` installs it.
import sys

sys.path.insert(0, "/lib")  # or a pyramid.py beside this file would be taken for the game

from pyramid.hardware.main import main

main()
