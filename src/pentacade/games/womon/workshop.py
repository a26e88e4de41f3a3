"""WoMon in the editor. There is nothing to draw, so it has forms and text."""

from pentacade.engine.workshop import Workshop

WORKSHOP = Workshop()
