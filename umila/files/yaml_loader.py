"""Reading YAML safely, in C where PyYAML was built with it. Importing this takes a moment."""

from typing import Any

import yaml

Loader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
