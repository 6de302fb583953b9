import random

MASTI = ["пик", "червей", "бубен", "треф"]
KARTINKI = {"Валет": 10, "Дама": 10, "Король": 10, "Туз": 11}


def sklonenie(n, odin, dva, pyat):
    """1 победа, 2 победы, 5 побед"""
    if n % 10 == 1 and n % 100 != 11:
        return f"{n} {odin}"
    if 2 <= n % 10 <= 4 and not 12 <= n % 100 <= 14:
        return f"{n} {dva}"
    return f"{n} {pyat}"


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return f"{self.rank} {self.suit}"


class deck:
    def __init__(self):
        self.karty = []
        for mast in MASTI:
            for rang in [*map(str, range(2, 11)), *KARTINKI]:
                self.karty.append(card(mast, rang))

    def shuffle(self):
        random.shuffle(self.karty)

    def draw(self):
        return self.karty.pop()


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.karty = []

    def add(self, card):
        self.karty.append(card)

    def showFirst(self):
        print(self.owner, "— открыта карта", self.karty[0].cardInfo())

    def cardList(self):
        print(*(k.cardInfo() for k in self.karty), sep=", ")

    def showHand(self):
        print(self.owner, "— ", end="")
        self.cardList()
        print("Итого", sklonenie(self.tally(), "очко", "очка", "очков"))

    def tally(self):
        s = 0
        for k in self.karty:
            s += KARTINKI[k.rank] if k.rank in KARTINKI else int(k.rank)
        for k in self.karty:
            if s > 21 and k.rank == "Туз":
                s -= 10
        return s


def da(vopros):
    """Спрашивает да или нет"""
    while True:
        otvet = input(vopros + " (да/нет): ").strip().lower()
        if otvet in ("да", "д"):
            return True
        if otvet in ("нет", "н"):
            return False
        print("Не понял.")


def main():
    """Вся игра"""
    pobedy = porazheniya = nichyi = 0
    while True:
        koloda = deck()
        koloda.shuffle()
        igrok, diler = hand("Игрок"), hand("Дилер")
        for ruka in igrok, igrok, diler, diler:
            ruka.add(koloda.draw())
        diler.showFirst()
        igrok.showHand()
        while igrok.tally() < 21 and da("Ещё карту?"):
            igrok.add(koloda.draw())
            igrok.showHand()
        # при 21 и переборе дилер не добирает
        while igrok.tally() < 21 and diler.tally() < 17:
            diler.add(koloda.draw())
        diler.showHand()
        if igrok.tally() > 21:
            print("Перебор! Вы проиграли (((")
            porazheniya += 1
        elif igrok.tally() == diler.tally():
            print("Победила дружба, ничья")
            nichyi += 1
        elif igrok.tally() < diler.tally() < 22:
            print("Выиграл дилер (((")
            porazheniya += 1
        else:
            print("Вы выиграли )))")
            pobedy += 1
        print("У вас", sklonenie(pobedy, "победа", "победы", "побед") + ",",
              sklonenie(porazheniya, "поражение", "поражения", "поражений"), "и",
              sklonenie(nichyi, "ничья", "ничьи", "ничьих"))
        if not da("Сыграем снова?"):
            break


main()
