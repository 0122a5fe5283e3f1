"""Compares the extension with the reference tools: runs every test_*.py beside this file."""

import sys
import unittest
from pathlib import Path

result = unittest.TextTestRunner(verbosity=2, stream=sys.stdout).run(
    unittest.defaultTestLoader.discover(str(Path(__file__).parent))
)
failed = len(result.failures) + len(result.errors)
print(f"{max(result.testsRun - failed, 0)} passed, {failed} failed")
sys.exit(1 if failed or not result.testsRun else 0)
