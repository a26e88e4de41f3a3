"""Mob Quest: a puzzle campaign about growing a mob. Start reading at rules/moving.py."""
