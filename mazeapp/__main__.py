from mazeapp.cli import main

main()
