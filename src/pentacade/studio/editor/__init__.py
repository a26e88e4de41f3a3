"""`edit`: the pack editor. The files are the truth, and every change is saved as it is made."""
