"""accelerate launch train_accelerate.py --recipe NAME --train SOURCE... --output-dir DIR"""

import sys

from peacs.training import main

if __name__ == "__main__":
    sys.exit(main())
