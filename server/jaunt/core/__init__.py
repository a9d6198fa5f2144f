"""Dice, money, sheets and prompts: what a game is, with no game in it."""
