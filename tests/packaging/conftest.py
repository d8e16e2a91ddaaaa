import sys
from pathlib import Path

# The scripts in packaging/ find their modules by lying beside them.
sys.path.append(str(Path(__file__).parents[2] / "packaging"))
