"""Exits with 0 only for a legal case in the exact form."""

import re
import sys

NUMBER = "(?:0|-?[1-9][0-9]{0,2}|-?1000)"

case = re.fullmatch(f"({NUMBER})\n({NUMBER}(?: {NUMBER})*)\n", sys.stdin.read())
if not case:
    sys.exit("expected n, then a line of integers from -1000 to 1000")
if int(case[1]) != len(case[2].split()):
    sys.exit("the second line must hold n integers")
