"""What one submission may use."""

# Processor time for one call, or for one stretch of a game between two questions.
CPU_SECONDS = 1.0
# Time spent waiting without using the processor.
IDLE_SECONDS = 1.5
# Both limits after a submission's first hang, second, and so on: it is not waited for again.
SECONDS_AFTER_HANGS = [0.15, 0.15, 0.15, 0.05]
# How often a sandbox that plays many rounds says that it is still at work.
SECONDS_BETWEEN_REPORTS = 0.02
# Running and waiting together, over all of a submission's checks.
TOTAL_SECONDS = 15.0
# How many times as long each of these is where only a clock on the wall can tell: in a browser,
# and without psutil.
CLOCK_SLACK = 3
# Turns of one `while` loop in one call or stretch. Unlike a clock, this is alike on every system.
LOOP_TURNS = 300_000
THREADS = 8
# Lines that an extra thread runs at full speed. After that it rests for most of the time.
UNPACED_LINES = 2000
MEMORY_BYTES = 200 * 2**20
# What later runs may add to a sandbox's memory before it is replaced.
LEFT_OVER_BYTES = 30 * 2**20
OUTPUT_BYTES = 256 * 2**10
FILE_BYTES = 2**20
MESSAGE_BYTES = 4 * 2**20
