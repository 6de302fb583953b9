import random
class card:
  def __init__(self,suit,rank):
    self.s=suit
    self.r=rank
  def cardInfo(self):
    n={1:'A',11:'J',12:'Q',13:'K'}
    return str(n.get(self.r,self.r))+str(self.s)
class deck:
  def __init__(self):
    self.l=[card(s,r) for s in '♠♥♦♣' for r in range(1,14)]
  def shuffle(self):
    for i in range(len(self.l)):
      j=random.randint(i,len(self.l)-1)
      self.l[i],self.l[j]=self.l[j],self.l[i]
  def draw(self):
    return self.l.pop(0)
class hand:
  def __init__(self,owner="Player"):
    self.o=owner
    self.l=[]
  def add(self,card):
    self.l+=[card]
  def showFirst(self):
    print(self.o,'has',self.l[0].cardInfo(),'??')
  def cardList(self):
    print(' '.join([c.cardInfo() for c in self.l]))
  def showHand(self):
    print(self.o,end=': ')
    self.cardList()
    print('=',self.tally())
  def tally(self):
    t=0
    a=False
    for c in self.l:
      t+=min(c.r,10)
      if c.r==1: a=True
    if a and t<=11: t+=10
    return t
def main():
  w=0;l=0;t=0
  while True:
    d=deck()
    d.shuffle()
    p=hand()
    c=hand('Dealer')
    c.add(d.draw());c.add(d.draw())
    p.add(d.draw());p.add(d.draw())
    c.showFirst()
    p.showHand()
    if p.tally()==21:
      c.showHand()
      if c.tally()==21:
        print('push')
        t+=1
      else:
        print('blackjack, u win')
        w+=1
    else:
      while p.tally()<21:
        x=input('1=hit 2=stand > ').strip()
        if x=='1':
          p.add(d.draw())
          p.showHand()
        elif x=='2':
          break
        else:
          print('what')
      if p.tally()>21:
        print('bust, u lose')
        l+=1
      elif p.tally()==21:
        print('21, u win')
        w+=1
      else:
        while c.tally()<17:
          c.add(d.draw())
        c.showHand()
        if c.tally()>21 or c.tally()<p.tally():
          print('u win')
          w+=1
        elif c.tally()==p.tally():
          print('push')
          t+=1
        else:
          print('dealer wins')
          l+=1
    print('W',w,'L',l,'D',t)
    x=''
    while x!='1' and x!='2':
      x=input('1=again 2=quit > ').strip()
    if x=='2':
      break
main()
