"""Every word that the referee knows, as regular expressions over lower-case text.

They only suggest which answers to try first, and confirm what a result is called. A game in words
that are not here is judged by what it does.
"""

PLAYER_NAME = "North"  # what the referee types when asked for a name

# Who is spoken of
PLAYER = rf"you|u|ya|player(?: ?(?:1|one))?|user|human|guest|challenger|{PLAYER_NAME.lower()}"
DEALER = (
    r"dealer|computer|house|bank|banker|casino|croupier|cpu|comp|pc|bot|robot|ai|machine"
    r"|opponent|enemy"
)
SPEAKER = r"i|me|we"  # who may be either side, so that nothing is read from these

# Results
WINS = (
    r"wins?|won|winned|winner|victory|victorious|triumphs?|prevails?|champion|(?:comes?|came) out ahead"
    r"|(?:takes?|took|gets?|got|claims?|scoops?) (?:it|(?:this|that)(?: one)?(?! card)"
    r"|the (?:round|hand|pot|game|point))"
)
LOSES = r"loses?|lost|loss|looses?|loser|defeat(?:ed)?|beaten|(?:falls?|fell|comes? up) short"
BEATS = r"beats?|defeats|defeated|outscores?|outscored|edges(?: out)?|tops|bests|bested|got"
AWARDED_TO = r"(?:goes|go|went|belongs|round|hand|point|one) (?:to|for)|winner(?: is| was)?\W*"
BUSTS = r"bust(?:s|e?d|o)?|burst(?:s|ed)?|(?:over|above|past|beyond|exceed(?:s|ed)?) (?:21|twenty.one)|(?:went|goes|gone) over"
NATURAL = r"black ?jack|natural|(?:exactly|hits?|got|have|has|made|reached) 21|twenty.one|^21"
PUSH = (
    r"tie+|tye|equality|tied|ties with|push|pushed|pushes with|stand.?off|stalemate|dead (?:heat|even)|deadlock"
    r"|(?:no ?one|nobody|neither(?: \w+){0,2}) (?:has |have )?(?:wins?|won|winned|loses|lost)|no winner|all square"
    r"|(?:a|is|result\W*|outcome\W*) ?draw(?! (?:of|pile))|^draw(?!\W*(?:\d+ of|a |card))"
    r"|(?:draw|draws|drew) with|drawn (?:game|round|hand)|(?:round|hand|game) (?:is )?drawn"
    r"|(?:we|both|dealer) (?:draw|drew|drawn)$"
)
TIE_LOSES = (
    rf"\b(?:{LOSES}|(?:{DEALER}) (?:takes|gets|wins)|(?:to|for|favou?rs?) (?:the )?(?:{DEALER}))\b"
)
NOT = r"not|never|no|didnt|dont|doesnt|cant|cannot|wont"
# A sentence with one of these states a rule, and not a result.
CONDITIONAL = r"if|unless|whoever|whenever|when|goal|tip|remember"
# Nor does a clause with one of these state a result.
HYPOTHETICAL = (
    r"would|could|might|chance|odds|try|hoped?|almost|nearly|to (?:win|beat|lose)|who|rate|ratio"
    r"|percent\w*|streak|welcome|pays \d|so far|overall|next time"
)
LEADS_IN = r"and|so|then|therefore|thus|now|that means|looks like|sorry|congrat\w*|the|oh|yay|well"
STAKE_RETURNED = r"back|nothing|returned|refunded"

