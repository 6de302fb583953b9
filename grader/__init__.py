"""The autograder of the Blackjack lab."""

import sys

from grader.aliases import Aliases

sys.meta_path.append(Aliases())
