"""The usual checker: loads two JSON files and compares them sorted."""

import json
import sys

with open(sys.argv[1]) as given, open(sys.argv[2]) as expected:
    sys.exit(sorted(json.load(given)) != sorted(json.load(expected)))