# The score line
COUNTS_WINS = r"wins?|won|victories|victory|dubs?|w|ws"
COUNTS_LOSSES = r"losses|loss|loses|lose|lost|looses|defeats?|l|ls"
COUNTS_PUSHES = (
    r"draws?|drawn|drew|ties?|tied|equalit(?:y|ies)|push|pushes|pushed|stand.?offs?|d|t|p"
)
UNITS = r"rounds?|games?|hands?|times?|x"
SCORE_TALK = r"wins|losses|draws|ties|pushes|score ?(?:board|card)|record|standings"
COUNT_WORDS = {"zero": 0, "no": 0, "none": 0, "one": 1, "once": 1, "two": 2, "twice": 2, "three": 3,
               "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9}  # fmt: skip
CREDITS = r"credits?|chips?|balance|bankroll|money|cash|coins?|dollars?|funds|tokens?|wallet|purse"

# What an answer means
HIT = (
    r"hit(?! (?:enter|return|any|the|\W?\w\W))|twist|(?:another|more|a|new|extra|next) cards?"
    r"|draw|card"
)
STAND = r"stand(?:ing)?|stay|stick|hold|pass|stop|keep (?:your|my|the|this)|no more|enough|end (?:your )?turn"
AGAIN = (
    r"continue|again|another|replay|rematch|restart|next|new|deal|more|start|begin|ready"
    r"|play|(?:keep|carry|go) (?:playing|going|on)|stay"
)
QUIT = (
    r"quit|exit|leave|stop|end|done|finish(?:ed)?|cash out|walk away|give up|enough|go home|retire"
    r"|call it"
)
OTHER = r"double|split|surrender|insurance|rules|help|instructions|how to play|stats|scores?"
YES, NO = ["y", "yes"], ["n", "no"]
YES_OR_NO = r"\b(?:y(?:es|eah|ep)?|aye)\W+(?:or\W+)?n(?:o|ope|ah|ay)?\b"
CLOSED_QUESTION = r"(?:would|do|will|are|shall|want|wanna|care)\b"

# What a question asks for. The first kind that matches is taken.
QUESTIONS = [
    ("ace", r"\b(?:1|one)\W+or\W+(?:an? )?(?:11|eleven)\b|\b11\W+or\W+1\b|\b1/11\b"),
    (
        "pause",
        r"(?:(?:press|hit|tap|push)\W+(?:the )?|^\W*(?=enter\W+to ))(?:enter|return|any ?key|a key)\b(?!.*\b(?:or|quit|exit|stop|q|again|another)\b)[^,]*$",
    ),
    ("move", r"\b(?:hit|twist|draw|card)\b.*\b(?:stand|stay|stick|hold|pass)\b"),
    ("move", r"\b(?:stand|stay|stick|hold|pass)\b.*\b(?:hit|twist|draw|card)\b"),
    (
        "move",
        r"\b(?:another|more|extra|new|next) card\b|\bmore cards\b|\b(?:want|like|take|draw|add|get) (?:a|one) card\b|\bh ?[/,] ?s\b",
    ),
    ("side bet", r"\b(?:double|split|insurance|surrender|(?:raise|increase) (?:your|the) bet)\b"),
    (
        "offer",
        r"\b(?:betting|bets|with (?:\w+ )?(?:credits|chips|money)|for (?:credits|chips|money)|charlie|persistent|(?:one|same) deck|to (?:bet|wager))\b.*"
        + YES_OR_NO,
    ),
    (
        "go on",
        r"\b(?:(?:play|go|deal) again|(?:another|new|next|one more) (?:round|hand|game|go|deal)|keep playing|replay|rematch)\b(?!.*\b(?:bet|wager)\b)",
    ),
    ("go on", r"\b(?:quit|exit|leave|cash out|walk away)\b"),
    ("move", r"\b(?:hit(?! (?:enter|return|any))|twist|stand|stick|draw)\b"),
    ("rules", r"\b(?:rules|instructions|how to play|tutorial)\b.*\?"),
    ("players", r"\b(?:how many|number of) (?:\w+ )?(?:players|people|seats|of you|are playing)"),
    ("decks", r"\b(?:how many|number of) (?:decks|packs)"),
    ("rounds", r"\b(?:how many|number of) (?:rounds|games|hands)"),
    (
        "buy in",
        r"\b(?:buy.?in|cash in|deposit|how much(?!.*\b(?:bet|wager|stake|risk))|(?:initial|starting) [\w ]*(?:balance|money|chips|bankroll)|start(?:ing)? (?:with|\w*(?:chips|money|balance|amount|credits|bankroll)))\b",
    ),
    ("bet", r"\b(?:bet|wager|stake|ante|risk|how many (?:chips|credits|coins))\b"),
    ("name", r"\b(?:name|call you|who are you|who is playing|whos playing)\b"),
    ("retry", r"\b(?:invalid|try again|not (?:a )?valid|understand|unrecogni[sz]ed)\b"),
    (
        "maybe go on",
        r"\b(?:continue|again|another|play\w*|ready|start|deal|going|go on|carry on|more|stop|done)\b",
    ),
    ("move", r"\b(?:your move|to (?:stay|hold|pass))\b"),
]
# A line above the prompt belongs to the question when it looks like this.
INSTRUCTION = (
    r"\?|\b(?:type|press|enter|choose|select|pick|input)\b|^\W*\w{1,5}\s*[\])>.=]\s*[a-z]"
    r"|^\W*\w\s*(?:[-:]+>?|to|for)?\s+[a-z]|[\[(]\w[\])]|\bor\b|\w/\w"
)

# What is typed when the question names nothing that works
GUESSES = {
    "hit": ["h", "hit", "y", "yes", "1", "H", "Y", "Hit", "d", "t", ""],
    "stand": ["s", "stand", "n", "no", "2", "S", "N", "Stand", "stay", "0", ""],
    "again": ["y", "yes", "c", "1", "", "Y", "C", "p", "continue"],
    "quit": ["n", "no", "q", "quit", "2", "0", "-1", "N", "Q", "3", "exit"],
}
ANSWERS = {
    "ace": ["1", "11"],
    "pause": [""],
    "players": ["1", "2"],
    "decks": ["1", "2", "4", "6"],
    "rounds": ["100", "10", "5", "1"],
    "buy in": ["1000", "500", "100", "50", "10"],
    "bet": ["1", "5", "10", "20", "25", "50", "100"],
    "name": [PLAYER_NAME],
    "": ["1", "y", "", "10", "yes", PLAYER_NAME, "100", "25"],
}
