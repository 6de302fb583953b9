"""blackjackd: every message is a log line, like the servers at my part-time job."""
import json
import logging
import secrets
import sys

logging.basicConfig(stream=sys.stdout, level=logging.INFO, datefmt="%H:%M:%S",
                    format="%(asctime)s %(levelname)-7s %(message)s")
log = logging.getLogger("blackjackd")
WORTH = {**{str(pips): pips for pips in range(2, 11)}, "J": 10, "Q": 10, "K": 10, "A": 1}


class card:
    def __init__(self, suit: str, rank: str) -> None:
        """Store the fields."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self) -> str:
        """An identifier such as Q_HEARTS."""
        return f"{self.rank}_{self.suit}"


class deck:
    def __init__(self) -> None:
        """Provision 52 cards."""
        self.pool = [card(suit, rank) for suit in ("CLUBS", "DIAMONDS", "HEARTS", "SPADES")
                     for rank in WORTH]

    def shuffle(self) -> None:
        """Cryptographically secure, just in case."""
        secrets.SystemRandom().shuffle(self.pool)

    def draw(self) -> card:
        """Check a card out of the pool."""
        return self.pool.pop()


class hand:
    def __init__(self, owner: str = "Player") -> None:
        """Empty hand."""
        self.owner = owner
        self.cards: list[card] = []

    def __enter__(self):
        """Hands are used in a with block."""
        return self

    def __exit__(self, *error) -> None:
        """Leaving the block clears the hand."""
        self.cards.clear()

    def add(self, card: card) -> None:
        """Attach a card."""
        self.cards.append(card)

    def showFirst(self) -> str:
        """First card only."""
        return self.cards[0].cardInfo()

    def cardList(self) -> str:
        """Comma separated."""
        return ",".join(item.cardInfo() for item in self.cards)

    def showHand(self) -> None:
        """key=value dump."""
        print(f"    owner={self.owner} cards={self.cardList()} tally={self.tally()}")

    def tally(self) -> int:
        """Best value."""
        values = [WORTH[item.rank] for item in self.cards]
        return sum(values) + (10 if 1 in values and sum(values) <= 11 else 0)


def request(*routes: str) -> str:
    """Wait for one of the routes. The slash is optional."""
    while True:
        route = input(" or ".join("/" + name for name in routes) + " > ").strip(" /").lower()
        if route in routes:
            return route
        log.warning("404 no such route")


def serve(pool: deck, client: hand, server: hand) -> None:
    """Run one round."""
    for target in (client, server, client, server):
        target.add(pool.draw())
    log.info("dealer.upcard=%s dealer.hole=REDACTED", server.showFirst())
    client.showHand()
    if 21 in (client.tally(), server.tally()):
        return
    while client.tally() < 21 and request("hit", "stand") == "hit":
        client.add(pool.draw())
        log.info("player.drew=%s player.tally=%d", client.cards[-1].cardInfo(), client.tally())
    while client.tally() <= 21 and server.tally() < 17:
        server.add(pool.draw())


def winner(client: int, server: int) -> str:
    """Who took the round."""
    if client > 21 or client < server <= 21:
        return "dealer"
    return "none" if client == server else "player"


def main() -> None:
    """Main loop."""
    metrics = {"draws": 0, "losses": 0, "wins": 0}
    client, server = hand(), hand("Dealer")
    while True:
        pool = deck()
        pool.shuffle()
        with client, server:
            serve(pool, client, server)
            server.showHand()
            name = winner(client.tally(), server.tally())
        metrics[{"player": "wins", "dealer": "losses", "none": "draws"}[name]] += 1
        log.info("round.closed winner=%s", name)
        print(json.dumps(metrics, indent=2))
        if request("restart", "shutdown") == "shutdown":
            break


if __name__ == "__main__":
    main()
