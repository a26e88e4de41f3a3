"""Expeditions: exploring, taming and fighting."""
