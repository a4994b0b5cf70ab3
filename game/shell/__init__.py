"""The program round the games: hub, pause menu, settings and credits."""
