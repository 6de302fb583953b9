import math
import random

log = print  # console.log habit, sorry

config = {
  'suits': ['♥', '♦', '♣', '♠'],
  'values': { 'A': 11, '2': 2, '3': 3, '4': 4, '5': 5, '6': 6, '7': 7, '8': 8, '9': 9, '10': 10, 'J': 10, 'Q': 10, 'K': 10 },
}

class Card:
  def __init__(this, suit, rank):
    this.suit = suit
    this.rank = rank

  def toString(this):
    return f'{this.rank}{this.suit}'

class Deck:
  def __init__(this):
    this.items = []
    for suit in config['suits']:
      this.items = [*this.items, *[Card(suit, rank) for rank in config['values'].keys()]]

  def shuffle(this):
    # sort by a random key
    this.items.sort(key=lambda _: random.random())

  def draw(this):
    return this.items.pop()

class Hand:
  def __init__(this, owner='Player'):
    this.owner = owner
    this.items = []

  def add(this, card):
    this.items = [*this.items, card]

  def showFirst(this):
    log(f'{this.owner}: {this.items[0].toString()} + 1 hidden')

  def cardList(this):
    log(' | '.join(map(lambda c: c.toString(), this.items)))

  def showHand(this):
    log(f'{this.owner}:')
    this.cardList()
    log(f'score: {this.getTotal()}')

  def getTotal(this):
    # start aces high then knock them down
    total = sum(map(lambda c: config['values'][c.rank], this.items))
    for ace in filter(lambda c: c.rank == 'A', this.items):
      total = total - 10 if total > 21 else total
    return total

def app():
  state = { 'wins': 0, 'losses': 0, 'draws': 0 }

  def onDeal():
    state['deck'] = Deck()
    state['deck'].shuffle
    state['player'] = Hand()
    state['dealer'] = Hand('Dealer')
    for key in ['player', 'player', 'dealer', 'dealer']:
      state[key].add(state['deck'].draw())
    state['dealer'].showFirst()
    state['player'].showHand()
    return onFinish() if state['player'].getTotal() == 21 else onPrompt()

  def onPrompt():
    handlers = { 'hit': onHit, 'stand': onStand }
    action = input('hit / stand > ').strip().lower()
    # unknown action just prompts again
    return handlers.get(action, onPrompt)()

  def onHit():
    state['player'].add(state['deck'].draw())
    state['player'].showHand()
    return onFinish() if state['player'].getTotal() > 21 else onPrompt()

  def onStand():
    while state['dealer'].getTotal() < 17:
      state['dealer'].add(state['deck'].draw())
    return onFinish()

  def onFinish():
    state['dealer'].showHand()
    me, them = state['player'].getTotal(), state['dealer'].getTotal()
    # log('DEBUG', me, them)
    key = 'losses' if me > 21 else 'wins' if them > 21 or me > them else 'draws' if me == them else 'losses'
    state[key] += 1
    log({ 'wins': '🎉 You win!', 'losses': '💀 You lose!', 'draws': '🤝 Draw!' }[key])
    log(f"wins: {state['wins']}, losses: {state['losses']}, draws: {state['draws']}")
    if input('play again? (y/n) > ').strip().lower().startswith('y'):
      return onDeal()

  onDeal()

# TODO I keep getting kings, is random seeded in python?
if __name__ == '__main__':
  app()
