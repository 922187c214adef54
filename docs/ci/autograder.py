"""Grades a student's checkout for Classroom 50, with the kata.jar that is beside this file.

Anyone can read this folder, so take the jar from a handout, which holds no source of any answer.
"""
import subprocess
import sys
from pathlib import Path

# The assignment.yml beside this file counts, and never the student's, which they can edit.
assignment = Path(__file__).with_name("assignment.yml")
OPTIONS = ["--assignment", str(assignment)] if assignment.exists() else []

jar = Path(__file__).with_name("kata.jar")
result = Path("result.json")
for report in (result, Path("release-body.md")):
    report.unlink(missing_ok=True)  # The student may have committed one.
subprocess.run(["java", "-jar", jar, "check", ".", *OPTIONS, "--format", "classroom50", "--out", result])

# To Classroom 50, any status but 0 means that the grader broke, not that a stage failed.
sys.exit(0 if result.exists() else 1)
