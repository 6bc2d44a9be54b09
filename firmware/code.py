# Pyramid Solitaire. The game is in lib/pyramid; `pyramid flash` installs it.
import sys

# Or a pyramid.py beside this file would be taken for the game. Each other folder slows imports.
sys.path.clear()
sys.path.append("/lib")

from pyramid.hardware.main import main

main()
