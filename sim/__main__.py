"""`python -m sim`, in a checkout."""

from .cli import main

raise SystemExit(main())
