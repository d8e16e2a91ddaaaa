import sys
from pathlib import Path

# The scripts in packaging/ find their modules by lying beside them.
sys.path.insert(0, str(Path(__file__).parents[2] / "packaging"))
